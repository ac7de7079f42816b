// Package mirrormatch is a fight with your reflection: answer each of its
// moves with the counter, first in order and then in reverse.
package mirrormatch

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// Game returns Mirror Match.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "mirror-match",
		Title:  "Mirror Match",
		Pitch:  "Your reflection shows its plan. Counter every move, forwards and then backwards.",
		Trains: "Counters",
		Instructions: []string{
			"Beat your reflection in 15 exchanges. Watch its moves, then answer each with its counter.",
			"Meet a high punch with {guard-high}, and a low one with {guard-low}.",
			"Soon it adds more: dodge a haymaker with {slip}, and hit an open guard with {jab}.",
			"When the call is backwards, answer the last move first.",
		},
		ByEar: []string{
			"High chirp: {guard-high}. Low buzz: {guard-low}. Siren: {slip}. Chime: {jab}.",
			"Hear all the moves first. After two round notes going up, answer in order.",
			"After a reedy tumble down the scale, answer from last to first.",
		},
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 1400, Silver: 2800, Gold: 4400},
	}

	return sequence.Define(about, sequence.Rules{
		Moves:    attacks[:],
		Unit:     "exchanges",
		Won:      "You countered your reflection forwards and backwards, through all 15 exchanges.",
		Style:    sequence.Recall,
		Reverses: true,
		Begin:    begin,
		Scene:    scene,
		Row:      sequence.Row{Centre: engine.Point{X: 280, Y: 222}, Width: 490, Back: 0x3f7aa3},
		High:     engine.Point{X: 716, Y: art.HeadY},
		Low:      engine.Point{X: 710, Y: art.BodyY},
	})
}

var attacks = [...]sequence.Move{sequence.HighPunch, sequence.LowPunch, sequence.Haymaker, sequence.Opening}

const exchangesPerRound = 5

var rounds = [...]struct {
	brief     string
	lengths   [exchangesPerRound]int
	backwards engine.Percent // of its exchanges
}{
	{"Watch its moves, then counter each in order.", [...]int{1, 2, 2, 3, 3}, 0},
	{"Now backwards: counter the last move first.", [...]int{2, 2, 3, 3, 3}, 100},
	{"Either way. Wait for the signal.", [...]int{3, 3, 4, 4, 4}, 50},
}

func begin(run *engine.Run) sequence.Script {
	cards := make([]sequence.Move, 0, 6)
	next := func(cleared int) sequence.Turn {
		round := &rounds[cleared/exchangesPerRound]
		// The harder levels add a move or two as the match goes on.
		extra := max(cleared*int(run.Difficulty.RampRate-100)/360, 0)
		taught := engine.Clamp(cleared, 2, len(attacks)) // high and low come first
		pick := run.Rand.Below(taught)
		cards = cards[:0]
		for range round.lengths[cleared%exchangesPerRound] + extra {
			pick = (pick + run.Rand.Between(1, taught-1)) % taught // never twice running
			cards = append(cards, attacks[pick])
		}
		turn := sequence.Turn{
			Round:  1 + cleared/exchangesPerRound,
			Brief:  round.brief,
			Taught: taught,
			Cards:  cards,
			Hint:   "Counter them, in order!",
			Beat:   900 - 12*engine.Millis(cleared),
			Time:   2200 + 900*engine.Millis(len(cards)),
		}
		if run.Rand.Chance(round.backwards) {
			turn.Backwards, turn.Hint = true, "BACKWARDS: last move first!"
		}
		return turn
	}
	return sequence.Script{Goal: len(rounds) * exchangesPerRound, Next: next}
}

func scene(c *engine.Canvas, view sequence.View) {
	const gap, silver = 156, 0xbfe9ff
	drawStudio(c)
	you, image := sequence.Place(view.You, mirrorX-gap, 1), sequence.Place(view.Caller, mirrorX, -1)
	you.Gap, image.Gap = gap*engine.One, gap*engine.One
	image.Cheering = false
	look := &image.Look
	look.Skin, look.Hair = look.Skin.Mix(silver, 0.7), look.Hair.Mix(silver, 0.3)
	look.Trunks, look.Gloves = look.Trunks.Mix(silver, 0.5), look.Gloves.Mix(silver, 0.5)
	c.Save()
	c.Translate(-230*view.Intro, 0)
	drawMirror(c)
	image.Draw(c)
	drawMirrorGlare(c)
	you.Draw(c)
	c.Restore()
	view.DrawKeys(c, 290, 410)
	view.DrawCards(c)
}
