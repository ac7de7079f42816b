// Package ringside turns a bout into cues, for the kits that box.
package ringside

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The cues for each kind of outcome, from combat.Whiffed to combat.Countered.
var (
	yourOutcomes  = [...]engine.Cue{cue.Whiff, cue.TheySlip, cue.TheyBlock, cue.Graze, cue.Hit, cue.Counter}
	theirOutcomes = [...]engine.Cue{cue.TheyWhiff, cue.Slip, cue.Block, cue.TookGraze, cue.TookHit, cue.TookCounter}
)

const (
	// SlipLead is how long before an unblockable punch lands that SlipNow
	// sounds. A slip begun from 160 to 520 ms after the cue is in time.
	SlipLead engine.Millis = 520
	// In waiting mode the game holds this long before a punch lands.
	answerLead engine.Millis = 120

	// An outcome's sign is beyond the glove and above it, so as not to hide it.
	signInset = 8
	signLift  = 44
)

// Caller turns a bout into cues, as the player's side hears them. Its zero
// value is ready to use; make a new one when the boxers go back to their marks.
type Caller struct {
	// CallEverySlip sounds SlipNow for all punches, not only unblockable ones.
	CallEverySlip bool

	openingTold      bool // for the opponent's current punch, or there will be none
	slipCall, impact engine.Deadline

	stance stance
}

// Report emits the cues for one Step's events, and for the punch that is on
// its way. Call it after every Step.
func (r *Caller) Report(run *engine.Run, bout *combat.Bout, events []combat.Event) {
	for _, event := range events {
		if event.By == combat.Player {
			run.Emit(ownCue(bout, event))
		} else {
			r.reportTheirs(run, bout, event)
		}
	}
	r.followAttack(run, bout)
	r.ReportGuard(run, &bout.Boxers[combat.Player], -cue.SidePan)
}

// ownCue returns an event as it sounds to the boxer who caused it. It has no
// Cue if they need none.
func ownCue(bout *combat.Bout, event combat.Event) engine.Event {
	out := engine.Event{Pan: -cue.SidePan * engine.Percent(bout.Boxers[event.By].Facing)}
	switch {
	case event.Resolved():
		out = outcome(bout, event, yourOutcomes)
	case event.Kind == combat.Thrown:
		out.Cue, out.Pitch = cue.Swing, weight(event.Punch)
	case event.Kind == combat.SlipBegan:
		out.Cue = cue.Duck
	case event.Kind == combat.Refused && event.Punch.Spec().Special:
		out = cue.Over(bout, event.By, cue.NotCharged)
	case event.Kind == combat.Refused:
		out = cue.Over(bout, event.By, cue.Breath)
	case event.Kind == combat.MeterFilled:
		out = cue.Over(bout, event.By, cue.MeterFilled)
	case event.Kind == combat.GuardBroken:
		out = cue.Over(bout, event.By.Other(), cue.BrokeGuard)
	case event.Kind == combat.Dazed:
		out = cue.Over(bout, event.By.Other(), cue.TheyReel)
	}
	return out
}

func (r *Caller) reportTheirs(run *engine.Run, bout *combat.Bout, event combat.Event) {
	switch event.Kind {
	case combat.Told:
		r.openingTold = bout.Boxers[combat.Opponent].Delivery.Linked
		r.slipCall, r.impact = SlipCall(run, SlipLead), engine.Deadline{HoldAt: answerLead}
		r.slipCall.Lead += bout.Boxers[combat.Player].SlipTime - combat.SlipTime
		run.Emit(threat(bout, event.Punch))
	case combat.Caught:
		run.Emit(cue.Over(bout, combat.Player, cue.Caught))
	case combat.Feinted:
		run.Emit(cue.Over(bout, combat.Opponent, cue.Feint))
	case combat.MeterFilled:
		run.Emit(cue.Over(bout, combat.Opponent, cue.TheirMeterFilled))
	case combat.GuardBroken:
		run.Emit(cue.Over(bout, combat.Player, cue.GuardBroken))
	}
	if !event.Resolved() {
		return
	}
	run.Emit(outcome(bout, event, theirOutcomes))
	failed := !event.Touched() || event.Kind == combat.Blocked
	if failed && bout.Boxers[combat.Player].Phase != combat.Stunned && !bout.Boxers[combat.Opponent].Dazed {
		r.tellOpening(run, bout)
	}
}

