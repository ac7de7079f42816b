// Package balance measures how each game treats luck, skill and listening.
package balance

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

const (
	sample   = 43 * engine.Second
	wholeRun = 20 * 60 * engine.Second
	// A single action is tried on one seed in this many, as there are up to
	// twenty such players in a game.
	singleActionThinning = 5
)

// These games go by turns or attempts, so that 43 seconds would measure the
// wait between them. They are judged over whole runs.
var byTurns = []string{"corner-coach", "haymaker", "quick-draw", "shadow-boxer"}

// A tutorial waits for the player, so the bots need only finish it.
const tutorial = "first-lesson"

// Row is one game's figures. Scores are medians on Medium, unless named otherwise.
type Row struct {
	Game  engine.Definition
	Seeds int

	RandomScore    int
	RandomAccuracy int // percent; -1 if it made no attempt
	AttentiveScore int // over the same time as RandomScore
	AttentiveWhole int // over whole runs, from which the medals are set
	AttentiveWins  [4]int

	SingleAction      string // the one that scored most, held or mashed
	SingleActionScore int    // its best run

	ListeningWins int // on Easy
	DeafenedWins  int
	ReadingWins   int // by the captions alone
}

// Measure plays one game with every bot, on seeds from 1 up.
func Measure(game engine.Definition, seeds int) Row {
	row := measureForTargets(game, seeds)
	row.playAttentively(engine.Hard)
	row.playAttentively(engine.Expert)
	return row
}

// measureForTargets leaves out the levels for which there is no target.
func measureForTargets(game engine.Definition, seeds int) Row {
	row := Row{Game: game, Seeds: seeds}
	row.compareLuckWithSkill(seeds)
	row.playAttentively(engine.Easy)
	row.AttentiveWhole = medianScore(row.playAttentively(engine.Medium))

	easy := bots.Trial{Level: engine.Easy, Limit: wholeRun}
	row.ListeningWins = Wins(Series(game, easy, seeds, func() bots.Player { return gamebots.ByEar(game) }))
	row.ReadingWins = Wins(Series(game, easy, seeds, func() bots.Player { return gamebots.ByCaptions(game) }))
	if game.Name != tutorial {
		row.DeafenedWins = Wins(Series(game, easy, seeds, func() bots.Player { return gamebots.WithoutCues(game) }))
		row.measureSingleActions()
	}
	return row
}

// sampleTrial is the stretch of play over which luck and skill are compared.
func (row *Row) sampleTrial() bots.Trial {
	if slices.Contains(byTurns, row.Game.Name) {
		return bots.Trial{Limit: wholeRun}
	}
	return bots.Trial{Limit: sample}
}

func (row *Row) attentive() bots.Player { return gamebots.BySight(row.Game) }

// playAttentively plays whole runs on one level, and records the wins.
func (row *Row) playAttentively(level engine.Level) []engine.Result {
	runs := Series(row.Game, bots.Trial{Level: level, Limit: wholeRun}, row.Seeds, row.attentive)
	row.AttentiveWins[level-engine.Easy] = Wins(runs)
	return runs
}

func (row *Row) compareLuckWithSkill(seeds int) {
	row.measureRandomPlay(seeds)
	row.AttentiveScore = medianScore(Series(row.Game, row.sampleTrial(), seeds, row.attentive))
}

func (row *Row) measureRandomPlay(seeds int) {
	runs := Series(row.Game, row.sampleTrial(), seeds, func() bots.Player { return bots.Random(row.Game) })
	row.RandomScore, row.RandomAccuracy = medianScore(runs), medianAccuracy(runs)
}

func (row *Row) measureSingleActions() {
	try := func(name string, player func() bots.Player) {
		seeds := max(row.Seeds/singleActionThinning, 1)
		for _, run := range Series(row.Game, bots.Trial{Limit: wholeRun}, seeds, player) {
			if run.Score > row.SingleActionScore {
				row.SingleAction, row.SingleActionScore = name, run.Score
			}
		}
	}
	for _, control := range row.Game.Controls {
		action := control.Action
		try("mash "+action.String(), func() bots.Player { return bots.Mashing(action) })
		try("hold "+action.String(), func() bots.Player { return bots.Holding(action) })
	}
}

// Series plays a trial on each seed from 1 to seeds, with a new player each time.
func Series(game engine.Definition, trial bots.Trial, seeds int, player func() bots.Player) []engine.Result {
	results := make([]engine.Result, seeds)
	for i := range results {
		trial.Seed = uint64(i + 1)
		results[i] = bots.Play(game, trial, player())
	}
	return results
}

// Wins counts the runs that ended in victory.
func Wins(runs []engine.Result) int {
	wins := 0
	for _, run := range runs {
		if run.Outcome == engine.Won {
			wins++
		}
	}
	return wins
}

func medianScore(runs []engine.Result) int {
	var scores []int
	for _, run := range runs {
		scores = append(scores, run.Score)
	}
	return median(scores)
}

func medianAccuracy(runs []engine.Result) int {
	var percents []int
	for _, run := range runs {
		if run.Attempts > 0 {
			percents = append(percents, 100*run.Successes/run.Attempts)
		}
	}
	return median(percents)
}

// median returns -1 for no values.
func median(values []int) int {
	if len(values) == 0 {
		return -1
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
