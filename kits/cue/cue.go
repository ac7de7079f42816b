// Package cue is the language of sounds and signs that the games share, so
// that what a player learns in one game holds in the others.
//
// High things sound high and low things low. What the player does is bright
// and comes from the left; what is done to them is dull, and ends in a groan.
// No two cues differ only in stereo position or in colour.
package cue

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Attacks on the player.
const (
	ThreatHigh        engine.Cue = "threat-high"
	ThreatLow         engine.Cue = "threat-low"
	ThreatUnblockable engine.Cue = "threat-unblockable"
	SlipNow           engine.Cue = "slip-now"
	Feint             engine.Cue = "feint"
	Opening           engine.Cue = "opening"
)

// The player's punches.
const (
	Swing       engine.Cue = "swing"
	Hit         engine.Cue = "hit"
	Counter     engine.Cue = "counter"
	Graze       engine.Cue = "graze"
	TheyBlock   engine.Cue = "they-block"
	TheySlip    engine.Cue = "they-slip"
	Whiff       engine.Cue = "whiff"
	BrokeGuard  engine.Cue = "broke-guard"
	TheyGoDown  engine.Cue = "they-go-down"
	MeterFilled engine.Cue = "meter-filled"
)

// The opponent's punches.
const (
	TookHit          engine.Cue = "took-hit"
	TookCounter      engine.Cue = "took-counter"
	TookGraze        engine.Cue = "took-graze"
	Block            engine.Cue = "block"
	Slip             engine.Cue = "slip"
	TheyWhiff        engine.Cue = "they-whiff"
	GuardBroken      engine.Cue = "guard-broken"
	YouGoDown        engine.Cue = "you-go-down"
	TheirMeterFilled engine.Cue = "their-meter-filled"
)

// How things stand.
const (
	GuardHigh  engine.Cue = "guard-high"
	GuardLow   engine.Cue = "guard-low"
	GuardDown  engine.Cue = "guard-down"
	Duck       engine.Cue = "duck"
	TheyHigh   engine.Cue = "they-guard-high"
	TheyLow    engine.Cue = "they-guard-low"
	TheyOpen   engine.Cue = "they-are-open"
	OutOfReach engine.Cue = "out-of-reach"
	InReach    engine.Cue = "in-reach"
	InClose    engine.Cue = "in-close"
	Heartbeat  engine.Cue = "heartbeat"
	Breath     engine.Cue = "breath"
	NotCharged engine.Cue = "not-charged"
	Ropes      engine.Cue = "ropes"
	Clapper    engine.Cue = "clapper"
	Bell       engine.Cue = "bell"
	Count      engine.Cue = "count"
)

// The colours of signs and callouts.
const (
	Danger  engine.Color = 0xff4d5e
	Warning engine.Color = 0xff9f1c
	Safe    engine.Color = 0x3de0ff
	Good    engine.Color = 0x6bff95
	Charged engine.Color = 0xd98bff
	Dull    engine.Color = 0xb9b4c9
)

// Fight returns every cue that a fight can have, for a game's Definition.Cues.
func Fight() []engine.CueSpec {
	return slices.Concat(threats(), yourPunches(), theirPunches(), stances(), conditions())
}

// Basics returns the sounds of a fight that matter most, for a game's Definition.Basics.
func Basics() []engine.Basic {
	return []engine.Basic{
		engine.Answered(ThreatHigh, engine.GuardHigh),
		engine.Answered(ThreatLow, engine.GuardLow),
		engine.Answered(Opening, engine.Jab, engine.Cross, engine.Hook, engine.Uppercut),
		engine.Answered(SlipNow, engine.Slip),
		engine.Answered(OutOfReach, engine.Right),
		engine.Answered(InReach),
	}
}

// Specs returns just the named cues, for a game that uses only some.
func Specs(cues ...engine.Cue) []engine.CueSpec {
	return slices.DeleteFunc(append(Fight(), mended()), func(spec engine.CueSpec) bool {
		return !slices.Contains(cues, spec.Cue)
	})
}

// InOrder words some things that are due as a caption: "Left, then Right".
func InOrder(names ...string) string {
	if len(names) < 2 {
		return text.Join(names...)
	}
	return text.Fill("{$first}, then {$rest}", names[0], InOrder(names[1:]...))
}
