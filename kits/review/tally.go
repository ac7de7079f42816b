package review

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// What the faults that take no health are reckoned to cost in health.
const (
	wastedShare  engine.Percent = 40 // of the damage that a failed punch would have done
	refusalCost                 = engine.One / 2
	openingCost                 = 2 * engine.One
	cleanHitCost                = 10 * engine.One // where any clean hit counts alike

	// The right key, this soon after a blow, was meant for it.
	lateWindow engine.Millis = 300
)

// Tally is one boxer's record of a run. The zero value is the player's, empty.
type Tally struct {
	Side combat.Side
	// Reword, if set, may replace each fault as it happens with one that is true
	// of the game, or with the zero Fault if it costs nothing there.
	Reword func(Fault) Fault

	Landed   Share // this boxer's punches, counted as they are thrown
	Foiled   Share // attacks on this boxer
	Counters int

	hurt   Faults // health, but for chip damage
	chip   Faults
	scored Faults // clean hits
	wasted Faults // chances, and points

	latest      blow
	phase       combat.Phase // before the latest Step
	guardBroken bool         // in the present stun
	caught      bool         // by the present attack
	tooTired    bool         // to slip the present attack
	opening     bool         // an attack has failed, and has had no answer
}

// blow is one that has hurt, kept until it is known whether an answer was late.
type blow struct {
	combat.Event
	cause, ifGuarded, ifSlipped Fault
	left                        engine.Millis
}

// Note counts one Step's events. Call it after every Step of boxing.
func (t *Tally) Note(bout *combat.Bout, events []combat.Event) {
	for _, event := range events {
		if event.By == t.Side {
			t.noteOwn(event)
		} else {
			t.noteOther(event, &bout.Boxers[event.By])
		}
	}
	t.phase = bout.Boxers[t.Side].Phase
	t.guardBroken = t.guardBroken && t.phase == combat.Stunned
}

// Listen tells a late answer from none at all. Call it on every tick, before
// the Step, and go on until the review.
func (t *Tally) Listen(in *engine.Input) {
	b, rightGuard := &t.latest, engine.GuardHigh
	if b.Punch.Spec().Height == combat.Low {
		rightGuard = engine.GuardLow
	}
	switch {
	case b.left == 0:
		return
	case in.Pressed(rightGuard):
		b.cause = b.ifGuarded
	case in.Pressed(engine.Slip):
		b.cause = b.ifSlipped
	}
	if b.left.CountDown() {
		t.settle()
	}
}

// Hurt records one mistake that a game's own rule has taken health for.
func (t *Tally) Hurt(fault Fault, health engine.Fixed) { t.hurt.Note(fault, Cost(health)) }

// HurtMore adds to what the latest such mistake is costing, or takes back from it.
func (t *Tally) HurtMore(fault Fault, health engine.Fixed) {
	t.hurt.add(entry{Fault: fault, cost: Cost(health)})
}

// Waste records one mistake that cost points or a chance, worth so much health.
func (t *Tally) Waste(fault Fault, worth engine.Fixed) { t.wasted.Note(fault, Cost(worth)) }

func (t *Tally) reword(fault Fault) Fault {
	if t.Reword == nil {
		return fault
	}
	return t.Reword(fault)
}

func (t *Tally) noteOwn(event combat.Event) {
	switch spec := event.Punch.Spec(); event.Kind {
	case combat.Thrown:
		t.Landed.all++
	case combat.Refused:
		t.tooTired = event.Punch == combat.NoPunch
		if !spec.Special {
			t.Waste(t.reword(Winded), refusalCost)
		}
	case combat.SlipBegan:
		t.tooTired = false
	case combat.Whiffed:
		t.Waste(t.reword(FellShort), engine.Scale(spec.Damage, wastedShare))
	case combat.Blocked:
		t.Waste(t.reword(HitGuard), engine.Scale(spec.Damage, wastedShare))
	case combat.Countered:
		t.Counters++
		fallthrough
	case combat.Grazed, combat.Landed:
		t.Landed.well++
		t.opening = false
	}
}

