package store

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func saveProgress(t *testing.T, s *Store, result engine.Result) {
	t.Helper()
	if err := s.SaveProgress(game, result); err != nil {
		t.Fatal(err)
	}
}

// expectRecords checks what a page that was opened now would find.
func expectRecords(t *testing.T, storage Storage, name string, want Records) {
	t.Helper()
	if got, err := newStore(storage).Records(name); err != nil || got != want {
		t.Errorf("%s has %+v, error %v\nwant %+v", name, got, err, want)
	}
}

const scoredHundred = `{"version":1,"games":{"g":{"bestScore":100}}}`

func TestARunInProgressIsStoredAndItsResultTakesItsPlace(t *testing.T) {
	before := Bests{Score: 100}
	for name, end := range map[string]struct {
		result engine.Result
		saved  Saved
		stored Records
	}{
		"unchanged": {
			engine.Result{Score: 300, Attempts: 10, Successes: 10},
			Saved{engine.BestScore | engine.BestAccuracy, before, Bests{Score: 300, Accuracy: 1}},
			Records{Bests: Bests{Score: 300, Accuracy: 1}},
		},
		"fallen": {
			engine.Result{Score: 90, Attempts: 20, Successes: 10},
			Saved{engine.BestAccuracy, before, Bests{Score: 100, Accuracy: 0.5}},
			Records{Bests: Bests{Score: 100, Accuracy: 0.5}},
		},
		"assisted": {
			engine.Result{Score: 400, Assisted: true},
			Saved{engine.BestScore, Bests{}, Bests{Score: 400}},
			Records{before, Bests{Score: 400}},
		},
		"inspected": {engine.Result{Score: 400, Inspected: true}, Saved{0, before, before}, Records{Bests: before}},
	} {
		t.Run(name, func(t *testing.T) {
			for _, finishes := range []bool{true, false} {
				s, storage := holding(ScoresKey, scoredHundred)
				saveProgress(t, s, engine.Result{Score: 200})
				saveProgress(t, s, engine.Result{Score: 300, Attempts: 10, Successes: 10})
				expectRecords(t, storage, "g", Records{Bests: Bests{Score: 300, Accuracy: 1}})
				if !finishes {
					saveProgress(t, s, end.result)
				} else if saved := save(t, s, end.result); saved != end.saved {
					t.Errorf("saved %+v\nwant  %+v", saved, end.saved)
				}
				expectRecords(t, storage, "g", end.stored)
			}
		})
	}
}

func TestWithdrawingProgressSparesAnotherTabsRecords(t *testing.T) {
	s, storage := holding(ScoresKey, scoredHundred)
	other := newStore(storage)
	saveProgress(t, s, engine.Result{Score: 300, LongestCombo: 9})
	save(t, other, engine.Result{Score: 500, LongestCombo: 4})
	save(t, s, engine.Result{Inspected: true})
	retry(t, other)
	expectRecords(t, storage, "g", Records{Bests: Bests{Score: 500, LongestCombo: 4}})
}

func TestProgressThatHasNotChangedLeavesStorageAlone(t *testing.T) {
	s, storage := holding(ScoresKey, scoredHundred)
	saveProgress(t, s, engine.Result{Score: 300})
	storage.getErr = errRefused
	saveProgress(t, s, engine.Result{Score: 300})

	storage.getErr, storage.setErr = nil, errRefused
	saveProgress(t, s, engine.Result{Score: 300, Attempts: 3})
}
