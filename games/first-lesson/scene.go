package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// draw puts the step on the slate or, for a while after a failed try, what was wrong.
func (l *lesson) draw(c *engine.Canvas) {
	const rose = 0xff8a96
	switch {
	case l.done || l.You().Phase == combat.Down: // the banner or the count has its place
	case l.critic.verdict != "" && l.silent < timeToSpeak:
		c.Fit(0, func() { drawSlate(c, l.critic.verdict, rose, l.critic.advice) })
	case l.at > 0 || l.spent > 0: // once the coach has been introduced
		c.Fit(0, func() { drawSlate(c, l.step().title, engine.Gold, l.line()) })
	}
	drawMark(c, l.Match, l.step().reach)
	c.Tag("lesson", 0, 0, l.at)
}

// drawSlate draws a coach's board across the top of the stage, with two lines.
func drawSlate(c *engine.Canvas, heading string, color engine.Color, line string) {
	const top, width = 62, 900
	c.RoundRect(paint.Centre-width/2, top, width, 82, 10, 0x17352b)
	c.Stroke(0xc08a4a, 6)
	c.Text(heading, paint.Centre, top+22, engine.TextStyle{Size: 26, Color: color, MaxWidth: width - 30})
	c.Text(line, paint.Centre, top+57, engine.TextStyle{Size: 31, Color: engine.White, MaxWidth: width - 30})
}

// drawMark shows where to stand, to a player who is out of reach of a step's punch.
func drawMark(c *engine.Canvas, m *duel.Match, punch combat.Punch) {
	if reach := punch.Spec().Reach; punch != combat.NoPunch && m.Bout.Gap() > reach {
		c.Ellipse((m.Them().X - reach).Float(), art.Floor, 70, 16, engine.Gold.Alpha(0.6))
	}
}
