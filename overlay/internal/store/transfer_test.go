package store

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

const kept = `{"version":1,"mine":1,"games":{
	"g":{"bestScore":500,"longestCombo":4,"fastestReactionMs":300,"note":"ours","assisted":{"bestScore":50}}}}`

func mustImport(t *testing.T, s *Store, text string) Imported {
	t.Helper()
	imported, err := s.Import(text)
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func mustExport(t *testing.T, s *Store) string {
	t.Helper()
	file, err := s.Export()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAnImportTakesOnlyImprovementsAndLosesNothing(t *testing.T) {
	s, storage := holding(ScoresKey, kept)
	const file = `{"version":1,"theirs":[1],"games":{
		"g":{"bestScore":400,"longestCombo":9,"fastestReactionMs":350,"note":"theirs","assisted":{"bestScore":70,"stars":2}},
		"unheard-of":{"furthestRound":3,"stars":5}}}`
	want := Imported{Extras: true, Changes: []Change{{
		Game:   "g",
		Before: Records{Bests{Score: 500, LongestCombo: 4, FastestReaction: 300}, Bests{Score: 50}},
		After:  Records{Bests{Score: 500, LongestCombo: 9, FastestReaction: 300}, Bests{Score: 70}},
	}, {Game: "unheard-of", After: Records{Bests: Bests{FurthestRound: 3}}}}}
	if got := mustImport(t, s, file); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	expectJSON(t, storage.values[ScoresKey], `{"version":1,"mine":1,"theirs":[1],"games":{
		"g":{"bestScore":500,"longestCombo":9,"fastestReactionMs":300,"note":"ours","assisted":{"bestScore":70,"stars":2}},
		"unheard-of":{"furthestRound":3,"stars":5}}}`)

	storage.setErr = errRefused // a second time, there must be nothing to write
	if again := mustImport(t, s, file); !reflect.DeepEqual(again, Imported{}) {
		t.Errorf("a second import changed %+v", again)
	}
}

func TestAnExportMovesEverythingToAnotherBrowser(t *testing.T) {
	for _, stored := range []string{kept, sample(t, "scores-v1.json")} {
		from, _ := holding(ScoresKey, stored)
		to, storage := holding("", "")
		imported := mustImport(t, to, mustExport(t, from))
		expectJSON(t, storage.values[ScoresKey], stored)
		if imported.Extras != (stored == kept) {
			t.Errorf("Extras is %v for %s", imported.Extras, stored)
		}
	}
	empty, _ := holding("", "")
	expectJSON(t, mustExport(t, empty), `{"version":1,"games":{}}`)
}

func TestAnExportOfVersionOneStillImports(t *testing.T) {
	s, _ := holding("", "")
	mustImport(t, s, sample(t, "export-v1.json"))
	want := map[string]Records{
		"glass-jaw":  {Bests: Bests{Score: 2600, LongestCombo: 3, FurthestRound: 2, Accuracy: 0.6154}, Assisted: Bests{Score: 3100}},
		"quick-draw": {Bests: Bests{Score: 880, FastestReaction: 212}},
	}
	if got, err := s.AllRecords(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v, error %v\nwant %+v", got, err, want)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	entry := func(members string) string { return `{"version":1,"games":{"a":{"bestScore":9},"g":` + members + `}}` }
	for file, cause := range map[string]string{
		" \r\n":                             "empty",
		`{"version":1,"games":{`:            "cut short or damaged",
		"game,score\nneon-boxer,7":          "not a file of records",
		"\x89PNG" + strings.Repeat("[", 99): "not a file of records",
		"My records: " + kept:               "other text before the records",
		`{\rtf1 hello}`:                     "not a file of records",
		`[{"version":1}]`:                   "not a file of records",
		`null`:                              "not a file of records",
		`{"version":1,"captions":true}`:     "not a file of records",
		`{"version":2,"records":[]}`:        "later version of the arcade wrote it, in format 2",
		`{"games":{}}`:                      `"version" must be the number 1`,
		`{"version":"1","games":{}}`:        `"version" must be the number 1`,
		`{"version":1,"games":[]}`:          "games must be an object, not []",

		entry(`7`):                             "games.g must be an object, not 7",
		entry(`{"bestScore":"900"}`):           `games.g.bestScore must be a whole number, 0 or more, not "900"`,
		entry(`{"longestCombo":1e300}`):        "games.g.longestCombo must be a whole number",
		entry(`{"bestAccuracy":82}`):           "from 0 to 1, not 82",
		entry(`{"fastestReactionMs":59}`):      "60 or more, not 59",
		entry(`{"assisted":{"bestScore":-1}}`): "games.g.assisted.bestScore",

		entry(`"` + strings.Repeat("é", 999) + `"`):  "éé…",
		entry(`"\"` + strings.Repeat("[", 99) + `"`): "must be an object",
		entry(`"\\","x":` + strings.Repeat("[", 99)): "nested",
	} {
		s, storage := holding(ScoresKey, kept)
		if _, err := s.Import(file); err == nil || !strings.Contains(new(text.Door).Say(err.Error()), cause) {
			t.Errorf("%.70s: got %v, want %q", file, err, cause)
		}
		if len(storage.values) != 1 || storage.values[ScoresKey] != kept {
			t.Errorf("%.70s: storage became %v", file, storage.values)
		}
	}
}

func TestAnImportOrClearThatCannotBeSavedChangesNothing(t *testing.T) {
	s, storage := holding(ScoresKey, kept)
	storage.setErr = errRefused
	_, importErr := s.Import(sample(t, "scores-v1.json"))
	_, clearErr := s.Clear()
	if !errors.Is(importErr, errRefused) || !errors.Is(clearErr, errRefused) {
		t.Errorf("the errors are %v and %v", importErr, clearErr)
	}
	expectJSON(t, mustExport(t, s), kept)
}

func TestWhatALaterReleaseStoredIsNeitherChangedNorExported(t *testing.T) {
	const later = `{"version": 2, "records": []}`
	s, storage := holding(ScoresKey, later)
	_, importErr := s.Import(kept)
	_, clearErr := s.Clear()
	if !errors.Is(importErr, errLaterVersion) || !errors.Is(clearErr, errLaterVersion) {
		t.Errorf("the errors are %v and %v", importErr, clearErr)
	}
	if file, err := s.Export(); err == nil || !strings.Contains(err.Error(), "later version") || storage.values[ScoresKey] != later {
		t.Errorf("exported %s from %v, with the error %v", file, storage.values, err)
	}
}

func TestUnsavedRecordsAreListedAndExported(t *testing.T) {
	s, storage := holding("", "")
	storage.getErr = errRefused
	s.SaveResult(game, engine.Result{Score: 5})
	expectJSON(t, mustExport(t, s), `{"version":1,"games":{"g":{"bestScore":5}}}`)
	if all, _ := s.AllRecords(); all["g"].Score != 5 {
		t.Errorf("the records are %+v", all)
	}
}

func TestUndoingAClearKeepsWhatWasSetSince(t *testing.T) {
	s, storage := holding(ScoresKey, kept)
	backup, err := s.Clear()
	if err != nil {
		t.Fatal(err)
	}
	expectJSON(t, storage.values[ScoresKey], `{"version":1,"mine":1,"games":{}}`)
	save(t, s, engine.Result{Score: 600})
	mustImport(t, s, backup)
	expectJSON(t, storage.values[ScoresKey], strings.Replace(kept, "500", "600", 1))
}
