// Package combocaller is pad work: the coach calls combinations by number,
// and the sooner they are thrown the more they score.
package combocaller

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// Game returns Combo Caller.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "combo-caller", Title: "Combo Caller", Trains: "Quick hands",
		Pitch:        "The coach calls the numbers. Throw them before the clock runs out.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound |
			engine.BestAccuracy | engine.FastestReaction,
		Medals: engine.Medals{Bronze: 3300, Silver: 6600, Gold: 10400},
	}

	return sequence.Define(about, sequence.Rules{
		Moves: []sequence.Move{sequence.Jab, sequence.Cross, sequence.Hook, sequence.Uppercut, sequence.Slip},
		Unit:  "combinations",
		Won:   "You threw all 24 combinations, and the coach has run out of numbers.",
		Style: sequence.Chase,
		Pads:  true,
		Begin: begin,
		Scene: scene,
		Row:   sequence.Row{Centre: engine.Point{X: 670, Y: 246}, Width: 500, Back: 0x7fa898},
		High:  engine.Point{X: 250, Y: art.HeadY},
		Low:   engine.Point{X: 250, Y: art.BodyY},
	})
}

const combosPerRound = 6

// A round's combinations are written as a coach says them, with 5 for a slip.
var rounds = [...]struct {
	brief  string
	taught int
	combos []string
}{
	{"Ones and twos: the jab and the cross.", 2, []string{"12", "11", "21", "112", "121", "212"}},
	{"Three is the hook. Four is the uppercut.", 4, []string{"123", "232", "132", "143", "324", "243", "134"}},
	{"Now slip when I say so.", 5, []string{"1252", "1532", "2534", "1232", "5232", "1453", "3524"}},
	{"Long ones. Keep up!", 5, []string{"12532", "11234", "24325", "123252", "152343", "432512", "125432"}},
}

func begin(run *engine.Run) sequence.Script {
	cards, pick := make([]sequence.Move, 0, 6), 0
	next := func(cleared int) sequence.Turn {
		round := &rounds[cleared/combosPerRound]
		pick = (pick + run.Rand.Between(1, len(round.combos)-1)) % len(round.combos) // never twice running
		if cleared == 0 {
			pick = 0 // every run opens with the old one-two
		}
		cards = cards[:0]
		for _, number := range round.combos[pick] {
			cards = append(cards, sequence.Jab+sequence.Move(number-'1'))
		}
		pressure := engine.Millis(engine.Scale(cleared, run.Difficulty.RampRate))
		return sequence.Turn{
			Round:  1 + cleared/combosPerRound,
			Brief:  round.brief,
			Taught: round.taught,
			Cards:  cards,
			Hint:   "Throw them!",
			Beat:   520 - 5*pressure,
			Time:   2400 - 40*pressure,
		}
	}
	return sequence.Script{Goal: len(rounds) * combosPerRound, Next: next}
}
