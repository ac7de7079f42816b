package titlerun

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "title-run",
		Title:  "Title Run",
		Pitch:  "Ten contenders stand between you and the belt. Build the boxer who beats them.",
		Trains: "Adapting",
		Instructions: []string{
			"Knock down ten contenders in a row. Each style needs its own answer.",
			"Guard with {guard-high} or {guard-low}, dodge with {slip}, and punch when theirs fails.",
			"After each win, choose an upgrade with {left} or {right}.",
			"If you leave, you can resume at the same bout.",
		},
		ByEar: append(duel.ByEar(), "Upgrades are read out, and wait for you."),
		Cues:  duel.ChoiceCues(),
	}
}
