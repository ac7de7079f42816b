package sequence

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Move is something that can be called. It has one right answer.
type Move int

// The moves. Those up to Slip name their own answer. The rest are an
// opponent's, and are answered with their counter.
const (
	Jab Move = iota
	Cross
	Hook
	Uppercut
	Slip
	HighPunch
	LowPunch
	Haymaker
	Opening
)

// Answer returns the action that answers the move.
func (m Move) Answer() engine.Action { return moves[m].answer }

// Call returns the cue that calls the move.
func (m Move) Call() engine.Cue { return moves[m].call }

const (
	jabIcon      engine.Shape = "M-20-5H2V-15L22 0 2 15V5H-20Z"
	crossIcon    engine.Shape = "M-22-18H-10L4 0-10 18H-22L-8 0ZM-2-18H10L24 0 10 18H-2L12 0Z"
	hookIcon     engine.Shape = "M-18 20H2A16 16 0 0 0 2-12H-2V-21L-21-7-2 7V-2H2A6 6 0 0 1 2 10H-18Z"
	uppercutIcon engine.Shape = "M-20 21Q12 21 12-4H22L6-23-10-4H1Q1 10-20 10Z"
)

var moves = [...]struct {
	name, number string // on its card
	noun         string // in a sentence
	icon         engine.Shape
	color        engine.Color
	call         engine.Cue
	shown        engine.Action // how the caller acts it out; none drops the hands
	answer       engine.Action
	label, key   string // of the answer
	low          bool
}{
	Jab: {
		name: "JAB", noun: "jab", number: "1", icon: jabIcon, color: engine.Gold, call: "sequence-jab",
		shown: engine.Jab, answer: engine.Jab, label: "Jab", key: "{jab}",
	},
	Cross: {
		name: "CROSS", noun: "cross", number: "2", icon: crossIcon, color: 0xff6b6b, call: "sequence-cross",
		shown: engine.Cross, answer: engine.Cross, label: "Cross", key: "{cross}",
	},
	Hook: {
		name: "HOOK", noun: "hook", number: "3", icon: hookIcon, color: cue.Safe, call: "sequence-hook",
		shown: engine.Hook, answer: engine.Hook, label: "Hook", key: "{hook}", low: true,
	},
	Uppercut: {
		name: "UPPERCUT", noun: "uppercut", number: "4",
		icon: uppercutIcon, color: cue.Charged, call: "sequence-uppercut",
		shown: engine.Uppercut, answer: engine.Uppercut, label: "Uppercut", key: "{uppercut}", low: true,
	},
	Slip: {
		name: "SLIP", noun: "slip", icon: engine.SignSwoosh, color: cue.Good, call: "sequence-slip",
		shown: engine.Cross, answer: engine.Slip, label: "Slip", key: "{slip}",
	},
	HighPunch: {
		name: "HIGH", noun: "high", icon: engine.SignUp, color: 0xff6b6b, call: cue.ThreatHigh,
		shown: engine.Cross, answer: engine.GuardHigh, label: "Guard high", key: "{guard-high}",
	},
	LowPunch: {
		name: "LOW", noun: "low", icon: engine.SignDown, color: cue.Warning, call: cue.ThreatLow,
		shown: engine.Hook, answer: engine.GuardLow, label: "Guard low", key: "{guard-low}", low: true,
	},
	Haymaker: {
		name: "HAYMAKER", noun: "haymaker", icon: engine.SignBolt, color: cue.Charged, call: "sequence-haymaker",
		shown: engine.Special, answer: engine.Slip, label: "Slip", key: "{slip}",
	},
	Opening: {
		name: "OPEN", noun: "open", icon: engine.SignStar, color: cue.Good, call: "sequence-open",
		answer: engine.Jab, label: "Jab", key: "{jab}",
	},
}

// spec gives the move's call. The numbered punches can be counted: one beep,
// two blasts, three knocks. An opponent's moves sound as they do in a fight.
func (m Move) spec() engine.CueSpec {
	spec := engine.CueSpec{Cue: m.Call(), Role: engine.Threat, Sign: moves[m].icon, Color: moves[m].color}
	switch m {
	case Jab:
		spec.Caption, spec.Meaning = "One: jab", "One high beep. It calls the jab."
		spec.Sound = engine.Sound{
			{Wave: engine.Square, Hz: 1568, Gain: 0.2, Hold: 70, Decay: 70},
			{Hz: 1568, Gain: 0.24, Hold: 70, Decay: 140},
		}
	case Cross:
		spec.Caption, spec.Meaning = "Two: cross", "Two blasts of a horn. They call the cross."
		spec.Sound = repeated(2, 130,
			engine.Voice{Wave: engine.Sawtooth, Hz: 392, Gain: 0.26, Hold: 60, Decay: 40},
			engine.Voice{Wave: engine.Sawtooth, Hz: 494, Gain: 0.2, Hold: 60, Decay: 40},
		)
	case Hook:
		spec.Caption, spec.Meaning = "Three: hook", "Three quick wooden knocks. They call the hook."
		spec.Sound = repeated(3, 80,
			engine.Voice{Wave: engine.Triangle, Hz: 900, ToHz: 700, Gain: 0.6, Hold: 10, Decay: 45},
			engine.Voice{Wave: engine.Noise, Hz: 2400, Gain: 0.25, Decay: 20},
		)
	case Uppercut:
		spec.Caption, spec.Meaning = "Four: uppercut", "One long, low growl that rises. It calls the uppercut."
		spec.Sound = engine.Sound{
			{Wave: engine.Sawtooth, Hz: 98, ToHz: 262, Gain: 0.36, Hold: 210, Decay: 70},
			{Wave: engine.Square, Hz: 147, ToHz: 392, Gain: 0.13, Hold: 210, Decay: 70},
		}
	case Slip:
		spec.Caption, spec.Meaning = "Slip", "A long whistle that dives. It calls the slip."
		spec.Sound = engine.Sound{
			{Hz: 2600, ToHz: 600, Gain: 0.36, Hold: 200, Decay: 70},
			{Wave: engine.Noise, Hz: 5000, ToHz: 1500, Gain: 0.16, Hold: 160, Decay: 90},
		}
	case Haymaker:
		spec.Caption, spec.Meaning = "{@the punch}Haymaker", "A rising siren. No guard stops a haymaker: its counter is the slip."
		spec.Sound = cue.Specs(cue.ThreatUnblockable)[0].Sound
	case Opening:
		spec.Caption, spec.Meaning = "Hands down", "A bright chime. Their hands have dropped: the counter is the jab."
		spec.Sound = cue.Specs(cue.Opening)[0].Sound
	default:
		return cue.Specs(m.Call())[0]
	}
	return spec
}

// repeated sounds some voices a number of times, a gap apart.
func repeated(times int, gap engine.Millis, voices ...engine.Voice) engine.Sound {
	var sound engine.Sound
	for i := range times {
		for _, voice := range voices {
			voice.Start = gap * engine.Millis(i)
			sound = append(sound, voice)
		}
	}
	return sound
}