// followAttack gives the cues that fall between a tell and its impact.
func (r *Caller) followAttack(run *engine.Run, bout *combat.Bout) {
	you, them := &bout.Boxers[combat.Player], &bout.Boxers[combat.Opponent]
	impactIn, coming := them.ImpactIn()
	if !coming {
		return
	}
	spec := them.Punch.Spec()
	if !them.Feinting && (spec.Special || r.CallEverySlip || them.Delivery.Weakness == combat.WeakToSlip) {
		r.slipCall.Follow(run, impactIn, false, cue.Over(bout, combat.Player, cue.SlipNow))
	}

	// A slip that outlasts the punch's active time has already beaten it.
	outlasted := you.Phase == combat.Slipping && you.Timer > impactIn+spec.Active
	if outlasted && them.Phase == combat.Startup && them.Delivery.Weakness != combat.WeakToSlip {
		r.tellOpening(run, bout)
	}

	needed := bout.Gap() <= spec.Reach && Exposed(bout)
	warning := threat(bout, them.Punch)
	if r.impact.Follow(run, impactIn, needed, warning, engine.GuardHigh, engine.GuardLow, engine.Slip) {
		you.ForgiveSlip()
	}
}

// SlipCall returns the deadline for sounding SlipNow, so long before an impact at
// full speed. The part of that which allows for reflexes is kept in real time, or
// a prompt slip would be too early in a slowed game.
func SlipCall(run *engine.Run, lead engine.Millis) engine.Deadline {
	return engine.Deadline{Lead: combat.SlipTime + run.GameTime(lead-combat.SlipTime)}
}

// Exposed reports whether the punch that is coming will hurt a player who could
// still answer it: one who is idle, or who has slipped too soon.
func Exposed(bout *combat.Bout) bool {
	you, them := &bout.Boxers[combat.Player], &bout.Boxers[combat.Opponent]
	impactIn, _ := them.ImpactIn()
	switch spec := them.Punch.Spec(); you.Phase {
	case combat.Idle:
		return you.Guard != spec.Height || spec.Special
	case combat.Slipping:
		return you.Timer <= impactIn
	default:
		return you.Phase == combat.SlipRecovery
	}
}

func (r *Caller) tellOpening(run *engine.Run, bout *combat.Bout) {
	if !r.openingTold {
		r.openingTold = true
		run.Emit(cue.Over(bout, combat.Opponent, cue.Opening))
	}
}

// threat puts its sign between the boxers, clear of the tell itself.
func threat(bout *combat.Bout, punch combat.Punch) engine.Event {
	between := (bout.Boxers[combat.Player].X + bout.Gap()/2).Whole()
	event := engine.Event{Cue: cue.ThreatHigh, At: engine.Point{X: between - 24, Y: art.TopY - 6}}
	switch spec := punch.Spec(); {
	case spec.Special:
		event.Cue = cue.ThreatUnblockable
	case spec.Height == combat.Low:
		event.Cue, event.At.Y = cue.ThreatLow, art.BodyY+70
	}
	return event
}

// outcome places a resolved punch where the glove got to.
func outcome(bout *combat.Bout, event combat.Event, cues [6]engine.Cue) engine.Event {
	attacker, spec := &bout.Boxers[event.By], event.Punch.Spec()
	extent := min(bout.Gap(), spec.Reach).Whole() - signInset
	at := engine.Point{X: attacker.X.Whole() + attacker.Facing*extent, Y: art.HeadY - signLift}
	if spec.Height == combat.Low {
		at.Y = art.BodyY + signLift
	}
	return engine.Event{
		Cue:       cues[event.Kind-combat.Whiffed],
		At:        at,
		CalloutAt: engine.Point{X: at.X, Y: cue.CalloutY},
		Pan:       -cue.SidePan * engine.Percent(attacker.Facing),
		Pitch:     weight(event.Punch),
	}
}

// weight lowers the pitch for the heavier punches, in semitones.
func weight(punch combat.Punch) int { return 2 * int(combat.Cross-punch) }

// Replayed returns the sound of a punch in a replay, the same for either
// boxer, and with no sign to spoil the picture. Other events have no Cue.
func Replayed(bout *combat.Bout, event combat.Event) engine.Event {
	switch {
	case event.Kind == combat.Thrown:
		return engine.Event{Cue: cue.Swing, Pitch: weight(event.Punch)}
	case event.Resolved():
		sound := outcome(bout, event, yourOutcomes)
		sound.At = engine.Point{}
		return sound
	default:
		return engine.Event{}
	}
}
