// Package wording puts records, results and controls into words: messages, for
// a text.Door.
package wording

import (
	"slices"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// Figure is one labelled number.
type Figure struct {
	Label, Value string
	New          bool // it has just set a record
}

// Records lists a game's records: those it keeps and that have been set.
func Records(kept engine.RecordSet, records store.Records) []Figure {
	list := figures(kept, records.Bests, 0)
	for _, figure := range figures(kept, records.Assisted, 0) {
		figure.Label = assisted(figure.Label)
		list = append(list, figure)
	}
	return list
}

func assisted(what string) string { return text.Fill("{$what}, assisted", what) }

// recordKinds has each record's name as a label, and within a sentence.
var recordKinds = [...]struct {
	record      engine.RecordSet
	label, noun string
}{
	{engine.BestScore, "Score", "score"},
	{engine.LongestCombo, "Longest combo", "longest combo"},
	{engine.FurthestRound, "Furthest round", "furthest round"},
	{engine.BestAccuracy, "Accuracy", "accuracy"},
	{engine.FastestReaction, "Fastest reaction", "fastest reaction"},
}

// valueOf words one record, or returns "" if it has not been set.
func valueOf(record engine.RecordSet, bests store.Bests) string {
	number, form := bests.Score, "{$number}"
	switch record {
	case engine.LongestCombo:
		number = bests.LongestCombo
	case engine.FurthestRound:
		number = bests.FurthestRound
	case engine.BestAccuracy:
		number, form = int(bests.Accuracy*100+0.5), "{$number}%"
	case engine.FastestReaction:
		number, form = int(bests.FastestReaction), "{$number} ms"
	}
	if number <= 0 {
		return ""
	}
	return text.Fill(form, number)
}

func figures(kept engine.RecordSet, bests store.Bests, beaten engine.RecordSet) []Figure {
	var list []Figure
	for _, kind := range recordKinds {
		if value := valueOf(kind.record, bests); kept&kind.record != 0 && value != "" {
			list = append(list, Figure{Label: kind.label, Value: value, New: beaten&kind.record != 0})
		}
	}
	return list
}

// Report is the text of a result screen.
type Report struct {
	Title      string
	Conditions string // the difficulty, and whether it was assisted
	Aids       string // the settings that changed the run, if any did
	Medal      string // "gold", "silver", "bronze" or ""
	Verdict    string // the medal won, and the mark for the next
	Tally      string // the score and the new records, for the ear
	Figures    []Figure
}

// Result words a finished run. The boxer's name may be empty.
func Result(def engine.Definition, result engine.Result, saved store.Saved, name string) Report {
	if def.ForTwo() {
		report := Report{Title: "A draw", Conditions: "Another round?"}
		if result.Outcome == engine.Won {
			report.Title = "We have a winner"
		}
		return report
	}
	if trivial(def, result, saved) {
		saved.New = 0
	}
	accuracy, _ := result.Accuracy()
	report := Report{
		Title:      "Not your round",
		Conditions: text.Fill("This run, on {$level}", Level(result.Level)),
		Medal:      def.Medals.For(result.Score),
		Verdict:    verdict(def.Medals, result.Score),
		Tally:      text.Fill("You scored {$score}.", result.Score),
		Figures: figures(def.Records|engine.BestScore, store.Bests{
			Score:           result.Score,
			LongestCombo:    result.LongestCombo,
			FurthestRound:   result.FurthestRound,
			Accuracy:        accuracy,
			FastestReaction: result.FastestReaction,
		}, saved.New),
	}
	if name != "" {
		report.Tally = text.Fill("{$name} scored {$score}.", text.Verbatim(name), result.Score)
	}
	if result.Outcome == engine.Won {
		report.Title = "Victory"
	} else if result.Headline != "" {
		report.Title = text.Verbatim(result.Headline)
	}
	if result.Assisted {
		report.Conditions = text.Fill("This run, on {$level}, assisted", Level(result.Level))
	}
	if aids := Aids(result.Aids); aids != "" {
		report.Aids = text.Fill("Played with {$aids}.", aids)
	}
	switch {
	case result.TakenOver:
		report.Medal, report.Verdict = "", "You took over part of the way through, so this run sets no record."
	case result.Inspected:
		report.Medal, report.Verdict = "", "The inspector was on, so this run sets no record."
	}
	if result.Score == 0 {
		report.Figures = slices.Insert(report.Figures, 0, Figure{Label: "Score", Value: "0"})
	}
	for _, kind := range recordKinds {
		if saved.New&kind.record != 0 {
			report.Tally = text.Join(report.Tally, text.Fill("New record: {$record}.", kind.noun))
		}
	}
	if best := saved.Before.Score; best > result.Score {
		report.Figures = append(report.Figures, Figure{Label: "Your best", Value: strconv.Itoa(best)})
	}
	return report
}

// trivial reports whether a run set its records only by being the first: it won neither the game nor a medal.
func trivial(def engine.Definition, result engine.Result, saved store.Saved) bool {
	return saved.Before.Score == 0 && result.Outcome != engine.Won && def.Medals.For(result.Score) == ""
}

func verdict(medals engine.Medals, score int) string {
	if medals == (engine.Medals{}) {
		return ""
	}
	switch medals.For(score) {
	case "gold":
		return "Gold medal."
	case "silver":
		return text.Fill("Silver medal. Score {$score} for gold.", medals.Gold)
	case "bronze":
		return text.Fill("Bronze medal. Score {$score} for silver.", medals.Silver)
	default:
		return text.Fill("Score {$score} for a bronze medal.", medals.Bronze)
	}
}

// Earned reports whether a score is worth this medal or a better one.
func Earned(medals engine.Medals, medal string, score int) bool {
	order := []string{"bronze", "silver", "gold"}
	return slices.Index(order, medals.For(score)) >= slices.Index(order, medal)
}

// Failure tells the player that a game has broken.
func Failure(cause string) string {
	return text.Join("A fault kept coming back, so the run was ended. Any records it set have been kept.",
		text.Fill("The cause: {$cause}", text.Verbatim(cause)))
}

// Level names a difficulty.
func Level(level engine.Level) string {
	return [...]string{"Easy", "Medium", "Hard", "Expert"}[level-engine.Easy]
}
