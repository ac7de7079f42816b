package store

import (
	"maps"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func retry(t *testing.T, s *Store) {
	t.Helper()
	if err := s.Retry(); err != nil {
		t.Fatal(err)
	}
}

// collide has two tabs write from copies of one storage, so that the second
// overwrites the first unseen. Then one of them, the other having closed,
// hears of it as a browser would tell it.
func collide(t *testing.T, key, stored string, firstSurvives bool, writeFirst, writeSecond func(*Store)) *memory {
	t.Helper()
	first, storage := holding(key, stored)
	second, lagging := holding(key, stored)
	writeFirst(first)
	writeSecond(second)
	firstText, secondText := storage.values[key], lagging.values[key]
	maps.Copy(storage.values, lagging.values)
	lagging.values = storage.values

	survivor, old, next := second, stored, firstText
	if firstSurvives {
		survivor, old, next = first, firstText, secondText
	}
	if err := survivor.Reconcile(key, old, next); err != nil {
		t.Fatal(err)
	}
	retry(t, survivor)
	return storage
}

func TestEitherTabMendsRecordsThatCollide(t *testing.T) {
	for _, firstSurvives := range []bool{true, false} {
		for _, saveFirst := range []func(*Store){
			func(s *Store) { save(t, s, engine.Result{Score: 300, LongestCombo: 2}) },
			func(s *Store) { saveProgress(t, s, engine.Result{Score: 300, LongestCombo: 2}) },
		} {
			storage := collide(t, ScoresKey, scoredHundred, firstSurvives, saveFirst,
				func(s *Store) { save(t, s, engine.Result{Score: 200, LongestCombo: 5}) })
			expectRecords(t, storage, "g", Records{Bests: Bests{Score: 300, LongestCombo: 5}})
		}
	}
}

func clearAll(t *testing.T, s *Store) {
	t.Helper()
	if _, err := s.Clear(); err != nil {
		t.Fatal(err)
	}
}

func TestASaveThatCollidesWithAClearingDoesNotUndoIt(t *testing.T) {
	storage := collide(t, ScoresKey, scoredHundred, false,
		func(s *Store) { clearAll(t, s) },
		func(s *Store) { save(t, s, engine.Result{LongestCombo: 5}) })
	expectRecords(t, storage, "g", Records{Bests: Bests{LongestCombo: 5}})
}

func TestAnOpenTabDoesNotBringBackClearedRecords(t *testing.T) {
	for name, clearThem := range map[string]func(*memory){
		"by the browser": func(storage *memory) { clear(storage.values) },
		"in another tab, which plays on before this one hears": func(storage *memory) {
			other := newStore(storage)
			clearAll(t, other)
			other.SaveResult(engine.Definition{Name: "h", Records: everyRecord}, engine.Result{Score: 1})
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, storage := holding(ScoresKey, scoredHundred)
			save(t, s, engine.Result{Score: 200})
			saveProgress(t, s, engine.Result{Score: 300})
			clearThem(storage)
			retry(t, s)
			saveProgress(t, s, engine.Result{Score: 300})
			expectRecords(t, storage, "g", Records{})
			save(t, s, engine.Result{Score: 5})
			expectRecords(t, storage, "g", Records{Bests: Bests{Score: 5}})
		})
	}
}

func TestSettingsThatCollideAreMerged(t *testing.T) {
	choose := func(change func(*Settings)) func(*Store) {
		return func(s *Store) {
			settings := load(t, s, Preferences{})
			change(&settings)
			saveSettings(t, s, settings)
		}
	}
	storage := collide(t, SettingsKey, `{"version":1,"mono":true,"speed":90}`, false,
		choose(func(s *Settings) { s.Mono, s.Captions, s.Speed = false, true, 50 }),
		choose(func(s *Settings) { s.Waiting, s.Speed = true, 75 }))
	expectJSON(t, storage.values[SettingsKey], `{"version":1,"mono":false,"captions":true,"waiting":true,"speed":75}`)
}

func TestAChangeThatWasSeenAndUndoneIsNotMadeAgain(t *testing.T) {
	const old, theirs = `{"mono":false,"version":1}`, `{"mono":true,"version":1}`
	s, storage := holding(SettingsKey, theirs)
	settings := load(t, s, Preferences{})
	settings.Mono = false
	saveSettings(t, s, settings)
	if err := s.Reconcile(SettingsKey, old, theirs); err != nil {
		t.Fatal(err)
	}
	expectJSON(t, storage.values[SettingsKey], old)
}

func TestAPausedRunDoesNotFillTheRecordsThatWereCleared(t *testing.T) {
	s, storage := holding(ScoresKey, scoredHundred)
	saveProgress(t, s, engine.Result{Score: 50})
	clearAll(t, newStore(storage))
	retry(t, s)
	expectRecords(t, storage, "g", Records{})
}
