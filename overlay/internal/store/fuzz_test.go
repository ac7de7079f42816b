package store

import (
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// recordPlace says which record of which game.
type recordPlace struct {
	game, name string
	assisted   bool
}

// validRecords finds the records in a text by the documented format, with no
// help from the code under test.
func validRecords(text string) map[recordPlace]float64 {
	found := map[recordPlace]float64{}
	value, err := goJSON{}.Decode(text)
	document, _ := value.(object)
	if version, _ := document["version"].(float64); err != nil || version > 1 || nesting(text) > deepestNesting {
		return found
	}
	games, _ := document["games"].(object)
	for game := range games {
		entry, _ := games[game].(object)
		assisted, _ := entry["assisted"].(object)
		for isAssisted, members := range map[bool]object{false: entry, true: assisted} {
			for name, least := range map[string]float64{"bestScore": 1, "longestCombo": 1, "furthestRound": 1, "fastestReactionMs": 60} {
				if n, _ := members[name].(float64); n >= least && n <= 1<<53 && n == math.Floor(n) {
					found[recordPlace{game, name, isAssisted}] = n
				}
			}
			if n, _ := members["bestAccuracy"].(float64); n > 0 && n <= 1 {
				found[recordPlace{game, "bestAccuracy", isAssisted}] = n
			}
		}
	}
	return found
}

// expectBestOf checks that a text has the best of each record in others, and no more.
func expectBestOf(t *testing.T, text string, others ...string) {
	t.Helper()
	want := map[recordPlace]float64{}
	for _, other := range others {
		for place, n := range validRecords(other) {
			if best, set := want[place]; !set || (n < best) == (place.name == "fastestReactionMs") {
				want[place] = n
			}
		}
	}
	if got := validRecords(text); !maps.Equal(got, want) {
		t.Errorf("the records are %v\nwant %v", got, want)
	}
}

// hasEveryMember reports whether every member of before, at any depth, has a
// namesake in after.
func hasEveryMember(after, before any) bool {
	members, _ := before.(object)
	kept, _ := after.(object)
	for name, value := range members {
		if own, present := kept[name]; !present || !hasEveryMember(own, value) {
			return false
		}
	}
	return true
}

// expectNothingLost checks that what was under a key has been set aside once,
// or else is still there, member for member.
func expectNothingLost(t *testing.T, storage *memory, key, original string) {
	t.Helper()
	if aside, setAside := storage.values[key+":damaged:1"]; setAside {
		if aside != original || len(storage.values) != 2 {
			t.Errorf("storage holds %q", storage.values)
		}
		return
	}
	before, err := goJSON{}.Decode(original)
	after, _ := goJSON{}.Decode(storage.values[key])
	if err != nil || !isObject(before) || !hasEveryMember(after, before) {
		t.Errorf("it became %s, and nothing was set aside", storage.values[key])
	}
}

func addSeeds(f *testing.F, texts ...string) {
	deep := `{"version":1,"games":{},"x":` + strings.Repeat("[", 70) + strings.Repeat("]", 70) + "}"
	for _, text := range append(texts, "", "null", "[]", `{"version":1,`, `{"version":2}`, `{"version":"1"}`, deep) {
		f.Add(text)
	}
}

func addScoreSeeds(f *testing.F) {
	addSeeds(f, kept, sample(f, "scores-v1.json"), sample(f, "export-v1.json"),
		`{"games":{"g":{"bestScore":-1,"longestCombo":2.5,"furthestRound":3,"bestAccuracy":1.5,"fastestReactionMs":59},"h":7}}`,
		`{"version":1,"games":{"":{"bestScore":9007199254740992,"assisted":[]},"g":{"assisted":{"bestAccuracy":1e-9}}}}`,
		`{"version":1,"games":{"g":{"bestScore":0,"fastestReactionMs":60,"assisted":{"bestScore":51,"note":{}}}}}`)
}

func FuzzStoredScores(f *testing.F) {
	addScoreSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		s, storage := holding(ScoresKey, text)
		_, err := s.SaveResult(game, engine.Result{Score: 100})
		if errors.Is(err, errLaterVersion) {
			if len(storage.values) != 1 || storage.values[ScoresKey] != text {
				t.Errorf("a later version's value became %q", storage.values)
			}
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		const run = `{"games":{"g":{"bestScore":100}}}`
		expectBestOf(t, storage.values[ScoresKey], text, run)
		expectNothingLost(t, storage, ScoresKey, text)

		backup, err := s.Clear()
		if err != nil {
			t.Fatal(err)
		}
		mustImport(t, s, backup)
		expectBestOf(t, storage.values[ScoresKey], text, run)
	})
}

