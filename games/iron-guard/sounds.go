package ironguard

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const sizzle engine.Cue = "iron-guard-sizzle"

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: sizzle, Role: engine.Signal, Caption: "Guard burning",
		Meaning: "A sizzle. Your guard has been up too long, and is burning stamina.",
		Sign:    engine.SignDrop, Color: cue.Warning, Callout: "HANDS DOWN!", Sparks: 6,
		Sound: engine.Sound{
			{Wave: engine.Noise, Hz: 7000, ToHz: 4500, Gain: 0.2, Hold: 200, Decay: 220},
			{Wave: engine.Triangle, Hz: 1245, ToHz: 1175, Gain: 0.08, Decay: 300},
		},
	}}
}
