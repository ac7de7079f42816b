package cue

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// secondPitch lowers the sounds of the second player's own body, in semitones,
// so that two listeners can tell theirs apart in mono.
const secondPitch = -7

// Neutral turns a bout between two players into cues that favour neither. A
// punch sounds as it does to whoever threw it, and a threat that you did not
// start is meant for you. Its zero value is ready to use.
type Neutral struct {
	pulse    repeater
	slipCall [2]engine.Deadline // for each player's punch
	guard    [2]combat.Height

	heartbeat, breath, ropes [2]repeater
}

// neutralCaptions word each cue for each player whom it could be about.
var neutralCaptions = func() map[engine.Cue][2]string {
	captions := map[engine.Cue][2]string{}
	for cue, sentence := range map[engine.Cue]string{
		ThreatHigh:        "{$player} aims high",
		ThreatLow:         "{$player} aims low",
		ThreatUnblockable: "{$player} surges",
		SlipNow:           "{$player} must slip",
		Swing:             "{$player} punches",
		Whiff:             "{$player} misses",
		TheySlip:          "{$player} is slipped",
		TheyBlock:         "{$player} is blocked",
		Graze:             "{$player} grazes",
		Hit:               "{$player} hits",
		Counter:           "{$player} counters",
		BrokeGuard:        "{$player} breaks the guard",
		MeterFilled:       "{$player} is charged",
		NotCharged:        "{$player} has no charge",
		Duck:              "{$player} ducks",
		GuardHigh:         "{$player} guards high",
		GuardLow:          "{$player} guards low",
		GuardDown:         "{$player} drops the guard",
		Heartbeat:         "{$player} is hurt",
		Breath:            "{$player} is winded",
		Ropes:             "{$player} is on the ropes",
		TheyGoDown:        "{$player} is down",
	} {
		captions[cue] = [2]string{text.Fill(sentence, "Player 1"), text.Fill(sentence, "Player 2")}
	}
	return captions
}()

// About returns an event for a cue that is about one of two players.
func About(bout *combat.Bout, side combat.Side, cue engine.Cue) engine.Event {
	event := Over(bout, side, cue)
	event.Caption = neutralCaptions[cue][side]
	return event
}

// Report emits the cues for one Step. Call it after every Step.
func (n *Neutral) Report(run *engine.Run, bout *combat.Bout, events []combat.Event) {
	for _, event := range events {
		if out := n.cueFor(run, bout, event); out.Cue != "" {
			out.Caption = neutralCaptions[out.Cue][event.By]
			run.Emit(out)
		}
	}
	n.pulse.soundDistance(run, bout.Gap(), 0)
	n.follow(run, bout, combat.Player)
	n.follow(run, bout, combat.Opponent)
}

func (n *Neutral) cueFor(run *engine.Run, bout *combat.Bout, event combat.Event) engine.Event {
	untold := event.Kind == combat.Thrown && !bout.Boxers[event.By].Told
	if event.Kind == combat.Told || untold {
		n.slipCall[event.By] = SlipCall(run, SlipLead)
		return threat(bout, event.Punch)
	}
	return ownCue(bout, event)
}

// follow gives the cues that tell one player how they stand.
func (n *Neutral) follow(run *engine.Run, bout *combat.Bout, side combat.Side) {
	you, them := &bout.Boxers[side], &bout.Boxers[side.Other()]
	sound := func(cue engine.Cue) {
		event := About(bout, side, cue)
		event.At, event.Pitch = engine.Point{}, secondPitch*int(side)
		run.Emit(event)
	}
	impactIn, coming := them.ImpactIn()
	if coming && them.Punch.Spec().Special {
		n.slipCall[side.Other()].Follow(run, impactIn, false, About(bout, side, SlipNow))
	}
	if you.Guard != n.guard[side] && you.Phase == combat.Idle {
		sound(guardClicks[you.Guard])
	}
	n.guard[side] = you.Guard
	if n.heartbeat[side].due(heartbeatOf(you)) {
		sound(Heartbeat)
	}
	if n.breath[side].due(you.Stamina < lowStamina, breathGap) {
		sound(Breath)
	}
	if n.ropes[side].due(bout.Room(side) < nearRopes, ropesGap) {
		sound(Ropes)
	}
}
