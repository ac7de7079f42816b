package rooftoprumble

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const cueEdge engine.Cue = "roof-edge"

func whistle() engine.CueSpec {
	return engine.CueSpec{
		Cue: cueEdge, Role: engine.Signal, Caption: "Edge behind you",
		Meaning: "A whistle of wind, higher as the edge behind you gets nearer.",
		Sign:    engine.SignLeft, Color: cue.Danger,
		Sound: engine.Sound{{Hz: 520, ToHz: 640, Gain: 0.2, Attack: 15, Hold: 200, Decay: 200}},
	}
}
