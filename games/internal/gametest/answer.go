package gametest

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// Answer is a key that is tapped some time after a cue.
type Answer struct {
	Action engine.Action
	After  engine.Millis
}

// Answering plays by ear for a time, on Medium, giving each cue its answer.
func Answering(def engine.Definition, answers map[engine.Cue]Answer, span engine.Millis) *headless.Player {
	type planned struct {
		action engine.Action
		at     float64
	}
	var player *headless.Player
	var plan []planned
	player = headless.Play(def, headless.Options{
		Assists: engine.Assists{Captions: true}.PlayByEar(),
		Platform: engine.Platform{Caption: func(spec *engine.CueSpec, _ string) {
			if answer, known := answers[spec.Cue]; known {
				plan = append(plan, planned{answer.Action, player.Now + float64(answer.After)})
			}
		}},
	})
	for end := player.Now + float64(span); player.Now < end; player.Step() {
		if len(plan) > 0 && plan[0].at <= player.Now {
			player.Hit(plan[0].action)
			plan = plan[1:]
		}
	}
	return player
}
