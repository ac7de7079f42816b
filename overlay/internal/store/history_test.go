package store

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
)

const noon = "2027-01-31T12:00:00"

func played(result engine.Result) history.Played {
	return history.Played{Definition: game, Result: result}
}

func scoresOfRuns(s *Store) (scores []int) {
	runs, _ := s.History()
	for _, run := range runs {
		scores = append(scores, run.Score)
	}
	return scores
}

func expectRuns(t *testing.T, storage Storage, want ...int) {
	t.Helper()
	if got := scoresOfRuns(newStore(storage)); !slices.Equal(got, want) {
		t.Errorf("the runs scored %v, want %v", got, want)
	}
}

func TestARunIsListedOnceHoweverOftenItIsSaved(t *testing.T) {
	s, storage := holding("", "")
	s.SaveRunSoFar(played(engine.Result{Score: 5}), noon)
	s.SaveRunSoFar(played(engine.Result{Score: 7}), noon)
	expectRuns(t, storage, 7)
	s.SaveRun(played(engine.Result{Score: 9, Outcome: engine.Won}), noon)
	s.SaveRun(played(engine.Result{Outcome: engine.Lost}), noon)
	expectRuns(t, storage, 9, 0)

	s.SaveRun(played(engine.Result{}), noon) // left before it scored
	s.SaveRunSoFar(played(engine.Result{Score: 3}), noon)
	s.SaveRun(played(engine.Result{Score: 4, Inspected: true}), noon)
	expectRuns(t, storage, 9, 0)
}

func TestAGameWithNoRecordsIsListedOnlyInTheCareer(t *testing.T) {
	s, storage := holding("", "")
	bout := played(engine.Result{Outcome: engine.Won, Score: 8, LongestCombo: 3})
	bout.Records = 0
	s.SaveRun(bout, noon)
	bout.Career = true
	s.SaveRun(bout, noon)
	if runs, _ := newStore(storage).History(); len(runs) != 1 || !runs[0].Career || runs[0].LongestCombo != 3 {
		t.Errorf("the runs are %+v", runs)
	}
}

func TestTheOldestRunsMakeRoom(t *testing.T) {
	s, _ := holding("", "")
	for score := range history.Cap + 2 {
		s.SaveRun(played(engine.Result{Score: score, Outcome: engine.Lost}), noon)
	}
	if scores := scoresOfRuns(s); len(scores) != history.Cap || scores[0] != 2 {
		t.Errorf("%d runs are kept, from the one that scored %d", len(scores), scores[0])
	}
}

func TestRunsOutlastFullStorageDamageAndAnotherTab(t *testing.T) {
	line := func(score string) string { return `"` + noon + ` g easy - won ` + score + ` 0 0 0 0 more"` }
	damaged := `{"version":1,"runs":[7,` + line("1") + `,"soon"]}`
	s, storage := holding(historyKey, damaged)
	storage.setErr = errRefused
	s.SaveRun(played(engine.Result{Score: 2}), "2027-02-01T12:00:00")
	storage.setErr = nil
	s.Retry()
	expectRuns(t, storage, 1, 2)
	s.Reconcile(historyKey, damaged, `{"version":1,"runs":[`+line("3")+`]}`)
	expectRuns(t, storage, 1, 3, 2)
	if storage.values[asideKey(historyKey, 1)] != damaged || !strings.Contains(storage.values[historyKey], "more") {
		t.Errorf("storage holds %q", storage.values)
	}
}

func TestRunsAndDailyChallengesAreExportedAndClearedWithTheRecords(t *testing.T) {
	s, storage := holding(ScoresKey, kept)
	s.SaveRun(played(engine.Result{Score: 2}), noon)
	s.SaveDaily("2027-01-31", "g", engine.Result{Score: 2})
	runs, daily := storage.values[historyKey], storage.values[dailyKey]

	other, otherStorage := holding("", "")
	mustImport(t, other, mustExport(t, s))
	backup, _ := s.Clear()
	expectJSON(t, mustExport(t, s), `{"version":1,"mine":1,"games":{}}`)
	mustImport(t, s, backup)
	for _, values := range []map[string]string{storage.values, otherStorage.values} {
		expectJSON(t, values[historyKey], runs)
		expectJSON(t, values[dailyKey], daily)
		expectJSON(t, values[ScoresKey], kept)
	}
}
