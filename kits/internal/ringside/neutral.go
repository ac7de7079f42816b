package ringside

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// secondPitch lowers the sounds of the second player's own body, in semitones,
// so that two listeners can tell theirs apart in mono.
const secondPitch = -7

// Neutral turns a bout between two players into cues that favour neither. A
// punch sounds as it does to whoever threw it, and a threat that you did not
// start is meant for you. Its zero value is ready to use.
type Neutral struct {
	pulse    distancePulse
	slipCall [2]engine.Deadline // for each player's punch
	guard    [2]combat.Height

	heartbeat, breath, ropes [2]repeater
}

// neutralCaptions word each cue for each player whom it could be about.
var neutralCaptions = func() map[engine.Cue][2]string {
	captions := map[engine.Cue][2]string{}
	for name, sentence := range map[engine.Cue]string{
		cue.ThreatHigh:        "{$player} aims high",
		cue.ThreatLow:         "{$player} aims low",
		cue.ThreatUnblockable: "{$player} surges",
		cue.SlipNow:           "{$player} must slip",
		cue.Swing:             "{$player} punches",
		cue.Whiff:             "{$player} misses",
		cue.TheySlip:          "{$player} is slipped",
		cue.TheyBlock:         "{$player} is blocked",
		cue.Graze:             "{$player} grazes",
		cue.Hit:               "{$player} hits",
		cue.Counter:           "{$player} counters",
		cue.BrokeGuard:        "{$player} breaks the guard",
		cue.MeterFilled:       "{$player} is charged",
		cue.NotCharged:        "{$player} has no charge",
		cue.Duck:              "{$player} ducks",
		cue.GuardHigh:         "{$player} guards high",
		cue.GuardLow:          "{$player} guards low",
		cue.GuardDown:         "{$player} drops the guard",
		cue.Heartbeat:         "{$player} is hurt",
		cue.Breath:            "{$player} is winded",
		cue.Ropes:             "{$player} is on the ropes",
		cue.TheyGoDown:        "{$player} is down",
	} {
		captions[name] = [2]string{text.Fill(sentence, "Player 1"), text.Fill(sentence, "Player 2")}
	}
	return captions
}()

// About returns an event for a cue that is about one of two players.
func About(bout *combat.Bout, side combat.Side, name engine.Cue) engine.Event {
	event := cue.Over(bout, side, name)
	event.Caption = neutralCaptions[name][side]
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
	sound := func(name engine.Cue) {
		event := About(bout, side, name)
		event.At, event.Pitch = engine.Point{}, secondPitch*int(side)
		run.Emit(event)
	}
	impactIn, coming := them.ImpactIn()
	if coming && them.Punch.Spec().Special {
		n.slipCall[side.Other()].Follow(run, impactIn, false, About(bout, side, cue.SlipNow))
	}
	if you.Guard != n.guard[side] && you.Phase == combat.Idle {
		sound(guardClicks[you.Guard])
	}
	n.guard[side] = you.Guard
	if n.heartbeat[side].due(heartbeatOf(you)) {
		sound(cue.Heartbeat)
	}
	if n.breath[side].due(you.Stamina < lowStamina, breathGap) {
		sound(cue.Breath)
	}
	if n.ropes[side].due(bout.Room(side) < nearRopes, ropesGap) {
		sound(cue.Ropes)
	}
}
