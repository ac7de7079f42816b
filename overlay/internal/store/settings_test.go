package store

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

func load(t *testing.T, s *Store, preferences Preferences) Settings {
	t.Helper()
	settings, err := s.Settings(preferences)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func saveSettings(t *testing.T, s *Store, settings Settings) {
	t.Helper()
	if err := s.SaveSettings(settings); err != nil {
		t.Fatal(err)
	}
}

func TestStoredSettingsOfVersionOneReadAndWriteBack(t *testing.T) {
	want := Settings{
		Assists: engine.Assists{
			GuideCues: true, TapToStep: true, StickyGuard: true, Speed: 75, Waiting: true, AudioDelay: 120,
			Captions: true, HighContrast: true, NoShake: true, NoFlash: true,
		},
		SelfVoicing: true, SpeechRate: 100, CueVolume: 90, EffectsVolume: 40, Mono: true,
		Touch: TouchOn, Level: engine.Hard,
		Avatar: engine.Avatar{Name: "Zoë 🥊"}.With(engine.TraitBuild, "lean woman").With(engine.TraitSkin, "brown").
			With(engine.TraitHair, "plait").With(engine.TraitHairColor, "pink").With(engine.TraitBeard, "none").
			With(engine.TraitExtra, "earring").With(engine.TraitGloves, "red").With(engine.TraitTrunks, "gold").
			With(engine.TraitTrim, "mint"),
		Keys:       must(must(keymap.DefaultKeys().Set(engine.Jab, "KeyF")).Add(engine.Jab, "Semicolon")),
		Pad:        must(keymap.DefaultPad().Swap(engine.Jab, "Button3")),
		SharedKeys: must(keymap.DefaultSharedKeys().Set(engine.Jab.Second(), "KeyN")),
	}
	s, _ := holding(SettingsKey, sample(t, "settings-v1.json"))
	if got := load(t, s, Preferences{}); !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v\nwant %+v", got, want)
	}

	s, storage := holding("", "")
	saveSettings(t, s, want)
	if got := load(t, newStore(storage), Preferences{}); !reflect.DeepEqual(got, want) {
		t.Errorf("read back %+v\nwant %+v", got, want)
	}
}

func TestSpeechSettingsAreKeptAndABadOneCostsOnlyItself(t *testing.T) {
	s, _ := holding(SettingsKey, `{"version":1,"fewerGuides":true,"terse":true,"speechRate":180,"voice":"Ann"}`)
	if got := load(t, s, Preferences{}); !got.FewerGuides || !got.Terse || got.SpeechRate != 180 || got.Voice != "Ann" {
		t.Errorf("read %+v", got)
	}
	s, _ = holding(SettingsKey, `{"version":1,"terse":true,"speechRate":5000,"voice":7}`)
	if got := load(t, s, Preferences{}); !got.Terse || got.SpeechRate != 100 || got.Voice != "" {
		t.Errorf("read %+v", got)
	}
}

func TestPreferencesApplyUntilThePlayerChooses(t *testing.T) {
	both := Preferences{ReducedMotion: true, MoreContrast: true}
	s, storage := holding("", "")
	settings := load(t, s, both)
	if !settings.NoShake || !settings.NoFlash || !settings.HighContrast {
		t.Fatalf("preferences were ignored: %+v", settings.Assists)
	}
	settings.NoShake = false
	saveSettings(t, s, settings)
	expectJSON(t, storage.values[SettingsKey], `{"version":1,"noShake":false}`)
	if load(t, s, both).NoShake || load(t, s, Preferences{}).NoFlash {
		t.Error("a choice should outlast the preference, and only a choice")
	}
}

func TestASitesSettingsApplyUntilThePlayerChooses(t *testing.T) {
	school := Preferences{Site: object{"difficulty": "easy", "guideCues": true, "captions": true}}
	s, storage := holding(SettingsKey, `{"version":1,"mono":true,"language":"es"}`)
	settings := load(t, s, school)
	if settings.Level != engine.Easy || !settings.GuideCues || !settings.Mono {
		t.Fatalf("the player starts with %+v", settings)
	}
	settings.Level, settings.GuideCues = engine.Medium, false // which are the usual ones
	saveSettings(t, s, settings)
	expectJSON(t, storage.values[SettingsKey],
		`{"version":1,"mono":true,"language":"es","difficulty":"medium","guideCues":false}`)
	if again := load(t, s, school); again.Level != engine.Medium || again.GuideCues || !again.Captions {
		t.Errorf("the player comes back to %+v", again)
	}
}

