package quickdraw

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The game's own cues.
const (
	Steady     engine.Cue = "quick-draw-steady"
	Bell       engine.Cue = "quick-draw-bell"
	FalseBell  engine.Cue = "quick-draw-false-bell"
	FalseStart engine.Cue = "quick-draw-false-start"
)

func cues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Steady, Role: engine.Signal, Caption: "Steady", Sign: engine.SignPause, Color: engine.White,
			Meaning: "Spurs jingle. The stand-off has begun: keep still.",
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 6200, Gain: 0.25, Decay: 90},
				{Wave: engine.Noise, Hz: 7000, Gain: 0.2, Start: 130, Decay: 220},
			},
		},
		{
			Cue: Bell, Role: engine.Threat, Caption: "Draw!",
			Sign: engine.SignBell, Color: engine.Gold, Trauma: 35, Rumble: 60,
			Meaning: "A deep church bell. Punch at once.",
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 196, Gain: 0.45, Decay: 1700},
				{Hz: 392, Gain: 0.3, Decay: 1400},
				{Hz: 467, Gain: 0.2, Decay: 1100},
				{Hz: 1046, Gain: 0.12, Decay: 500},
				{Wave: engine.Noise, Hz: 1500, Gain: 0.3, Decay: 30},
			},
		},
		{
			Cue: FalseBell, Role: engine.Signal, Caption: "False bell", Sign: engine.SignRing, Color: cue.Dull,
			Meaning: "A thin, tinny clank. It is a trick: keep still.",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 1175, Gain: 0.16, Decay: 190},
				{Wave: engine.Square, Hz: 1730, Gain: 0.12, Decay: 130},
			},
		},
		{
			Cue: FalseStart, Role: engine.Signal, Caption: "False start", Sign: engine.SignCross, Color: cue.Danger,
			Meaning: "A rude buzz. You moved before the bell.",
			Sound:   engine.Sound{{Wave: engine.Sawtooth, Hz: 140, ToHz: 95, Gain: 0.35, Hold: 200, Decay: 100}},
		},
	}
}
