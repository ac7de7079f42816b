package coach

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

const (
	lossesBeforeHelp = 2

	speedStep    engine.Percent = 25
	slowestOffer engine.Percent = 50
)

// Help is one change that would make the next run easier. It gives the whole of
// what that run would be played with.
type Help struct {
	Label   string
	Level   engine.Level
	Assists engine.Assists
}

// Struggling reports whether the result is at least the second loss in a row at its game.
func (s Situation) Struggling() bool {
	return s.Result.Outcome == engine.Lost && !s.Game.ForTwo() && s.Notes.Losses[s.Game.Name] >= lossesBeforeHelp
}

// Helps lists what a struggling player has yet to try, given the settings in force.
func (s Situation) Helps(assists engine.Assists) (helps []Help) {
	if !s.Struggling() {
		return nil
	}
	level := s.Result.Level
	if level > engine.Easy && !s.LevelIsSet {
		helps = append(helps, Help{text.Fill("Drop to {$level}", wording.Level(level-1)), level - 1, assists})
	}
	if slower := assists; assists.Speed > slowestOffer {
		slower.Speed = max(assists.Speed-speedStep, slowestOffer)
		helps = append(helps, Help{text.Fill("Try {$number}% speed", int(slower.Speed)), level, slower})
	}
	if waiting := assists; !assists.Waiting {
		waiting.Waiting = true
		helps = append(helps, Help{"Try waiting mode", level, waiting})
	}
	return helps
}
