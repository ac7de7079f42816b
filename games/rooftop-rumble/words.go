package rooftoprumble

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/duel"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "rooftop-rumble",
		Title:  "Rooftop Rumble",
		Pitch:  "No ropes, no health bars, and less roof every second.",
		Trains: "Ring craft",
		Instructions: []string{
			"Knock three boxers off the roof before it crumbles under you.",
			"Punches only push, and heavy ones push furthest. Ground that you win stays won.",
			"Guard with {guard-high} or {guard-low} to hold your place.",
		},
		ByEar: append(duel.ByEar(), "A whistle, higher as it gets nearer, is the edge behind you."),
		HUD: []engine.Field{
			{
				Name: "player-roof-health", Label: "Roof behind you", Neutral: "Roof behind",
				Group: engine.GroupYou, Bar: true,
			},
			{
				Name: "opponent-roof-health", Label: "Roof behind them", Neutral: "Roof behind",
				Group: engine.GroupThem, Bar: true,
			},
		},
		Cues: []engine.CueSpec{whistle()},
	}
}

var (
	steppedOff = review.Fault{
		Name: "step off the roof", Plural: "steps off the roof",
		Tip: "You backed over the edge yourself. When the whistle rises, come forward with {right}.",
	}
	stranded = review.Fault{
		Name: "stand on the edge", Plural: "stands on the edge",
		Tip: "The roof crumbled where you stood. It never stops shrinking, so take ground with {right}.",
	}
)
