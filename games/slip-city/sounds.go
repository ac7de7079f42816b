package slipcity

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	held   engine.Cue = "slip-city-held"
	fooled engine.Cue = "slip-city-fooled"
)

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: held, Role: engine.Signal, Caption: "Nerve held", Meaning: "Two warm notes. You kept still for a feint.",
		Sign: engine.SignCheck, Color: cue.Good, Cheer: 12,
		Sound: engine.Sound{{Hz: 523, Gain: 0.22, Decay: 120}, {Hz: 784, Gain: 0.22, Start: 70, Decay: 200}},
	}, {
		Cue: fooled, Role: engine.Signal, Caption: "Fooled", Meaning: "A honking laugh. You ducked at nothing.",
		Sign: engine.SignCross, Color: cue.Warning, Callout: "MADE YOU DUCK!",
		Sound: engine.Sound{
			{Wave: engine.Sawtooth, Hz: 415, ToHz: 370, Gain: 0.2, Hold: 60, Decay: 50},
			{Wave: engine.Sawtooth, Hz: 330, ToHz: 262, Gain: 0.2, Start: 140, Hold: 110, Decay: 90},
		},
	}}
}
