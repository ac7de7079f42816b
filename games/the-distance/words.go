package thedistance

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "the-distance",
		Title:  "The Distance",
		Pitch:  "He has never been stopped. Win it on the cards, one round at a time.",
		Trains: "Pacing",
		Instructions: []string{
			"Win on the judges' cards. Whoever lands more clean punches takes the round, 10 to 9. Level is not enough.",
			"A quick {jab} counts as much as a heavy {uppercut}, but a knockdown loses the round, 10 to 8.",
			"Land the next clean punch, and you win back the health that blocking has cost you.",
			"Guard with {guard-high} or {guard-low}. In the corner, choose your repairs with {left} or {right}.",
		},
		ByEar: append(duel.ByEar(), "{status-you} and {status-them} speak the punches landed in this round."),
		HUD: []engine.Field{
			{Name: "player-landed", Label: "Landed", Group: engine.GroupYou},
			{Name: "opponent-landed", Label: "Landed", Group: engine.GroupThem},
		},
		Cues: duel.ChoiceCues(),
	}
}

// onTheCards and standing put the higher total first.
func onTheCards(total [2]int) string {
	return text.Fill("on the cards, which read {$more} to {$fewer}", slices.Max(total[:]), slices.Min(total[:]))
}

func standing(total [2]int) string {
	sentence := [...]string{
		"You trail on the cards, {$more} to {$fewer}.",
		"You are level on the cards, {$more} to {$fewer}.",
		"You lead on the cards, {$more} to {$fewer}.",
	}[1+cmp.Compare(total[combat.Player], total[combat.Opponent])]
	return text.Fill(sentence, slices.Max(total[:]), slices.Min(total[:]))
}
