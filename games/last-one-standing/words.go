package lastonestanding

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "last-one-standing",
		Title:  "Last One Standing",
		Pitch:  "The queue goes round the block, and your health has to last.",
		Trains: "Consistency",
		Instructions: []string{
			"Beat six challengers to win, then see how far you can go.",
			"Your health carries over. Only a combo brings some back: every eighth hit or answered defence in a row.",
			"Guard with {guard-high} or {guard-low}, and punch when theirs fails.",
		},
		ByEar: append(duel.ByEar(), "A warm swell means that your combo has healed you."),
		HUD:   []engine.Field{{Name: "healing-meter", Label: "Next heal", Group: engine.GroupYou, Bar: true}},
		Cues:  []engine.CueSpec{healed()},
	}
}