func FuzzImport(f *testing.F) {
	addScoreSeeds(f)
	f.Fuzz(func(t *testing.T, file string) {
		s, storage := holding(ScoresKey, kept)
		if _, err := s.Import(file); err != nil {
			if len(storage.values) != 1 || storage.values[ScoresKey] != kept {
				t.Errorf("after the refusal %q, storage holds %q", err, storage.values)
			}
			return
		}
		expectBestOf(t, storage.values[ScoresKey], kept, file)
		if again := mustImport(t, s, file); !reflect.DeepEqual(again, Imported{}) || len(storage.values) != 1 {
			t.Errorf("a second import changed %+v, and storage holds %q", again, storage.values)
		}
		expectNothingLost(t, storage, ScoresKey, kept)
	})
}

func FuzzStoredSettings(f *testing.F) {
	addSeeds(f, sample(f, "settings-v1.json"),
		`{"version":1,"speed":24,"cueVolume":1e3,"mono":"yes","touch":"off","difficulty":"brutal","later":{"a":1}}`,
		`{"version":1,"keys":{"jab":["KeyK"],"cross":["Tab","KeyQ",7],"later":["KeyZ"]},"pad":{"jab":[]},"sharedKeys":null}`,
		`{"version":1,"keys":{"jab":["KeyK"],"cross":["KeyJ"],"later":["KeyZ"]},"pad":{"jab":["Button16"]}}`,
		`{"version":1,"otherPads":{"a":{"jab":["HatUp9","KeyJ"],"hook":["AxisPlus1"]},"b":{"jab":["RawButton1"],"hook":["RawButton1"]},"c":[]}}`,
		`{"version":1,"boxer":{"name":" a\u202e  b ","skin":7,"later":"kept"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		s, storage := holding(SettingsKey, text)
		settings, readErr := s.Settings(Preferences{})
		expectPlayable(t, settings)

		settings.Mono = !settings.Mono
		settings.Keys, _ = settings.Keys.Swap(engine.Jab, "KeyL")
		if err := s.SaveSettings(settings); !errors.Is(err, readErr) {
			t.Fatalf("reading gave the error %v, and saving %v", readErr, err)
		}
		if readErr == nil {
			s = newStore(storage)
		} else if storage.values[SettingsKey] != text {
			t.Errorf("a later version's value became %s", storage.values[SettingsKey])
		}
		if got, _ := s.Settings(Preferences{}); !reflect.DeepEqual(got, settings) {
			t.Errorf("read back %+v\nwant %+v", got, settings)
		}
		expectNothingLost(t, storage, SettingsKey, text)
	})
}

func expectPlayable(t *testing.T, settings Settings) {
	t.Helper()
	for _, bindings := range []keymap.Bindings{settings.Keys, settings.Pad, settings.SharedKeys} {
		for _, action := range bindings.Actions() {
			if len(bindings.Inputs(action)) == 0 {
				t.Errorf("%v has no input", action)
			}
			for _, input := range bindings.Inputs(action) {
				if _, err := bindings.Set(action, input); err != nil || bindings.Action(input) != action {
					t.Errorf("%v has %q: %v", action, input, err)
				}
			}
		}
	}
	volumes := []engine.Percent{settings.CueVolume, settings.EffectsVolume, settings.CrowdVolume}
	if slices.Min(volumes) < 0 || slices.Max(volumes) > 100 || settings.Speed < 25 || settings.Speed > 100 {
		t.Errorf("out of range: %+v", settings)
	}
}
