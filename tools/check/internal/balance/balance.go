// Package balance measures how each game treats luck, skill and listening,
// and searches for ways to beat it without playing it.
package balance

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

const (
	sample   = 43 * engine.Second
	minute   = 60 * engine.Second
	wholeRun = 20 * minute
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
	ExpertScore    int // by sight, over the same time as RandomScore

	SingleAction      string // the one that scored most, held or mashed
	SingleActionScore int    // its best run

	Tallies []Tally
}

// Measure plays one game with every bot, on seeds from 1 up.
func Measure(game engine.Definition, seeds int) Row {
	row := Row{Game: game, Seeds: seeds, Tallies: talliesFor(game)}
	for i := range row.Tallies {
		row.Tallies[i].play(game, seeds)
	}
	row.compareLuckWithSkill(seeds)
	if game.Name != tutorial {
		row.measureSingleActions()
	}
	return row
}

// expertOnMedium is the tally, by sight, against which the medals are checked.
func (row *Row) expertOnMedium() *Tally {
	return &row.Tallies[slices.IndexFunc(row.Tallies, func(tally Tally) bool {
		return tally.trial.Skill == bots.Expert && tally.trial.Level == engine.Medium
	})]
}

// sampleTrial is the stretch of play over which luck and skill are compared.
func (row *Row) sampleTrial() bots.Trial {
	if slices.Contains(byTurns, row.Game.Name) {
		return bots.Trial{Limit: wholeRun}
	}
	return bots.Trial{Limit: sample}
}

func (row *Row) compareLuckWithSkill(seeds int) {
	row.measureRandomPlay(seeds)
	trial := row.sampleTrial()
	trial.Skill = bots.Expert
	row.ExpertScore = medianScore(Series(row.Game, trial, seeds, func() bots.Player {
		return gamebots.BySight(row.Game)
	}))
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
