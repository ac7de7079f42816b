package defence

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/internal/ringside"
)

const (
	// In waiting mode the game holds this long before a punch lands.
	answerLead engine.Millis = 40

	chestDepth = 28 // from a boxer's centre to where a glove meets them
	calloutY   = 96
	// A sound is panned by one percent for this many pixels from the centre.
	pixelsPerPan = 3
)

// caller remembers what has been said about the attack under way. The kit
// places its own cues, since its scenes zoom and its attacker changes sides.
type caller struct {
	askedAt      engine.Millis // when the player was asked for an answer; 0 once they give one
	impact       engine.Deadline
	slippedEarly bool // before the call
	ringside     ringside.Caller
}

func cues(rules Rules) []engine.CueSpec {
	list := []engine.Cue{cue.TookHit, cue.YouGoDown, cue.Heartbeat, cue.Bell}
	for _, punch := range rules.Punches {
		list = append(list, threats[punch.Spec().Height])
	}
	if rules.Slips {
		list = append(list, cue.SlipNow, cue.Duck, cue.Slip, cue.Breath)
	} else {
		list = append(list, cue.Block, cue.TookGraze, cue.GuardHigh, cue.GuardLow, cue.GuardDown)
	}
	if rules.Last.Feints > 0 {
		list = append(list, cue.Feint)
	}
	if rules.Health > 0 {
		list = append(list, cue.TheyGoDown)
	}
	specs := cue.Specs(list...)
	for i := range specs {
		// The usual advice for these is of no use here.
		switch spec := &specs[i]; {
		case spec.Cue == cue.YouGoDown:
			spec.Meaning = "A boom and a long slide down. You are on the floor, and the run is over."
		case spec.Cue == cue.Breath:
			spec.Meaning = "Panting. You are short of the stamina to slip: keep still to get it back."
		case spec.Cue == cue.ThreatHigh && rules.Slips:
			spec.Meaning = "A sharp, high chirp. It may be a bluff: wait for the double tick."
		}
	}
	own := rules.Person.Cues()
	return append(specs,
		slices.DeleteFunc(own, func(spec engine.CueSpec) bool { return spec.Cue != rules.Person.Tune() })...)
}

var (
	threats = [...]engine.Cue{combat.High: cue.ThreatHigh, combat.Low: cue.ThreatLow}
	// outcomes holds the cue for what each side's punch can do here.
	outcomes = [2][combat.Countered + 1]engine.Cue{
		combat.Player: {combat.Landed: cue.Hit},
		combat.Opponent: {
			combat.Slipped: cue.Slip, combat.Blocked: cue.Block, combat.Grazed: cue.TookGraze,
			combat.Landed: cue.TookHit, combat.Countered: cue.TookHit,
		},
	}
)

// Emit emits a cue over a boxer's head. An empty callout keeps the cue's own.
func (d *Drill) Emit(name engine.Cue, side combat.Side, callout string) {
	event := d.eventAt(name, d.bout.Boxers[side].X.Whole(), art.TopY)
	event.Callout = callout
	d.Run.Emit(event)
}

// playTune plays the attacker's signature, if they have one.
func (d *Drill) playTune() {
	if tune := d.rules.Person.Tune(); tune != "" {
		d.Run.Emit(engine.Event{Cue: tune})
	}
}

// eventAt places a cue at a point of the bout, wherever the scene shows that.
func (d *Drill) eventAt(name engine.Cue, x, y int) engine.Event {
	if d.onLeft {
		x = 2*d.mark().Whole() - x
	}
	at := d.rules.Scene.show(x, y)
	return engine.Event{
		Cue:       name,
		At:        at,
		CalloutAt: engine.Point{X: at.X, Y: calloutY},
		Pan:       engine.Clamp(engine.Percent(at.X-centreX)/pixelsPerPan, -100, 100),
	}
}

// call gives the cue for one event of the bout.
func (d *Drill) call(event combat.Event) {
	height := event.Punch.Spec().Height
	switch {
	case event.Kind == combat.Told:
		d.askedAt, d.impact = d.Run.Now(), engine.Deadline{HoldAt: answerLead}
		if d.rules.Slips {
			d.impact.Lead, d.slippedEarly = d.slipLead(), false
		}
		d.Run.Emit(d.threat(height))
	case event.Kind == combat.Feinted:
		d.Emit(cue.Feint, combat.Opponent, "")
	case event.Kind == combat.SlipBegan:
		d.slippedEarly = !d.impact.Warned
		d.Run.Emit(engine.Event{Cue: cue.Duck})
	case event.Kind == combat.Refused:
		d.Emit(cue.Breath, combat.Player, "")
	case event.Kind == combat.Thrown && event.By == combat.Player:
		d.Run.Emit(engine.Event{Cue: cue.Swing})
	case event.Resolved():
		target := &d.bout.Boxers[event.By.Other()]
		x := target.X.Whole() + target.Facing*chestDepth
		d.Run.Emit(d.eventAt(outcomes[event.By][event.Kind], x, landingY(height)))
	}
}

func (d *Drill) threat(height combat.Height) engine.Event {
	y := art.TopY + 10
	if height == combat.Low {
		y = art.BodyY + 50
	}
	return d.eventAt(threats[height], (d.You.X + standOff/2).Whole(), y)
}

func landingY(height combat.Height) int {
	if height == combat.Low {
		return art.BodyY
	}
	return art.HeadY
}

// follow gives the cues that no event of the bout sets off.
func (d *Drill) follow(in *engine.Input) {
	you := d.You
	d.ringside.ReportGuard(d.Run, you, 0)
	d.ringside.ReportCondition(d.Run, you)

	impactIn, coming := d.Them.ImpactIn()
	if !coming || d.feinting {
		return
	}
	warning, called := d.threat(d.Them.Punch.Spec().Height), d.impact.Warned
	if d.rules.Slips {
		warning = d.eventAt(cue.SlipNow, you.X.Whole(), art.TopY)
	}
	if d.impact.Follow(d.Run, impactIn, ringside.Exposed(&d.bout), warning, d.defences...) {
		you.ForgiveSlip()
		d.commitment = commitment{}
	}
	if d.impact.Warned && !called {
		d.askedAt = d.Run.Now()
	}

	covered := you.Guard == d.Them.Punch.Spec().Height || you.Phase == combat.Slipping && you.Timer > impactIn
	if d.askedAt > 0 && in.FirstPressed(engine.GuardHigh, engine.GuardLow, engine.Slip) != engine.NoAction {
		if covered {
			d.Run.Reaction(d.Run.Now() - d.askedAt)
		}
		d.askedAt = 0
	}
}
