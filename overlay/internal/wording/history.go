package wording

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// Calendar puts a date, such as 2027-01-31, or a time, such as
// 2027-01-31T18:04:09, into finished words.
type Calendar func(when string) string

// RunCount says how long a history is, and how long it can be.
func RunCount(runs int) string {
	return text.Count(runs, "{$count} run so far. The latest {$most} are kept.",
		"{$count} runs so far. The latest {$most} are kept.", history.Cap)
}

// Trend is a skill's plot in words.
func Trend(skill history.Skill) string {
	count, first, last := skill.Trend()
	best := text.Count(len(skill.Marks), "{$count} run, at {$best}% of a gold medal’s score.",
		"{$count} runs, the best at {$best}% of a gold medal’s score.", skill.Best())
	var change, assisted string
	switch {
	case count == 0:
	case last > first:
		change = text.Count(count, "Up from {$first}% in the first to {$last}% in the last.",
			"Up from an average of {$first}% to {$last}%, over the first and the last {$count}.", first, last)
	case last < first:
		change = text.Count(count, "Down from {$first}% in the first to {$last}% in the last.",
			"Down from an average of {$first}% to {$last}%, over the first and the last {$count}.", first, last)
	default:
		change = text.Fill("Steady at {$last}%.", last)
	}
	if count := skill.Assisted(); count > 0 {
		assisted = text.Count(count, "{$count} run was assisted.", "{$count} runs were assisted.")
	}
	return text.Join(best, change, assisted)
}

// MarkCells is a row of a skill's table: the date, the game, the difficulty and the mark.
func MarkCells(games map[string]engine.Definition, mark history.Mark, inWords Calendar) []string {
	level := Level(mark.Level)
	if mark.Aids.BuyTime() {
		level = assisted(level)
	}
	return []string{
		text.Verbatim(inWords(mark.Ended)), title(games, mark.Game), level, text.Fill("{$number}%", mark.OfGold),
	}
}

// RunCells is a row of the table of runs: the date, the game, the score,
// the outcome, the difficulty, the assists and the other figures.
func RunCells(games map[string]engine.Definition, run history.Run, inWords Calendar) []string {
	bests := store.Bests{
		LongestCombo: run.LongestCombo, FurthestRound: run.FurthestRound,
		Accuracy: float64(run.Accuracy) / 100, FastestReaction: engine.Millis(run.FastestReaction),
	}
	var others []string
	for _, kind := range recordKinds {
		if value := valueOf(kind.record, bests); value != "" {
			others = append(others, text.Fill("{$record} {$value}", kind.noun, value))
		}
	}
	game := title(games, run.Game)
	switch {
	case run.Game == campaign.Name:
		game = "Career bout"
	case run.Career:
		game = text.Fill("{$game}, in camp", game)
	}
	outcomes := [...]string{engine.Unfinished: "Left early", engine.Won: "Won", engine.Lost: "Lost"}
	return []string{
		text.Verbatim(inWords(run.Ended)), game, strconv.Itoa(run.Score), outcomes[run.Outcome],
		Level(run.Level), cmp.Or(Aids(run.Aids), "{@assists}none"), text.List(", ", others...),
	}
}

func title(games map[string]engine.Definition, name string) string {
	return cmp.Or(games[name].Title, text.Verbatim(name))
}