func (t *Tally) noteOther(event combat.Event, other *combat.Boxer) {
	switch {
	case event.Kind == combat.Told:
		if t.opening {
			t.Waste(t.reword(Unanswered), openingCost)
		}
		t.opening, t.tooTired, t.caught = false, false, false
	case event.Kind == combat.Caught:
		t.caught = true
	case event.Kind == combat.GuardBroken:
		t.guardBroken = true
	case event.Resolved():
		foiled := !event.Clean() && event.Kind != combat.Grazed
		t.Foiled.Note(foiled)
		t.opening = foiled && !other.Delivery.Linked
		if event.Touched() {
			t.take(event)
		}
	}
}

func (t *Tally) take(event combat.Event) {
	t.settle()
	cause := t.causeOf(event)
	ifGuarded, ifSlipped := cause, cause
	switch cause {
	case OpenHigh, OpenLow, OverGuard, UnderGuard:
		ifGuarded, ifSlipped = LateGuard, LateSlip
	case Unslipped:
		ifSlipped = LateSlip
	}
	cause = t.reword(cause)
	t.latest = blow{event, cause, cmp.Or(t.reword(ifGuarded), cause), cmp.Or(t.reword(ifSlipped), cause), lateWindow}
}

// causeOf finds why a punch hurt, from what the boxer was doing as it arrived.
func (t *Tally) causeOf(event combat.Event) Fault {
	spec := event.Punch.Spec()
	switch {
	case event.Kind == combat.Blocked:
		return Chipped
	case t.caught:
		return Baited
	case event.WalkedOn:
		return WalkedOn
	case event.Kind == combat.Grazed && spec.Height == combat.High:
		return OverGuard
	case event.Kind == combat.Grazed:
		return UnderGuard
	case event.Kind == combat.Countered:
		return Countered
	case t.guardBroken:
		return BrokenGuard
	case t.phase == combat.Stunned:
		return Reeling
	case t.phase == combat.Startup || t.phase == combat.Active:
		return MidPunch
	case t.phase == combat.Slipping || t.phase == combat.SlipRecovery:
		return EarlySlip
	case t.tooTired:
		return TooTired
	case spec.Special:
		return Unslipped
	case spec.Height == combat.High:
		return OpenHigh
	default:
		return OpenLow
	}
}

// settle enters the latest blow in the record.
func (t *Tally) settle() {
	if t.latest.Kind == combat.Blocked {
		t.chip.Note(t.latest.cause, Cost(t.latest.Damage))
	} else {
		t.Hurt(t.latest.cause, t.latest.Damage)
	}
	if t.latest.Clean() {
		t.scored.Note(t.latest.cause, Cost(cleanHitCost))
	}
	t.latest = blow{}
}

// Measure is what decided a run, and so which of its costs are weighed.
type Measure int

// The measures.
const (
	ByAllCosts  Measure = iota // health and chances alike
	ByMistakes                 // for a winner, whose blocks were none
	ByHealth                   // for a boxer who was stopped
	ByCleanHits                // and chances, where a punch's weight is not scored
	ByChances                  // for a boxer who finished level
)

// Review returns the usual figures, what cost most in all, and its tip.
func (t *Tally) Review(controls []engine.Control) engine.Review {
	var figures []engine.Figure
	if has(controls, engine.Jab) || has(controls, engine.Cross) {
		figures = t.PunchFigures()
	}
	return t.ReviewBy(ByAllCosts, append(figures, t.Foiled.Figure("Attacks foiled"))...)
}

// PunchFigures returns the punches landed and the counters.
func (t *Tally) PunchFigures() []engine.Figure {
	return []engine.Figure{t.Landed.Figure("Punches landed"), {Label: "Counters", Value: strconv.Itoa(t.Counters)}}
}

// ReviewBy returns some figures, then what cost most by a measure, and its tip.
func (t *Tally) ReviewBy(measure Measure, figures ...engine.Figure) engine.Review {
	t.settle()
	weighed := [...][]Faults{
		ByAllCosts:  {t.hurt, t.chip, t.wasted},
		ByMistakes:  {t.hurt, t.wasted},
		ByHealth:    {t.hurt, t.chip},
		ByCleanHits: {t.scored, t.wasted},
		ByChances:   {t.wasted},
	}[measure]
	const praise = "No clean punch got through your defence. Keep the combo going: it multiplies every point."
	return costliest(weighed...).review(figures, praise)
}
