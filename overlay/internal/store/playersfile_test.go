package store

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func (b browser) export() string {
	b.t.Helper()
	file, err := b.Export(b.all())
	b.must(Undo{}, err)
	return file
}

func (b browser) take(file string) []Arrival {
	b.t.Helper()
	arrivals, undo, err := b.Import(file)
	b.must(undo, err)
	return arrivals
}

func TestAFileOfPlayersOfVersionOneImportsWhole(t *testing.T) {
	b, file := newBrowser(t), sample(t, "players-v1.json")
	b.take(file)
	b.expectNames("Zoë", "=1+1")
	expectJSON(t, b.export(), file)

	before := maps.Clone(b.values)
	b.take(file)
	if !maps.Equal(b.values, before) {
		t.Errorf("a second import left %q", b.values)
	}
}

func TestAnExportMovesAllThatOnePlayerStored(t *testing.T) {
	from, to := released(t), newBrowser(t)
	to.take(from.export())
	for _, key := range []string{ScoresKey, SettingsKey, dailyKey} {
		expectJSON(t, to.values[key], from.values[key])
	}
}

func TestAStrangerOfTheSameNameIsKeptApart(t *testing.T) {
	b := released(t)
	b.join("zoë")
	before := b.values[ScoresKey]
	b.take(sample(t, "players-v1.json"))
	b.expectNames("", "zoë", "Zoë 2", "=1+1")
	expectJSON(t, b.values[ScoresKey], before)
}

func TestAPlayerWhoComesBackKeepsTheCareerThatWasPlayedLast(t *testing.T) {
	home, school := newBrowser(t), newBrowser(t)
	play := func(b browser, when string, score, day int) {
		s := b.tab()
		save(t, s, engine.Result{Score: score})
		s.SaveRun(played(engine.Result{Score: score}), when)
		s.SaveDocument("diary", object{"day": day})
	}
	play(home, "2027-01-01T10:00:00", 50, 1)
	stale := home.export()
	school.take(stale)
	play(home, "2027-01-02T10:00:00", 90, 2)
	play(school, "2027-01-03T10:00:00", 70, 3)

	for _, step := range []struct {
		file string
		how  Arriving
	}{{school.export(), Updated}, {stale, Ahead}} {
		how := home.take(step.file)[0].How
		diary, _ := home.tab().Document("diary")
		records, _ := home.tab().Records("g")
		runs, _ := home.tab().History()
		if how != step.how || diary["day"] != 3.0 || records.Score != 90 || len(runs) != 3 || len(home.all()) != 1 {
			t.Errorf("arrived as %v, with %v, %+v and %+v", how, diary, records, runs)
		}
	}
}

// A career can move on with no run, and clearing the records empties the history.
func TestEachDocumentThatIsFurtherOnStandsWhateverTheHistorySays(t *testing.T) {
	home, school := newBrowser(t), newBrowser(t)
	home.tab().SaveDocument("diary", object{"day": 1})
	home.tab().SaveDocument("notes", object{"page": 1})
	school.take(home.export())
	home.tab().SaveDocument("diary", object{"day": 2})
	for range 2 { // a save that changes nothing is no progress
		school.tab().SaveDocument("diary", object{"day": 1})
	}
	school.tab().SaveDocument("notes", object{"page": 2})
	school.tab().SaveRun(played(engine.Result{Score: 1}), "2027-01-01T10:00:00")

	fromHome, fromSchool := home.export(), school.export()
	home.take(fromSchool)
	school.take(fromHome)
	for _, b := range []browser{home, school} {
		expectJSON(t, b.values[DocumentsKey],
			`{"version":1,"diary":{"version":1,"revision":2,"day":2},"notes":{"version":1,"revision":2,"page":2}}`)
	}
}

func TestAnExportOfRecordsGoesToWhoeverIsPlaying(t *testing.T) {
	b := newBrowser(t)
	ana := b.join("Ana")
	arrival := b.take(sample(t, "export-v1.json"))[0]
	records, _ := b.tab().Records("glass-jaw")
	if arrival.How != RecordsOnly || arrival.Player != ana || records.Score != 2600 {
		t.Errorf("arrived as %+v, with %+v", arrival, records)
	}
}

func TestABadFileOfPlayersIsRefusedWholeWithItsCause(t *testing.T) {
	good := sample(t, "players-v1.json")
	with := func(old, next string) string { return strings.Replace(good, old, next, 1) }
	nobody := `{"name":"","records":{"version":1,"games":{}}}`
	deep := strings.Repeat("[", deepestNesting-1) + strings.Repeat("]", deepestNesting-1)
	for file, cause := range map[string]string{
		good[:200]:                                  "cut short",
		`{"version":1,"players":{}}`:                "no list of players",
		`{"version":2,"players":[]}`:                "later version",
		with(`"=1+1"`, `7`):                         "in player 2 of the file, the name must be a text",
		with(`"Zoë"`, `"Zoë of the long name"`):     "up to 14 characters",
		with(`"games": {}, `, ``):                   "the records are missing",
		with(`880}`, `"880"}`):                      "games.quick-draw.assisted.bestScore must be",
		with(`2027-01-30T`, `30/01/2027 `):          "30/01/2027 09:15:00 quick-draw",
		with(`"score": 5200`, `"score": -1`):        "“daily” has a value",
		with(`true,`, `"yes",`):                     "“settings” has a value",
		with(`true, "version": 1`, `1,"version":2`): "later version of the arcade wrote its “settings”",
		with(`"day": 2`, `"day":`+deep):             "nested",

		with(`"players": [`, `"players": [`+strings.Repeat(nobody+",", MostPlayers-2)): "room for only 40",
	} {
		b := released(t)
		before := maps.Clone(b.values)
		if _, _, err := b.Import(file); err == nil || !strings.Contains(new(text.Door).Say(err.Error()), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if !maps.Equal(b.values, before) {
			t.Errorf("%s: storage became %q", cause, b.values)
		}
	}
	if _, err := newBrowser(t).tab().Import(good); err == nil || !strings.Contains(err.Error(), "Players page") {
		t.Errorf("the records page says %v", err)
	}
}

func TestWithStorageFullAnImportChangesNothingAndAnExportWorks(t *testing.T) {
	b := released(t)
	before := maps.Clone(b.values)
	b.refusedKey = RosterKey // the last to be written
	if _, _, err := b.Import(sample(t, "players-v1.json")); !errors.Is(err, errRefused) {
		t.Errorf("importing gave %v", err)
	}
	if file := b.export(); !maps.Equal(b.values, before) || !strings.Contains(file, "bestScore") {
		t.Errorf("exported %s from %q", file, b.values)
	}
}

func FuzzImportPlayers(f *testing.F) {
	addSeeds(f, sample(f, "players-v1.json"), sample(f, "export-v1.json"))
	f.Fuzz(func(t *testing.T, file string) {
		b := released(t)
		before := maps.Clone(b.values)
		if _, undo, err := b.Import(file); err == nil {
			newBrowser(t).take(b.export())
			b.must(Undo{}, b.Undo(undo))
		}
		b.expectNames("")
		b.expectKept(before)
	})
}
