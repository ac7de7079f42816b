package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Delivery is how a punch that has a tell is thrown. The zero value is plainly,
// as a player throws every punch.
type Delivery struct {
	// Hold keeps the tell going for this much longer. It outlasts an early slip,
	// and a punch that meets its guard is caught, and answered at once.
	Hold engine.Millis
	// Stumble lengthens the recovery if the punch is blocked at the right height,
	// and by half as much again if it misses.
	Stumble engine.Millis
	Power   engine.Percent // zero is 100
	Digs    bool           // it wears a guard down
	Linked  bool           // another punch follows, so its failure is no opening

	// Beating the punch by its Weakness dazes the thrower, for Daze.
	Weakness Weakness
	Daze     engine.Millis
}

// Weakness is the answer to a punch that leaves its thrower dazed.
type Weakness int

// The weaknesses. A punch that is weak to a punch is told with the guard down.
const (
	NoWeakness Weakness = iota
	WeakToBlock
	WeakToSlip
	WeakToStepBack
	WeakToPunch
)

// fail makes the thrower pay for a punch that was blocked or has missed.
func (bout *Bout) fail(side Side, how Kind) {
	b := &bout.Boxers[side]
	beatenBy, stumble := WeakToBlock, b.Delivery.Stumble
	switch how {
	case Slipped:
		beatenBy, stumble = WeakToSlip, engine.Scale(stumble, missedStumble)
	case Whiffed:
		beatenBy, stumble = WeakToStepBack, engine.Scale(stumble, missedStumble)
	}
	if beatenBy == b.Delivery.Weakness {
		bout.daze(side)
	} else if stumble > 0 {
		b.Overreach(stumble)
	}
}

// daze leaves a boxer helpless for a time that no blow shortens.
func (bout *Bout) daze(side Side) {
	b := &bout.Boxers[side]
	bout.emit(Event{Kind: Dazed, By: side.Other(), Punch: b.Punch})
	b.Stun(b.Delivery.Daze)
	b.Dazed = true
}

// catch lets go the punch of a held tell, whose guard the other boxer has just
// hit, and keeps that boxer off balance until it arrives.
func (bout *Bout) catch(side Side) {
	b := &bout.Boxers[side]
	b.Timer = max(b.Timer-b.Delivery.Hold, engine.Tick)
	b.Delivery.Hold, b.Delivery.Weakness, b.Feinting = 0, NoWeakness, false
	impactIn, _ := b.ImpactIn()
	bout.Boxers[side.Other()].Overreach(impactIn)
	bout.emit(Event{Kind: Caught, By: side, Punch: b.Punch})
}

func (b *Boxer) holdingTell() bool { return b.Phase == Tell && b.Delivery.Hold > 0 }

func (b *Boxer) openToPunch() bool {
	_, windingUp := b.ImpactIn()
	return windingUp && b.Delivery.Weakness == WeakToPunch
}
