package store

import (
	"cmp"
	"math"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
)

const historyKey = "boxingarcade:history"

// History reads afresh the player's runs, oldest first. With an error, it still
// returns all that it knows.
func (s *Store) History() ([]history.Run, error) {
	document, err := s.read(historyKey, repairHistory)
	var runs []history.Run
	for _, line := range append(linesIn(document), s.unsavedRuns...) {
		if run, valid := history.Parse(line); valid {
			runs = append(runs, run)
		}
	}
	return runs, err
}

// SaveRun adds a run that is over to the history, if it counts, in place of what
// [Store.SaveRunSoFar] wrote for it. now is as in [history.Run.Ended].
func (s *Store) SaveRun(played history.Played, now string) error {
	if line := lineOf(played, now); line != "" {
		s.unsavedRuns = append(s.unsavedRuns, line)
	}
	return s.writeHistory("")
}

// SaveRunSoFar writes a run as if it had been left now, in case the page closes.
func (s *Store) SaveRunSoFar(played history.Played, now string) error {
	return s.writeHistory(lineOf(played, now))
}

// lineOf returns "" for a run that does not count.
func lineOf(played history.Played, now string) string {
	if !played.Counts() {
		return ""
	}
	var figures Bests
	kept := cmp.Or(played.Records, engine.LongestCombo|engine.BestAccuracy) // a career's bout has no records
	figures.improve(achieved(played.Result), kept|engine.BestScore)
	return history.Run{
		Ended: now, Game: played.Name, Level: played.Level, Aids: played.Aids, Outcome: played.Outcome,
		Career: played.Career,
		Score:  figures.Score, LongestCombo: figures.LongestCombo, FurthestRound: figures.FurthestRound,
		Accuracy: int(math.Round(figures.Accuracy * 100)), FastestReaction: int(figures.FastestReaction),
	}.Line()
}

// writeHistory adds the unsaved runs, and replaces the line of the run in progress.
func (s *Store) writeHistory(soFar string) error {
	if len(s.unsavedRuns) == 0 && soFar == s.runSoFar {
		return nil
	}
	document, err := s.read(historyKey, repairHistory)
	if err != nil {
		return err
	}
	lines := linesIn(document)
	if i := slices.Index(lines, s.runSoFar); i >= 0 {
		lines = slices.Delete(lines, i, i+1)
	}
	if lines = append(lines, s.unsavedRuns...); soFar != "" {
		lines = append(lines, soFar)
	}
	setLines(document, lines)
	if err := s.write(historyKey, document); err != nil {
		return err
	}
	s.unsavedRuns, s.runSoFar = nil, soFar
	return nil
}

// linesIn returns a history's texts.
func linesIn(document object) (lines []string) {
	runs, _ := document["runs"].([]any)
	for _, run := range runs {
		if line, isText := run.(string); isText {
			lines = append(lines, line)
		}
	}
	return lines
}

func setLines(document object, lines []string) {
	runs := []any{}
	for _, line := range lines[max(0, len(lines)-history.Cap):] {
		runs = append(runs, line)
	}
	document["runs"] = runs
}

func repairHistory(document object) (damaged bool) {
	runs, isList := document["runs"].([]any)
	valid := slices.DeleteFunc(linesIn(document), func(line string) bool { return !isRun(line) })
	if len(valid) == len(runs) && (isList || document["runs"] == nil) {
		return false
	}
	setLines(document, valid)
	return true
}

func isRun(value any) bool {
	line, _ := value.(string)
	_, valid := history.Parse(line)
	return valid
}

// mergeHistory adds to ours the runs that only theirs has, in order of date.
func mergeHistory(ours, theirs object) {
	own := linesIn(ours)
	added := slices.DeleteFunc(linesIn(theirs), func(line string) bool { return slices.Contains(own, line) })
	if len(added) > 0 {
		own = append(own, added...)
		slices.Sort(own)
		setLines(ours, own)
	}
	adopt(ours, theirs)
}

// lastPlayed returns a text that sorts later for a history with a later run.
func lastPlayed(document object) (latest string) {
	for _, line := range linesIn(document) {
		latest = max(latest, line)
	}
	return latest
}
