// Package wording puts records, results and controls into words.
package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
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
		figure.Label += ", assisted"
		list = append(list, figure)
	}
	return list
}

func figures(kept engine.RecordSet, bests store.Bests, beaten engine.RecordSet) []Figure {
	var list []Figure
	add := func(record engine.RecordSet, label string, value int, unit string) {
		if kept&record != 0 && value > 0 {
			list = append(list, Figure{Label: label, Value: strconv.Itoa(value) + unit, New: beaten&record != 0})
		}
	}
	add(engine.BestScore, "Score", bests.Score, "")
	add(engine.LongestCombo, "Longest combo", bests.LongestCombo, "")
	add(engine.FurthestRound, "Furthest round", bests.FurthestRound, "")
	add(engine.BestAccuracy, "Accuracy", int(bests.Accuracy*100+0.5), "%")
	add(engine.FastestReaction, "Fastest reaction", int(bests.FastestReaction), " ms")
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
	accuracy, _ := result.Accuracy()
	report := Report{
		Title:      "Game over",
		Conditions: "This run, on " + capital(result.Level.String()),
		Medal:      def.Medals.For(result.Score),
		Verdict:    verdict(def.Medals, result.Score),
		Tally:      cmp.Or(name, "You") + " scored " + strconv.Itoa(result.Score) + ".",
		Figures: figures(def.Records|engine.BestScore, store.Bests{
			Score:           result.Score,
			LongestCombo:    result.LongestCombo,
			FurthestRound:   result.FurthestRound,
			Accuracy:        accuracy,
			FastestReaction: result.FastestReaction,
		}, saved.New),
	}
	if result.Outcome == engine.Won {
		report.Title = "Victory"
	}
	if result.Assisted {
		report.Conditions += ", assisted"
	}
	if aids := Aids(result.Aids); aids != "" {
		report.Aids = "Played with " + aids + "."
	}
	if result.Inspected {
		report.Medal, report.Verdict = "", "The inspector was on, so this run sets no record."
	}
	if result.Score == 0 {
		report.Figures = slices.Insert(report.Figures, 0, Figure{Label: "Score", Value: "0"})
	}
	for _, figure := range report.Figures {
		if figure.New {
			report.Tally += " New record: " + strings.ToLower(figure.Label) + "."
		}
	}
	if best := saved.Before.Score; best > result.Score {
		report.Figures = append(report.Figures, Figure{Label: "Your best", Value: strconv.Itoa(best)})
	}
	return report
}

func verdict(medals engine.Medals, score int) string {
	if medals == (engine.Medals{}) {
		return ""
	}
	switch medals.For(score) {
	case "gold":
		return "Gold medal."
	case "silver":
		return "Silver medal. Score " + strconv.Itoa(medals.Gold) + " for gold."
	case "bronze":
		return "Bronze medal. Score " + strconv.Itoa(medals.Silver) + " for silver."
	default:
		return "Score " + strconv.Itoa(medals.Bronze) + " for a bronze medal."
	}
}

// Earned reports whether a score is worth this medal or a better one.
func Earned(medals engine.Medals, medal string, score int) bool {
	order := []string{"bronze", "silver", "gold"}
	return slices.Index(order, medals.For(score)) >= slices.Index(order, medal)
}

// Failure tells the player that a game has broken.
func Failure(cause string) string {
	return "A fault kept coming back, so the run was ended. Any records it set have been kept. The cause: " + cause
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