func TestSettingsOfAnotherTabAndUnknownKeysSurvive(t *testing.T) {
	s, storage := holding("", "")
	settings := load(t, s, Preferences{})
	storage.values[SettingsKey] = `{"version":1,"mono":true,"later":[1],"keys":{"taunt":["KeyT"]}}`
	settings.Keys, _ = settings.Keys.Set(engine.Jab, "KeyF")
	saveSettings(t, s, settings)

	value, _ := goJSON{}.Decode(storage.values[SettingsKey])
	stored := value.(object)
	if keys := stored["keys"].(object); stored["mono"] != true || stored["later"] == nil || keys["taunt"] == nil || keys["jab"] == nil {
		t.Errorf("stored %v", stored)
	}
}

func TestDamagedSettingsKeepWhatIsValid(t *testing.T) {
	const damaged = `{"version":1,"captions":true,"speed":3,"mono":"yes","touch":{},"difficulty":"brutal",
		"keys":{"jab":["Tab","KeyF",4],"hook":[],"cross":"KeyX"},"pad":{"jab":["Button0"]}}`
	s, storage := holding(SettingsKey, damaged)
	want := DefaultSettings(Preferences{})
	want.Captions = true
	want.Keys = must(want.Keys.Set(engine.Jab, "KeyF"))
	if got := load(t, s, Preferences{}); !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v\nwant %+v", got, want)
	}

	want.Mono = true
	saveSettings(t, s, want)
	if got := load(t, s, Preferences{}); !reflect.DeepEqual(got, want) {
		t.Errorf("read back %+v\nwant %+v", got, want)
	}
	if storage.values[SettingsKey+":damaged:1"] != damaged || len(storage.values) != 2 {
		t.Errorf("stored %v", storage.values)
	}
}

func TestADamagedPartOfTheBoxerCostsOnlyItself(t *testing.T) {
	redGloves := engine.Avatar{}.With(engine.TraitGloves, "red")
	for boxer, want := range map[string]engine.Avatar{
		`{"name":"Far too long to be a name","gloves":"red"}`: redGloves,
		`{"name":["Al"],"hair":null,"gloves":"red"}`:          redGloves,
		`{"name":"Al","skin":7}`:                              {Name: "Al"},
		`"Al"`:                                                {},
	} {
		damaged := `{"version":1,"mono":true,"boxer":` + boxer + `}`
		s, storage := holding(SettingsKey, damaged)
		if got := load(t, s, Preferences{}); got.Avatar != want || !got.Mono {
			t.Errorf("%s was read as %+v, with mono %v", boxer, got.Avatar, got.Mono)
		}
		if storage.values[SettingsKey+":damaged:1"] != damaged {
			t.Errorf("%s was not set aside", boxer)
		}
	}
}

func TestStoredNamesOpenAsAReaderSeesThem(t *testing.T) {
	for stored, want := range map[string]string{
		"สมศักดิ์ ศรีสวัสดิ์":              "สมศักดิ์ ศรีสวัสดิ์",
		"e" + strings.Repeat("\u0301", 13): "e" + strings.Repeat("\u0301", 13),
		"\u200b\u3164":                     "",
	} {
		s, storage := holding(SettingsKey, `{"version":1,"boxer":{"name":"`+stored+`"}}`)
		if got := load(t, s, Preferences{}).Avatar.Name; got != want || len(storage.values) != 1 {
			t.Errorf("%q was read as %q, and storage holds %q", stored, got, storage.values)
		}
	}
}

func TestUnsavedSettingsLastForTheVisit(t *testing.T) {
	s := newStore(&memory{getErr: errRefused})
	settings, _ := s.Settings(Preferences{})
	settings.Speed = 50
	if err := s.SaveSettings(settings); !errors.Is(err, errRefused) {
		t.Errorf("error %v", err)
	}
	if again, _ := s.Settings(Preferences{}); again.Speed != 50 {
		t.Errorf("speed is %d", again.Speed)
	}
}

func TestDefaultBindingsAreCompleteAndAllowed(t *testing.T) {
	if got := keymap.DefaultKeys().Actions(); !slices.Equal(got, engine.Actions()) {
		t.Errorf("keys cover %v", got)
	}
	if got := keymap.DefaultPad().Actions(); len(got) != len(engine.Actions())-1 || slices.Contains(got, engine.Start) {
		t.Errorf("the pad covers %v", got)
	}
	for _, bindings := range []keymap.Bindings{keymap.DefaultKeys(), keymap.DefaultPad()} {
		if !bindings.Load(bindings.Stored()) {
			t.Errorf("the defaults are not valid: %v", bindings)
		}
	}
}

func must(bindings keymap.Bindings, err error) keymap.Bindings {
	if err != nil {
		panic(err)
	}
	return bindings
}
