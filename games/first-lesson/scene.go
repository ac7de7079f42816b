package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// drawSlate draws a coach's board across the top of the stage, with two lines.
func drawSlate(c *engine.Canvas, heading, line string) {
	const top, width = 62, 900
	c.RoundRect(paint.Centre-width/2, top, width, 82, 10, 0x17352b)
	c.Stroke(0xc08a4a, 6)
	c.Text(heading, paint.Centre, top+22, engine.TextStyle{Size: 26, Color: engine.Gold, MaxWidth: width - 30})
	c.Text(line, paint.Centre, top+57, engine.TextStyle{Size: 31, Color: engine.White, MaxWidth: width - 30})
}
