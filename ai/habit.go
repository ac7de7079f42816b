package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Habit is something that an opponent always does, and that a player can learn
// to use against it. The zero value is no habit.
//
// It is no exception to fair play: the trigger is seen a reaction window late,
// and a punch still opens with its whole tell.
type Habit struct {
	After Trigger
	Of    combat.Punch // counts only this punch; zero for any
	Every int          // acts on every second or third trigger; zero for each

	// What it then does. A punch comes before a showboat.
	Throws    combat.Punch
	Feints    bool          // the punch is only shown
	Showboats engine.Millis // with its hands down, at normal speed
	Covers    combat.Height // holds this guard for a time; a punch round it drops its hands
}

// Trigger is what sets a habit off.
type Trigger int

// The triggers. The first three follow the opponent's own punches.
const (
	Throwing     Trigger = iota + 1 // whatever comes of it
	BeingBlocked                    // at the right height
	Missing                         // slipped, or out of reach
	Blocking                        // the player's punch, at either height
	BeingHit
)

const coverTime engine.Millis = 1500

// habitProgress is how far a habit has got.
type habitProgress struct {
	triggers int
	punchDue bool
	poseDue  bool // a showboat or a cover
	posing   bool
	touched  bool // whether the latest punch it saw itself throw made contact
}

func (o *Opponent) trigger(trigger Trigger, punch combat.Punch) {
	habit, progress := &o.Habit, &o.progress
	if trigger != habit.After || !habit.counts(punch) || o.inHabit() {
		return
	}
	if progress.triggers++; progress.triggers < habit.Every {
		return
	}
	progress.triggers = 0
	progress.punchDue = habit.Throws != combat.NoPunch
	progress.poseDue = habit.Showboats > 0 || habit.Covers != combat.NoHeight
	if !o.committed() {
		o.stateLeft = engine.Tick
	}
}

func (o *Opponent) inHabit() bool {
	return o.progress.punchDue || o.progress.poseDue || o.progress.posing
}

func (h *Habit) counts(punch combat.Punch) bool { return h.Of == combat.NoPunch || h.Of == punch }

// noticeTriggers looks for the outcome of a punch between two glimpses.
// A signature is outside the habit.
func (o *Opponent) noticeTriggers(before, now *glimpse) {
	if before.me.Signature {
		return
	}
	if now.them.Struck != before.them.Struck {
		o.progress.touched = true
		if punch := before.me.Punch; now.them.Guard == punch.Spec().Height {
			o.trigger(BeingBlocked, punch)
		}
	}
	switch {
	case now.me.Phase == combat.Startup:
		o.progress.touched = false
	case before.me.Phase <= combat.Active && now.me.Phase == combat.Recovery && !o.progress.touched:
		o.trigger(Missing, now.me.Punch)
	}
	switch {
	case now.me.Struck == before.me.Struck:
	case now.me.Phase == combat.Stunned:
		o.trigger(BeingHit, before.them.Punch)
	case o.progress.posing && before.them.Punch.Spec().Height != o.Habit.Covers:
		o.pose(Recover, combat.NoHeight, coverTime)
		o.hitsTaken = 1 // so it is shaken, and not showing off
	default:
		o.trigger(Blocking, before.them.Punch)
	}
}

// beginPunch fits the habit to a blow that is being commanded.
func (o *Opponent) beginPunch() {
	switch plan := &o.attack; {
	case plan.habitual:
		o.progress.punchDue = false
	case !plan.signature:
		o.trigger(Throwing, plan.blow.Punch)
	}
}

// followHabit acts on the habit, if that is due, in place of drawing a state.
func (o *Opponent) followHabit() bool {
	habit, progress := &o.Habit, &o.progress
	progress.posing = false
	switch {
	case progress.punchDue:
		o.enter(Attack)
		o.attack = attack{blow: Blow{Punch: habit.Throws, Feint: habit.Feints}, habitual: true}
	case progress.poseDue && habit.Showboats > 0:
		o.pose(Recover, combat.NoHeight, habit.Showboats)
	case progress.poseDue:
		o.pose(Defend, habit.Covers, coverTime)
	default:
		return false
	}
	return true
}

func (o *Opponent) pose(state State, guard combat.Height, span engine.Millis) {
	o.enter(state)
	o.guard, o.stateLeft = guard, engine.Divide(span, o.difficulty.Speed)
	o.progress.poseDue, o.progress.posing, o.hitsTaken = false, true, 0
}

// canAffordNow allows for a punch that it has thrown but not yet seen paid for.
func (o *Opponent) canAffordNow(punch combat.Punch) bool {
	me := o.sight.seen().me
	if me.Phase == combat.Tell {
		me.Stamina -= me.Punch.Spec().Stamina
	}
	return me.CanAfford(punch)
}
