package art

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Bubble draws a line of speech that swells out to the right of the head of a
// fighter who stands at x. A long line is broken in two.
func Bubble(c *engine.Canvas, line string, x float64, age engine.Millis) {
	const (
		balloon   engine.Shape = "M0 0L34-4V-24Q34-42 52-42H254Q272-42 272-24V36Q272 54 254 54H52Q34 54 34 36V20Z"
		textX                  = 153
		oneRow                 = 20 // characters
		rowHeight              = 30
	)
	c.Save()
	c.Translate(x+50, HeadY+10)
	if !c.Still() {
		size := 0.2 + 0.8*easeOut(age.Seconds()/bannerIn)
		c.Scale(size, size)
	}
	c.Stamp(balloon, 0, 0, 1, engine.White)
	style := engine.TextStyle{Size: 22, Color: engine.Ink, MaxWidth: 220}
	if len(line) <= oneRow {
		c.Text(line, textX, 7, style)
	} else {
		split := max(strings.LastIndex(line[:len(line)/2+4], " "), 0)
		c.Text(line[:split], textX, 7-rowHeight/2, style)
		c.Text(line[split+1:], textX, 7+rowHeight/2, style)
	}
	c.Restore()
}
