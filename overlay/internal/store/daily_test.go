package store

import (
	"errors"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestEachDailyKeepsItsBestScoresAndLeavesTheRecordsAlone(t *testing.T) {
	const damaged = `{"version":1,"beaten":{"2027-01-30 a medium":{"score":5,"assistedScore":"x"},"b":7}}`
	s, storage := holding(dailyKey, damaged)
	for _, result := range []engine.Result{
		{Level: engine.Medium, Score: 900},
		{Level: engine.Medium, Score: 800},
		{Level: engine.Medium, Score: 1000, Assisted: true},
		{Level: engine.Easy, Score: 2000},
	} {
		if err := s.SaveDaily("2027-01-31", "a", result); err != nil {
			t.Fatal(err)
		}
	}
	expectJSON(t, storage.values[dailyKey], `{"version":1,"beaten":{
		"2027-01-30 a medium":{"score":5},
		"2027-01-31 a medium":{"score":900,"assistedScore":1000},
		"2027-01-31 a easy":{"score":2000}}}`)
	if len(storage.values) != 2 || storage.values[dailyKey+":damaged:1"] != damaged {
		t.Errorf("storage holds %q, want only the dailies and their damaged original", storage.values)
	}
}

func TestDailiesFromALaterReleaseAreLeftAlone(t *testing.T) {
	const later = `{"version":2}`
	s, storage := holding(dailyKey, later)
	if err := s.SaveDaily("2027-01-31", "a", engine.Result{Score: 1}); !errors.Is(err, errLaterVersion) || storage.values[dailyKey] != later {
		t.Errorf("error %v, and %s stored", err, storage.values[dailyKey])
	}
}
