package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// drawSlate draws a coach's board across the top of the stage, with two lines.
func drawSlate(c *engine.Canvas, heading, line string) {
	const top, width = 62, 900
	c.RoundRect(paint.Centre-width/2, top, width, 82, 10, 0x17352b)
	c.Stroke(0xc08a4a, 6)
	c.Text(heading, paint.Centre, top+22, engine.TextStyle{Size: 26, Color: engine.Gold, MaxWidth: width - 30})
	c.Text(line, paint.Centre, top+57, engine.TextStyle{Size: 31, Color: engine.White, MaxWidth: width - 30})
}

// drawMark shows where to stand, to a player who is out of reach of a step's punch.
func drawMark(c *engine.Canvas, m *duel.Match, now step) {
	if reach := max(now.punch, combat.Jab).Spec().Reach; now.coach == combat.NoPunch && m.Bout.Gap() > reach {
		c.Ellipse((m.Them().X - reach).Float(), art.Floor, 70, 16, engine.Gold.Alpha(0.6))
	}
}
