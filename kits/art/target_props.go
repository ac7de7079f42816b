package art

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Targets is a moment of a target game, for its scene to paint. Every such
// scene is seen through the player's own eyes.
type Targets struct {
	Props    []Prop  // oldest first
	Progress float64 // through the whole run, from 0 to 1

	Cleared      int // rounds
	SinceCleared engine.Millis
	HurtLane     int // where the player last lost a life
	SinceHurt    engine.Millis
}

// Prop is one target, or what is left of it.
type Prop struct {
	At, Home   engine.Point
	Radius     int
	Lane, Kind int
	Key        string // of its lane, such as {jab}
	Decoy      bool

	Age, Due, Life engine.Millis
	Blows          int
	SinceBlow      engine.Millis
	Gone, Broken   bool // gone but not broken means that it expired
	SinceGone      engine.Millis
}

// LifeLeft falls from 1 to 0 over the prop's life.
func (p *Prop) LifeLeft() float64 { return geom.Unit(1 - p.Age.Seconds()/max(p.Life, 1).Seconds()) }

// Recoil falls from 1 to 0 after each blow.
func (p *Prop) Recoil() float64 {
	const settleTime = 0.22
	if p.Blows == 0 {
		return 0
	}
	return 1 - geom.Smooth(p.SinceBlow.Seconds()/settleTime)
}

// Lunge is how far something that has hit the player still is towards them: at
// once 1, and then easing back to 0.
func (t Targets) Lunge() float64 {
	const hold, withdraw = 0.16, 0.34
	return 1 - geom.Smooth((t.SinceHurt.Seconds()-hold)/withdraw)
}

// DrawLaneKey shows a key, or on a touch screen its button's name, on a cap
// that takes a tap.
func DrawLaneKey(c *engine.Canvas, key string, at geom.Vec) {
	const perLetter, padding, widest, fingertip = 7.5, 10, 62, 20
	name := c.Viewer.Words.Say(key)
	half := min(padding+perLetter*float64(utf8.RuneCountInString(name)), widest)
	c.RoundRect(at.X-half, at.Y-16, 2*half, 32, 8, engine.Ink)
	c.Stroke(engine.White, 2.5)
	action, _ := engine.ParseAction(strings.Trim(key, "{}"))
	c.Button(action, at.X, at.Y, 2*half+fingertip, 32+fingertip)
	c.Text(key, at.X, at.Y+1, engine.TextStyle{Size: 23, Color: engine.White, MaxWidth: 2*half - padding})
}

// DrawCountdown strokes the share of a ring that is left, and returns its end.
func DrawCountdown(c *engine.Canvas, at geom.Vec, radius, left float64, color engine.Color) geom.Vec {
	const top = -math.Pi / 2
	end := top + 2*math.Pi*left
	c.BeginPath()
	c.Arc(at.X, at.Y, radius, top, end)
	c.Stroke(engine.Ink, 14)
	c.Stroke(color, 8)
	return at.Plus(geom.V(radius, 0).Turned(end))
}

// DrawDebris throws pieces of one shape outwards, to tumble and fall.
func DrawDebris(
	c *engine.Canvas, piece engine.Shape, from geom.Vec, count int, since engine.Millis, color engine.Color,
) {
	const life, gravity, goldenAngle = 0.7, 1500, 2.4
	seconds := since.Seconds()
	if seconds >= life {
		return
	}
	c.Save()
	c.Opacity((life - seconds) * 6)
	p := pen{c: c}
	for i := range count {
		n := float64(i)
		heading := from.X + n*goldenAngle
		at := from.Plus(geom.V(28+(260+70*float64(i%3))*seconds, 0).Turned(heading))
		at.Y += seconds * (gravity*seconds/2 - 240)
		p.place(at, heading+seconds*(n*3-8))
		c.StrokeShape(piece, engine.Ink, 4)
		c.FillShape(piece, color)
	}
	c.Restore()
}
