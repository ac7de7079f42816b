package store

import (
	"errors"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

var game = engine.Definition{Name: "g", Records: everyRecord}

func save(t *testing.T, s *Store, result engine.Result) Saved {
	t.Helper()
	saved, err := s.SaveResult(game, result)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestStoredScoresOfVersionOneStillRead(t *testing.T) {
	s, storage := holding(ScoresKey, sample(t, "scores-v1.json"))
	got, err := s.Records("neon-boxer")
	want := Records{
		Bests:    Bests{Score: 7200, LongestCombo: 11, FurthestRound: 2, Accuracy: 0.75, FastestReaction: 310},
		Assisted: Bests{Score: 1500},
	}
	if err != nil || got != want || len(storage.values) != 1 {
		t.Errorf("got %+v, error %v, %d keys", got, err, len(storage.values))
	}
}

func TestOnlyImprovementsAreKept(t *testing.T) {
	s, storage := holding("", "")
	first := engine.Result{Score: 500, LongestCombo: 4, FurthestRound: 2, Attempts: 12, Successes: 8, FastestReaction: 300}
	if saved := save(t, s, first); saved.New != everyRecord {
		t.Errorf("a first run set records %b", saved.New)
	}
	if saved := save(t, s, first); saved.New != 0 {
		t.Errorf("a tie set records %b", saved.New)
	}
	saved := save(t, s, engine.Result{Score: 400, LongestCombo: 5, Attempts: 10, Successes: 5, FastestReaction: 250})
	if saved.New != engine.LongestCombo|engine.FastestReaction || saved.Before.LongestCombo != 4 || saved.After.LongestCombo != 5 {
		t.Errorf("a mixed run gave %+v", saved)
	}
	expectJSON(t, storage.values[ScoresKey], `{"version":1,"games":{"g":
		{"bestScore":500,"longestCombo":5,"furthestRound":2,"bestAccuracy":0.6667,"fastestReactionMs":250}}}`)
}

func TestRunsThatSetNoRecord(t *testing.T) {
	for name, result := range map[string]engine.Result{
		"nothing but the first round": {FurthestRound: 1, Attempts: 20},
		"a guessed reaction":          {FastestReaction: 59},
		"too few attempts":            {Attempts: 3, Successes: 3},
	} {
		s, storage := holding("", "")
		if saved := save(t, s, result); saved.New != 0 || len(storage.values) != 0 {
			t.Errorf("%s: set %b and stored %v", name, saved.New, storage.values)
		}
	}
}

func TestOnlyDeclaredRecordsAreKept(t *testing.T) {
	s, storage := holding("", "")
	def := engine.Definition{Name: "g", Records: engine.FastestReaction}
	if _, err := s.SaveResult(def, engine.Result{Score: 9, LongestCombo: 9, FastestReaction: 60}); err != nil {
		t.Fatal(err)
	}
	expectJSON(t, storage.values[ScoresKey], `{"version":1,"games":{"g":{"fastestReactionMs":60}}}`)
}

func TestAssistedRunsAndUnknownKeysLeaveTheRestAlone(t *testing.T) {
	s, storage := holding(ScoresKey, `{"version":1,"a":[null],"games":{"h":{"b":2},"g":{"bestScore":50,"c":{},"assisted":{"d":"e"}}}}`)
	save(t, s, engine.Result{Score: 900, Assisted: true})
	expectJSON(t, storage.values[ScoresKey],
		`{"version":1,"a":[null],"games":{"h":{"b":2},"g":{"bestScore":50,"c":{},"assisted":{"d":"e","bestScore":900}}}}`)
	if len(storage.values) != 1 {
		t.Errorf("a sound document was set aside: %v", storage.values)
	}
}

func TestTwoTabsBothKeepTheirRecords(t *testing.T) {
	first, storage := holding("", "")
	save(t, first, engine.Result{Score: 1})
	save(t, newStore(storage), engine.Result{Score: 700})
	save(t, first, engine.Result{Score: 5, LongestCombo: 3})
	expectJSON(t, storage.values[ScoresKey], `{"version":1,"games":{"g":{"bestScore":700,"longestCombo":3}}}`)
}

func TestDamagedScoresAreSetAside(t *testing.T) {
	const fresh = `{"version":1,"games":{"g":{"bestScore":10}}}`
	for damaged, want := range map[string]string{
		`{"version":1,"ga`:              fresh,
		``:                              fresh,
		`null`:                          fresh,
		`[1]`:                           fresh,
		`{"version":1,"games":[]}`:      fresh,
		`{"version":1,"games":{"g":7}}`: fresh,
		`{"version":"x","games":{"g":{"bestScore":3}}}`: fresh,
		`{"version":1,"games":{"g":{"bestScore":"99","bestAccuracy":7,"fastestReactionMs":5,"furthestRound":-1,"assisted":0}}}`: fresh,
		`{"version":1,"games":{"g":{"bestScore":1e300,"longestCombo":4},"h":{"bestScore":2,"assisted":{"bestScore":0.5}}}}`:     `{"version":1,"games":{"g":{"bestScore":10,"longestCombo":4},"h":{"bestScore":2,"assisted":{}}}}`,
	} {
		s, storage := holding(ScoresKey, damaged)
		storage.values[ScoresKey+":damaged:1"] = "earlier"
		save(t, s, engine.Result{Score: 10})
		expectJSON(t, storage.values[ScoresKey], want)
		aside, found := storage.values[ScoresKey+":damaged:2"]
		if !found || aside != damaged || storage.values[ScoresKey+":damaged:1"] != "earlier" || len(storage.values) != 3 {
			t.Errorf("%s left %v", damaged, storage.values)
		}
	}
}

func TestDamagedScoresStayIfTheyCannotBeSetAside(t *testing.T) {
	s, storage := holding(ScoresKey, "{oops")
	storage.refusedKey = ScoresKey + ":damaged:1"
	if _, err := s.SaveResult(game, engine.Result{Score: 10}); !errors.Is(err, errRefused) || storage.values[ScoresKey] != "{oops" {
		t.Errorf("error %v, stored %v", err, storage.values)
	}
}

func TestALaterVersionIsLeftUntouched(t *testing.T) {
	const later = `{"version": 2, "games": "elsewhere"}`
	s, storage := holding(ScoresKey, later)
	storage.values[SettingsKey] = later
	_, scoresErr := s.SaveResult(game, engine.Result{Score: 10})
	settingsErr := s.SaveSettings(DefaultSettings(Preferences{MoreContrast: true}))
	if !errors.Is(scoresErr, errLaterVersion) || !errors.Is(settingsErr, errLaterVersion) {
		t.Errorf("errors %v and %v", scoresErr, settingsErr)
	}
	if len(storage.values) != 2 || storage.values[ScoresKey] != later || storage.values[SettingsKey] != later {
		t.Errorf("stored %v", storage.values)
	}
}

func TestRecordsThatCannotBeSavedAreRememberedUntilTheyCan(t *testing.T) {
	for name, storage := range map[string]*memory{"blocked": {getErr: errRefused}, "full": {setErr: errRefused}} {
		storage.values = map[string]string{}
		s := newStore(storage)
		saved, err := s.SaveResult(game, engine.Result{Score: 80})
		if !errors.Is(err, errRefused) || saved.New != engine.BestScore {
			t.Errorf("%s: %+v, error %v", name, saved, err)
		}
		if saved, _ := s.SaveResult(game, engine.Result{Score: 70}); saved.New != 0 {
			t.Errorf("%s: a worse run was a record", name)
		}
		storage.getErr, storage.setErr = nil, nil
		if err := s.Retry(); err != nil || !strings.Contains(storage.values[ScoresKey], `"bestScore":80`) {
			t.Errorf("%s: a retry gave error %v and stored %v", name, err, storage.values)
		}
	}
}
