package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/frame"
)

// An entrance is a walk from the edge of the ring, a flourish with a line of
// speech, and a moment to square up. These times count from its start.
const (
	walkedIn     engine.Millis = 900
	squaringUp   engine.Millis = 2900
	entranceTime engine.Millis = 3300
	// It cannot be skipped at first, lest a press meant for something else do it.
	entranceLock engine.Millis = 400
	lightsFade   engine.Millis = 300
)

// entrance is a contender's, which lasts for the break before the first bell.
type entrance struct {
	on   bool
	line string
	bell func()
}

func entranceAge(f *frame.Frame) engine.Millis { return entranceTime - f.BreakLeft() }

// flourishing reports whether the contender has walked in, and is saying their line.
func (e *entrance) flourishing(f *frame.Frame) bool {
	return e.on && entranceAge(f) >= walkedIn && entranceAge(f) < squaringUp
}

// run lets a punch, or a tap on the stage, skip to the end.
func (e *entrance) run(in *engine.Input, f *frame.Frame) {
	if !e.on {
		return
	}
	_, tapped := in.Tap()
	age := entranceAge(f)
	if (tapped || combat.CommandFrom(in).Punch != combat.NoPunch) && age > entranceLock && age < squaringUp {
		f.Break(entranceTime-squaringUp, e.bell)
		f.Banner.Left = min(f.Banner.Left, f.BreakLeft())
	}
	e.on = f.BreakLeft() > engine.Tick
}

// walkIn shows the contender on the way from the ropes to their mark, where by
// the rules they already stand.
func (e *entrance) walkIn(f *frame.Frame, fighter *art.Fighter, distance float64) {
	if age := entranceAge(f); e.on && age < walkedIn {
		walked := age.Seconds() / walkedIn.Seconds()
		fighter.Aside, fighter.Lift = distance*(1-walked), fighter.Quirk.Hop(walked)
	}
}

// light puts the house lights down and a spot on the contender.
func (e *entrance) light(c *engine.Canvas, f *frame.Frame, them art.Fighter) {
	if !e.on {
		return
	}
	c.Save()
	c.Opacity(f.BreakLeft().Seconds() / lightsFade.Seconds())
	c.Cover(engine.Ink.Alpha(0.5))
	art.Spotlight(c, them.X(), them.Look.Gloves.Mix(engine.White, 0.6))
	c.Restore()
}

func (e *entrance) drawWords(c *engine.Canvas, f *frame.Frame, x float64) {
	if e.flourishing(f) {
		art.Bubble(c, e.line, x, entranceAge(f)-walkedIn)
		style := engine.TextStyle{Size: 24, MaxWidth: 190, Color: engine.White, Outline: true}
		c.Fit(engine.StageHeight, func() { c.Text("{jab} to skip", centreX, art.Floor+30, style) })
	}
}
