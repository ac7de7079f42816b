package rhythm

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// panel is see-through ink, on which notes stand out from any scenery.
const panel engine.Color = 0x28<<24 | engine.Ink

// styles gives each action a shape as well as a colour.
var styles = [engine.Special]struct {
	punch  combat.Punch
	key    string
	prompt string
	sign   engine.Shape
	color  engine.Color
}{
	engine.Jab:      {combat.Jab, "{jab}", "Press {jab}", "M0-22 22 16H-22Z", cue.Safe},
	engine.Cross:    {combat.Cross, "{cross}", "Press {cross}", "M0-22 22 0 0 22-22 0Z", 0xff5fb4},
	engine.Hook:     {combat.Hook, "{hook}", "Press {hook}", "M-17-17H17V17H-17Z", cue.Warning},
	engine.Uppercut: {combat.Uppercut, "{uppercut}", "Press {uppercut}", engine.SignStar, cue.Charged},
	engine.Slip:     {combat.NoPunch, "{slip}", "Press {slip}", engine.SignUp, cue.Good},
}

// Draw paints the game's scene, and the round's banner over it.
func (p engineGame) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		p.inspect(c)
	}
	p.hooks.Draw(c)
	if p.stake.asking {
		p.drawOffer(c)
	}
	p.frame.Banner.Draw(c)
}

func lettering(size int, color engine.Color, width float64) engine.TextStyle {
	return engine.TextStyle{Size: size, Color: color, Outline: true, MaxWidth: width}
}

// tag names a note by its action. The value is how far it is drawn from its
// mark, in milliseconds of travel.
func tag(c *engine.Canvas, note *Note, x, y float64, away engine.Millis) {
	c.Tag(note.Action.String(), x, y, int(away))
}

// eachComing visits the notes still to be played within a span, farthest
// first. far runs from 1 at the end of the span to 0 on the mark.
func (p *Play) eachComing(c *engine.Canvas, span engine.Millis, draw func(note *Note, far float64) (x, y float64)) {
	for i := len(p.notes) - 1; i >= 0; i-- {
		note := &p.notes[i]
		if away := note.At - p.Now(); note.open() && away <= span {
			x, y := draw(note, float64(away)/float64(span))
			tag(c, note, x, y, away)
		}
	}
}

// DrawRings shows each note as a ring that closes on a target at x, y, with
// its shape and key riding on its edge.
func (p *Play) DrawRings(c *engine.Canvas, x, y float64) {
	const radius, travel = 62, 150
	c.Ring(x, y, radius, engine.Ink.Alpha(0.6), 10)
	c.Stroke(engine.White, 4)
	p.eachComing(c, p.rules.Lead, func(note *Note, far float64) (float64, float64) {
		style, reach := &styles[note.Action], radius+travel*far
		c.Save()
		c.Opacity(4 * (1 - far))
		c.Ring(x, y, reach, engine.Ink, 12-5*far)
		c.Stroke(style.color, 7-4*far)
		c.Stamp(style.sign, x+reach, y, 1.5, style.color)
		c.Text(style.key, x+reach, y+52, lettering(32, engine.White, 70))
		c.Restore()
		return x + reach, y
	})
}

// DrawLane shows the notes sliding in from the right edge to a ring at x, y,
// over the key for each shape.
func (p *Play) DrawLane(c *engine.Canvas, x, y float64) {
	const legendWidth = 180
	length := engine.StageWidth + 30 - x
	c.RoundRect(x-44, y-44, length+88, 88, 44, panel)
	c.Ring(x, y, 33, engine.White, 5)
	for i, move := range p.rules.Moves {
		style, left := &styles[move.Action], x+legendWidth*float64(i)
		c.RoundRect(left-30, y+54, legendWidth-12, 50, 25, panel)
		c.Button(move.Action, left+legendWidth/2-36, y+79, legendWidth-12, 50)
		c.Stamp(style.sign, left, y+79, 0.8, style.color)
		c.Text(style.key, left+76, y+79, lettering(30, engine.White, 96))
	}
	p.eachComing(c, p.rules.Lead, func(note *Note, far float64) (float64, float64) {
		style, at := &styles[note.Action], x+length*far
		c.Stamp(style.sign, at, y, 1.1, style.color)
		if note.Label != "" {
			c.Text(note.Label, at, y-42, lettering(26, engine.Gold, 0))
		}
		return at, y
	})
}

// DrawHighway shows the notes coming down the middle of the stage, a lane for
// each move. A Demo note lights its lane as it sounds.
func (p *Play) DrawHighway(c *engine.Canvas) {
	const (
		centre, vanishY, markY = engine.StageWidth / 2, 30.0, 420.0
		laneWidth, depth       = 108.0, 1.6
		litTime                = 0.22
	)
	middle := float64(len(p.rules.Moves)-1) / 2
	place := func(lane, far float64) (x, y, scale float64) {
		scale = 1 / (1 + depth*far)
		return centre + (lane-middle)*laneWidth*scale, vanishY + (markY-vanishY)*scale, scale
	}
	var laneOf [len(styles)]float64
	for i, move := range p.rules.Moves {
		style, lane := &styles[move.Action], float64(i)
		laneOf[move.Action] = lane
		c.BeginPath()
		for _, corner := range [...][2]float64{{-0.5, -0.105}, {-0.5, 1}, {0.5, 1}, {0.5, -0.105}} {
			x, y, _ := place(lane+corner[0], corner[1])
			c.LineTo(x, y)
		}
		c.ClosePath()
		c.Fill(engine.Ink.Mix(style.color, 0.1+0.3*max(1-p.sincePlayed(move.Action)/litTime, 0)))
		c.Stroke(0xd9c8ff, 2.5)
		x, y, _ := place(lane, 0)
		c.Ring(x, y, 35, style.color, 5)
		c.Button(move.Action, x, y+20, laneWidth, 120)
		c.Stamp(style.sign, x, y, 0.8, engine.Ink.Mix(style.color, 0.4))
		c.Text(style.key, x, y+56, lettering(30, engine.White, laneWidth-20))
	}
	p.eachComing(c, p.rules.Lead, func(note *Note, far float64) (float64, float64) {
		x, y, scale := place(laneOf[note.Action], far)
		c.Stamp(styles[note.Action].sign, x, y, 1.45*scale, styles[note.Action].color)
		return x, y
	})
}

// sincePlayed returns the seconds since a note of this action was hit or shown.
func (p *Play) sincePlayed(action engine.Action) float64 {
	since := afterlife
	for _, note := range p.notes {
		if note.Action == action && note.done && note.grade != Missed {
			since = max(p.Now()-note.At, 0)
		}
	}
	return since.Seconds()
}
