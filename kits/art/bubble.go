package art

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Bubble draws a line of speech, in short rows, that swells out to
// the right of the head of a fighter who stands at x.
func Bubble(c *engine.Canvas, line string, x float64, age engine.Millis) {
	const (
		tail                        engine.Shape = "M0 0L36-22V6Z"
		left, top, width, rowHeight              = 34, -56, 232, 34
		lettersInARow                            = 14
	)
	var rows [5]string
	count := 0
	for line = c.Viewer.Words.Say(line); line != "" && count < len(rows); count++ {
		rows[count], line = breakAt(line, lettersInARow)
	}
	if line != "" { // better squeezed than unsaid
		rows[count-1] += " " + line
	}
	c.Save()
	c.Translate(x+56, HeadY-10)
	if !c.Viewer.Still {
		size := 0.2 + 0.8*geom.EaseOut(age.Seconds()/bannerIn)
		c.Scale(size, size)
	}
	c.RoundRect(left, top, width, float64(count*rowHeight+18), 18, engine.White)
	c.FillShape(tail, engine.White)
	for i, row := range rows[:count] {
		c.Letter(row, left+width/2, float64(top+27+i*rowHeight), engine.TextStyle{
			Size: 28, Color: engine.Ink, MaxWidth: width - 16,
		})
	}
	c.Restore()
}
