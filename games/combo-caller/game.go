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
		Name:   "combo-caller",
		Title:  "Combo Caller",
		Pitch:  "The coach calls the numbers. Throw them before the clock runs out.",
		Trains: "Quick hands",
		Instructions: []string{
			"Throw 24 clean combinations, each before its clock runs out.",
			"Press {jab} for 1 and {cross} for 2. Later come {hook} for 3, {uppercut} for 4, and {slip} to dodge.",
			"Start as soon as a number is up: time left is points.",
			"A wrong or late move costs a mistake. Right ones earn it back.",
		},
		ByEar: []string{
			"One beep: {jab}. Two horn blasts: {cross}. Three knocks: {hook}.",
			"A rising growl: {uppercut}. A diving whistle: {slip}.",
			"Answer each call as you hear it. After a buzzer or a groan, wait for a new combination.",
		},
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

func scene(c *engine.Canvas, view sequence.View) {
	const gap = 150
	drawClassroom(c)
	c.Text("1-2-3!", 600, 136, engine.TextStyle{Size: 44, Color: engine.White.Alpha(0.8 * view.Intro)})
	x := 150 + int(270*view.Intro)
	you, coach := sequence.Place(view.You, x, 1), sequence.Place(view.Caller, x+gap, -1)
	coach.Look = art.Rival(c, art.Coach)
	you.Gap, coach.Gap = gap*engine.One, gap*engine.One
	art.DrawPair(c, you, coach)
	view.DrawKeys(c, 660, 462)
	view.DrawCards(c)
}
