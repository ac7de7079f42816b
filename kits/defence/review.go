package defence

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// The faults that only this kit can find.
var (
	fromBehind = review.Fault{
		Name: "punch from behind", Plural: "punches from behind",
		Tip: "You were hit from behind #. Turn to each footstep with {left} or {right}.",
	}
	unslipped = review.Fault{
		Name: "unslipped punch",
		Tip:  "You stood still for a real punch #. Press {slip} on the double tick, when SLIP! is called.",
	}
	caughtSwinging = review.Fault{
		Name: "time caught swinging", Plural: "times caught swinging",
		Tip: "You were caught swinging #. At the growl, or FINISH UP!, let that punch be your last.",
	}
	idleOpening = review.Fault{
		Name: "wasted opening",
		Tip:  "You left most of an opening unused #. Punch from the chime until the growl.",
	}
	outlasted = review.Fault{
		Name: "unfinished job",
		Tip:  "The rounds ran out with them still standing. Surviving is not enough here: make every chance count.",
	}
)

// Hurt takes the player's health for a mistake of the game's own.
func (d *Drill) Hurt(fault review.Fault, health engine.Fixed) {
	d.You.Heal(-health)
	d.tally.Hurt(fault, health)
}

// HurtMore is [Drill.Hurt] for a mistake that is still going on, and is not
// counted again. A negative amount is health won back.
func (d *Drill) HurtMore(fault review.Fault, health engine.Fixed) {
	before := d.You.Health
	d.You.Heal(-health)
	d.tally.HurtMore(fault, before-d.You.Health)
}

// Waste records a mistake that cost points or a chance, and how much health it
// is reckoned to be worth.
func (d *Drill) Waste(fault review.Fault, worth engine.Fixed) { d.tally.Waste(fault, worth) }

// Attack counts one that the combat rules did not judge, such as a feint,
// towards the attacks foiled and the accuracy.
func (d *Drill) Attack(foiled bool) { d.tally.Foiled.Note(foiled) }

// reword fits a bout's faults to a player who stands their ground.
func (d *Drill) reword(fault review.Fault) review.Fault {
	open := fault == review.OpenHigh || fault == review.OpenLow
	switch {
	case fault == review.Chipped || fault == review.Unanswered || fault == review.Winded:
		return review.Fault{}
	case d.backTurned():
		fault = fromBehind
	case d.rules.Slips && fault == review.LateGuard, !d.rules.Slips && fault == review.LateSlip:
		return review.Fault{}
	case d.rules.Slips && open && d.slippedEarly:
		fault = review.EarlySlip
	case d.rules.Slips && open:
		fault = unslipped
	}
	if d.twist.Reword != nil {
		return d.twist.Reword(fault)
	}
	return fault
}

// review gives the result its figures and its tip.
func (d *Drill) review() {
	foiled := d.tally.Foiled.Figure("Attacks foiled")
	figures := []engine.Figure{foiled}
	if d.rules.Openings {
		landed, _ := d.tally.Landed.Count()
		figures = append(figures, engine.Figure{Label: "Punches landed", Value: strconv.Itoa(landed)})
	}
	if d.twist.Figure != nil {
		figures = append(figures, d.twist.Figure())
	}
	measure := review.ByAllCosts
	if d.You.Health == 0 {
		measure = review.ByHealth
	} else if d.verdict == engine.Lost {
		d.Waste(outlasted, 1)
	}
	d.Run.SetReview(d.tally.ReviewBy(measure, figures...))
}
