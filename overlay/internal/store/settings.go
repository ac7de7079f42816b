package store

import (
	"maps"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// The limits of the settings that are numbers. Volumes run from 0 to 100.
const (
	slowestSpeed      engine.Percent = 25
	LongestAudioDelay engine.Millis  = 700
	slowestSpeech     engine.Percent = 50
	fastestSpeech     engine.Percent = 300
)

// Settings are everything that a player can choose. A copy is independent of
// its original.
type Settings struct {
	engine.Assists
	Own OwnChoices

	SelfVoicing   bool // speak through the browser, not a screen reader
	SpeechRate    engine.Percent
	Voice         string // the name of one of the browser's, or empty for its usual one
	CueVolume     engine.Percent
	EffectsVolume engine.Percent
	CrowdVolume   engine.Percent
	Mono          bool
	Rumble        bool
	Touch         TouchMode
	Gestures      bool         // the whole of a touch screen is the controls
	Level         engine.Level // the difficulty last chosen
	Avatar        engine.Avatar

	Keys       keymap.Bindings
	Pad        keymap.Bindings
	SharedKeys keymap.Bindings // for two players at one keyboard
	OtherPads  keymap.OtherPads
}

// OwnChoices are the parts of playing by ear that the player turned on one by
// one, which stay on when its switch is turned off.
type OwnChoices struct{ GuideCues, TapToStep, StickyGuard bool }

// TouchMode says when touch controls are shown.
type TouchMode string

// The touch modes.
const (
	TouchAuto TouchMode = "auto" // on a touch screen
	TouchOn   TouchMode = "on"
	TouchOff  TouchMode = "off"
)

// Preferences hold until the player chooses: what they have asked of their
// browser or system, and what the site starts them with.
type Preferences struct {
	ReducedMotion bool
	MoreContrast  bool
	Site          map[string]any // settings, in their stored form
}

// DefaultSettings returns the settings of a player who has chosen nothing.
func DefaultSettings(preferences Preferences) Settings {
	return Settings{
		Assists: engine.Assists{
			Speed:        100,
			HighContrast: preferences.MoreContrast,
			NoShake:      preferences.ReducedMotion,
			NoFlash:      preferences.ReducedMotion,
		},
		SpeechRate:    100,
		CueVolume:     100,
		EffectsVolume: 80,
		CrowdVolume:   60,
		Rumble:        true,
		Touch:         TouchAuto,
		Keys:          keymap.DefaultKeys(),
		Pad:           keymap.DefaultPad(),
		SharedKeys:    keymap.DefaultSharedKeys(),
	}
}

// Settings reads the player's choices afresh, over the defaults. With an
// error, which means that changes cannot be saved, they are still usable.
func (s *Store) Settings(preferences Preferences) (Settings, error) {
	document, err := s.read(SettingsKey, s.repairSettings)
	maps.Copy(document, s.unsavedSettings)
	settings := DefaultSettings(preferences)
	for name, field := range settings.fields(s.split) {
		field.load(preferences.Site[name])
		field.load(document[name])
	}
	s.settings = settings
	return settings, err
}

// SaveSettings writes the settings that differ from those last read or saved.
// The rest go on following the defaults, or another tab's choices.
func (s *Store) SaveSettings(settings Settings) error {
	before := s.settings.fields(s.split)
	for name, field := range settings.fields(s.split) {
		if value := field.stored(); s.codec.Encode(value) != s.codec.Encode(before[name].stored()) {
			s.unsavedSettings[name] = value
		}
	}
	s.settings = settings
	return s.writeSettings()
}

func (s *Store) writeSettings() error {
	if len(s.unsavedSettings) == 0 {
		return nil
	}
	document, err := s.read(SettingsKey, s.repairSettings)
	if err != nil {
		return err
	}
	for name, value := range s.unsavedSettings {
		if members, nested := value.(object); nested {
			maps.Copy(child(document, name), members) // unknown actions survive
		} else {
			document[name] = value
		}
	}
	if err := s.write(SettingsKey, document); err != nil {
		return err
	}
	clear(s.unsavedSettings)
	return nil
}
