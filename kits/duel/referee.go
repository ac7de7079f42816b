package duel

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

const (
	// The referee lets a boxer fall before stepping in.
	standingBy  engine.Millis = 420
	steppingIn  engine.Millis = 650
	steppingOut engine.Millis = 420
	// At a decision the referee takes both boxers by the wrist, and then lifts.
	liftAt   engine.Millis = 850
	liftTime engine.Millis = 260

	// The lines of the floor that the referee comes from, counts on and decides on.
	farLine      = 416
	countLine    = 432
	decisionLine = 450

	walk       = 170 // pixels across the ring, on the way in or out
	armsLength = 164 // from the referee to each boxer, at a decision
)

// refereeing is the referee at one moment. It is worked out afresh for each
// frame from the match, in which it has no part.
type refereeing struct {
	art.Referee
	present float64     // from 0, out of sight, to 1, on their spot
	wrists  [2]geom.Vec // of the boxers, where the referee holds them
	still   bool        // whether the player wants less movement
}

// drawBoxers paints the boxers and, behind them so as to hide no tell, the referee.
func (p picture) drawBoxers(c *engine.Canvas, you, them art.Fighter) {
	r := refereeing{still: c.Viewer.Still}
	switch {
	case p.rules.NoRopes || p.rules.NoReferee:
	case p.part == counting:
		r.count(&p.Bout, &p.count)
	case p.part == decided && anyoneDown(&p.Bout):
		r.waveOff(&p.Bout, p.frame.BreakLeft(), p.count.number == countedOut)
	case p.part == decided:
		r.declare(&p.verdict, p.frame.BreakLeft(), [2]*art.Fighter{&you, &them})
	case p.drift.left > 0 && p.count.number > 0 && anyoneDown(&p.drift.before): // backing away at "Box on"
		r.standOver(&p.drift.before, p.drift.left.Seconds()/driftTime.Seconds())
	}
	r.draw(c)
	art.DrawPair(c, you, them)
	for _, wrist := range r.wrists {
		if wrist != (geom.Vec{}) {
			art.DrawGrip(c, wrist)
		}
	}
}

func (r *refereeing) draw(c *engine.Canvas) {
	if r.present == 0 {
		return
	}
	c.Save()
	c.Opacity(geom.Unit(r.present * 4))
	r.Draw(c)
	c.Restore()
	c.Tag("referee", r.At.X, r.At.Y, 0)
}

func share(part, whole engine.Millis) float64 { return geom.Unit(part.Seconds() / whole.Seconds()) }

// approach puts the referee some of the way to a spot, with their arms down,
// coming from the side that they face away from.
func (r *refereeing) approach(spot geom.Vec, facing, present float64) {
	r.At, r.Facing, r.present, r.Face = spot, facing, present, art.Calm
	if !r.still {
		from := geom.V(engine.Clamp(spot.X-facing*walk, leftRope.Float(), rightRope.Float()), farLine)
		r.At, r.Step = from.Towards(spot, geom.Smooth(present)), math.Sin(present*4*math.Pi)
	}
	r.Hands = [2]geom.Vec{geom.V(56-14*r.Step, 108), geom.V(-56-14*r.Step, 108)}
}

// gesture moves the hands from the referee's sides, over the last of the way in.
func (r *refereeing) gesture(first, second geom.Vec) {
	r.Hands[0], r.Hands[1] = r.Hands[0].Towards(first, r.settled()), r.Hands[1].Towards(second, r.settled())
}

func (r *refereeing) settled() float64 { return geom.Smooth(r.present*2 - 1) }

// standOver brings the referee behind the knees of whoever is down, looking at
// their face. That is clear of the other boxer, and of the count's number, which
// is on the far side of the ring from the pair's middle.
func (r *refereeing) standOver(bout *combat.Bout, present float64) {
	const pastTheHips, elbowRoom = 60, 165
	side := combat.Player
	if !isDown(bout, side) {
		side = combat.Opponent
	}
	fallen := &bout.Boxers[side]
	ahead := min(pastTheHips, (bout.Gap()+bout.Room(side.Other())).Float()-elbowRoom)
	if isDown(bout, side.Other()) {
		ahead = bout.Gap().Float() / 2
	}
	facing := float64(fallen.Facing)
	r.approach(geom.V(fallen.X.Float()+facing*ahead, countLine), -facing, present)
}

// count has an arm rise through each beat, and come down as the number is called.
func (r *refereeing) count(bout *combat.Bout, c *count) {
	const chop engine.Millis = 110
	present := 1.0
	if c.number == 0 {
		present = share(firstCount-c.beatLeft-standingBy, steppingIn)
	}
	r.standOver(bout, present)
	raised := geom.Smooth(share(countBeat-c.beatLeft-chop, countBeat/2)) * share(c.beatLeft, chop)
	if r.still {
		raised *= 0.25
	}
	r.Stoop, r.Pointing, r.Face = r.settled()*(1-0.6*raised), true, art.Focused
	r.gesture(geom.V(38, 8).Plus(geom.V(108, 0).Turned(geom.Mix(0.6, -1.25, raised))), geom.V(-58, 72))
}

// waveOff crosses the arms and flings them wide. After a count, the referee is there already.
func (r *refereeing) waveOff(bout *combat.Bout, left engine.Millis, counted bool) {
	const tempo = 9 // radians a second
	age, present := verdictTime-left, share(left, steppingOut)
	if !counted {
		present = min(present, share(age-standingBy, steppingIn))
	}
	r.standOver(bout, present)
	wide := 1.0
	if !r.still {
		wide = (1 + math.Cos(age.Seconds()*tempo)) / 2
	}
	r.Face = art.Fierce
	hand := geom.V(-34, 84).Towards(geom.V(156, -14), wide)
	r.gesture(hand, geom.V(-hand.X, hand.Y))
}

// declare stands the boxers either side of the referee, who lifts the winner's
// arm, or both for a draw.
func (r *refereeing) declare(v *verdict, left engine.Millis, boxers [2]*art.Fighter) {
	age := verdictTime - left
	between := (boxers[combat.Player].Boxer.X + boxers[combat.Opponent].Boxer.X).Float() / 2
	between = engine.Clamp(between, leftRope.Float()+armsLength, rightRope.Float()-armsLength)
	facing := -float64(boxers[v.winner].Boxer.Facing)
	r.approach(geom.V(between, decisionLine), facing, min(share(age, steppingIn), share(left, steppingOut)))

	var wrists [2]geom.Vec
	for side, boxer := range boxers {
		lifted := 0.0
		if v.drawn || combat.Side(side) == v.winner {
			lifted = geom.Smooth(share(age-liftAt, liftTime))
		}
		mark := between - armsLength*float64(boxer.Boxer.Facing)
		boxer.Aside += (mark - boxer.X()) * geom.Smooth(r.present)
		wrists[side] = boxer.GiveArm(geom.EaseOut(r.present*2), lifted)
	}
	r.gesture(r.Reach(wrists[v.winner]), r.Reach(wrists[v.winner.Other()]))
	if r.present == 1 {
		r.wrists = wrists
	}
}
