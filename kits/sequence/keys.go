package sequence

import (
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
)

// DrawKeys paints a strip, centred on a point, that gives the answer and the
// key for each move in play.
func (v View) DrawKeys(c *engine.Canvas, x, y float64) {
	const widest, widestPitch, height = 480, 160, 80
	if v.Intro > 0 || v.drill.part == briefing {
		return
	}
	taught := v.drill.rules.Moves[:v.drill.turn.Taught]
	pitch := min(widest/float64(len(taught)), widestPitch)
	width := pitch * float64(len(taught))
	c.RoundRect(x-width/2-6, y-height/2, width+12, height, 14, engine.Ink.Alpha(0.92))
	for i, move := range taught {
		drawKey(c, move, x+pitch*(float64(i)+0.5)-width/2, y, pitch-14)
		c.Button(move.Answer(), x+pitch*(float64(i)+0.5)-width/2, y, pitch, height)
	}
}

func drawKey(c *engine.Canvas, move Move, x, y, width float64) {
	const lettersBesideIcon = 5
	face := &moves[move]
	switch key := c.Viewer.Words.Say(face.key); {
	case key == c.Viewer.Words.Say(face.label): // as a touch button's name is
		c.Stamp(face.icon, x, y-16, 0.75, face.color)
	case utf8.RuneCountInString(key) > lettersBesideIcon:
		c.Letter(key, x, y-15, engine.TextStyle{Size: 24, Color: engine.White, MaxWidth: width})
	default:
		c.Letter(key, x+20, y-15, engine.TextStyle{Size: 30, Color: engine.White, MaxWidth: 52})
		c.Stamp(face.icon, x-26, y-16, 0.75, face.color)
	}
	c.Text(face.label, x, y+21, engine.TextStyle{Size: 26, Color: face.color, MaxWidth: width})
}
