package balance

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

// The senses that each of the three players plays by.
var senses = [...]struct {
	name   string
	player func(engine.Definition) bots.Player
}{{"sight", gamebots.BySight}, {"ear", gamebots.ByEar}}

// share is a range of wins, in percent.
type share struct{ least, most int }

// match is one player on one level, with the share that it must win.
type match struct {
	skill             bots.Skill
	level             engine.Level
	inDuels, inOthers share
}

var matches = [...]match{
	{bots.Novice, engine.Easy, share{60, 100}, share{60, 100}},
	{bots.Regular, engine.Easy, share{90, 100}, share{90, 100}},
	{bots.Regular, engine.Medium, share{50, 90}, share{50, 100}},
	{bots.Regular, engine.Expert, share{0, 20}, share{0, 50}},
	{bots.Expert, engine.Medium, share{90, 100}, share{90, 100}},
	{bots.Expert, engine.Expert, share{25, 75}, share{25, 100}},
}

func (m match) wanted(game engine.Definition) share {
	switch {
	case game.Name == tutorial:
		return share{90, 100}
	case game.Kit == "duel":
		return m.inDuels
	default:
		return m.inOthers
	}
}

// Tally is one bot's wins in one game, and what they should be.
type Tally struct {
	Who         string
	Wins, Seeds int
	MedianScore int

	wanted share
	trial  bots.Trial
	player func(engine.Definition) bots.Player
}

// talliesFor lists each match by each sense, and then the captions alone and the ear without its cues.
func talliesFor(game engine.Definition) (tallies []Tally) {
	for _, match := range matches {
		for _, sense := range senses {
			tallies = append(tallies, Tally{
				Who:    fmt.Sprintf("the %v player by %s on %v", match.skill, sense.name, match.level),
				wanted: match.wanted(game),
				trial:  bots.Trial{Skill: match.skill, Level: match.level}, player: sense.player,
			})
		}
	}
	easy := bots.Trial{Level: engine.Easy}
	tallies = append(tallies, Tally{
		Who: "the regular player by captions on easy", wanted: share{80, 100}, trial: easy, player: gamebots.ByCaptions,
	})
	if game.Name == tutorial {
		return tallies
	}
	return append(tallies, Tally{
		Who: "the listener without its cues on easy", wanted: share{0, 20}, trial: easy, player: gamebots.WithoutCues,
	})
}

func (t *Tally) play(game engine.Definition, seeds int) {
	runs := Series(game, t.trial, seeds, func() bots.Player { return t.player(game) })
	t.Wins, t.Seeds, t.MedianScore = Wins(runs), seeds, medianScore(runs)
}

// within reports whether the wins are as wanted, give or take so many points in a hundred.
func (t Tally) within(slack int) bool {
	return 100*t.Wins >= (t.wanted.least-slack)*t.Seeds && 100*t.Wins <= (t.wanted.most+slack)*t.Seeds
}

func (t Tally) shortfall() string {
	return fmt.Sprintf("%s won %d of %d, not %d%% to %d%%", t.Who, t.Wins, t.Seeds, t.wanted.least, t.wanted.most)
}
