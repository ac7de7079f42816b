package neonboxer

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "neon-boxer",
		Title:  "Neon Boxer",
		Pitch:  "Three contenders, one title, and a punch that no guard can stop.",
		Trains: "Everything",
		Instructions: []string{
			"Beat three contenders. Two knockdowns win a bout.",
			"Step in with {right}. Read the wind-up: guard high with {guard-high}, or low with {guard-low}.",
			"When their punch fails, answer it: high with {jab} or {cross}, low with {hook} or {uppercut}.",
			"Clean hits fill your meter: spend it with {special}. " +
				"Nothing blocks that punch, so dodge theirs with {slip}.",
		},
		ByEar: append(duel.ByEar(), "After a siren, wait for the double tick and press {slip}."),
	}
}
