package glassjaw

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "glass-jaw",
		Title:  "Glass Jaw",
		Pitch:  "One clean hit takes the point. Every punch you throw leaves your own chin out.",
		Trains: "Patience",
		Instructions: []string{
			"Any clean hit takes a point. Take five, or be ahead at the bell, against three boxers.",
			"Yours is the glass jaw: they need only four points on Easy, two on Medium, and one above that.",
			"Any guard, {guard-high} or {guard-low}, saves the point, but the wrong one drains your stamina.",
			"Wait for their punch to fail or their hands to drop, then strike with {jab}.",
		},
		ByEar: duel.ByEar(),
		HUD: []engine.Field{
			{Name: "player-points", Label: "Your points", Neutral: "Points", Group: engine.GroupYou},
			{Name: "opponent-points", Label: "Their points", Neutral: "Points", Group: engine.GroupThem},
		},
		Cues: []engine.CueSpec{shatter()},
	}
}

// score puts the winner's points first.
func score(points [2]int) string {
	return text.Fill("on points, {$more} to {$fewer}", slices.Max(points[:]), slices.Min(points[:]))
}

func lastPane(name string, yourPoints int) string {
	return text.Fill("{$name} broke your last pane, when you had {$points} of your five points.", name, yourPoints)
}
