package store

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
)

// A field ties one setting to its stored form.
type field struct {
	stored func() any
	load   func(value any) (valid bool) // takes as much as is valid
}

// fields is the stored format: every setting, by its name there.
func (s *Settings) fields(split engine.Segmenter) map[string]field {
	return map[string]field{
		"guideCues":     switchField(&s.GuideCues),
		"tapToStep":     switchField(&s.TapToStep),
		"stickyGuard":   switchField(&s.StickyGuard),
		"speed":         numberField(&s.Speed, slowestSpeed, 100),
		"waiting":       switchField(&s.Waiting),
		"audioDelayMs":  numberField(&s.AudioDelay, 0, LongestAudioDelay),
		"captions":      switchField(&s.Captions),
		"highContrast":  switchField(&s.HighContrast),
		"noShake":       switchField(&s.NoShake),
		"noFlash":       switchField(&s.NoFlash),
		"selfVoicing":   switchField(&s.SelfVoicing),
		"cueVolume":     numberField(&s.CueVolume, 0, 100),
		"effectsVolume": numberField(&s.EffectsVolume, 0, 100),
		"crowdVolume":   numberField(&s.CrowdVolume, 0, 100),
		"mono":          switchField(&s.Mono),
		"rumble":        switchField(&s.Rumble),
		"touch":         choiceField(&s.Touch, []TouchMode{TouchAuto, TouchOn, TouchOff}, touchModeName),
		"difficulty":    choiceField(&s.Level, engine.Levels(), engine.Level.String),
		"boxer":         avatarField(&s.Avatar, split),
		"keys":          {stored: s.Keys.Stored, load: s.Keys.Load},
		"pad":           {stored: s.Pad.Stored, load: s.Pad.Load},
		"sharedKeys":    {stored: s.SharedKeys.Stored, load: s.SharedKeys.Load},
		"otherPads":     {stored: s.OtherPads.Stored, load: s.OtherPads.Load},

		"gestures":    switchField(&s.Gestures),
		"fewerGuides": switchField(&s.FewerGuides),
		"terse":       switchField(&s.Terse),
		"speechRate":  numberField(&s.SpeechRate, slowestSpeech, fastestSpeech),
		"voice":       plainField(&s.Voice),

		"ownGuideCues":   switchField(&s.Own.GuideCues),
		"ownTapToStep":   switchField(&s.Own.TapToStep),
		"ownStickyGuard": switchField(&s.Own.StickyGuard),
	}
}

func (s *Store) repairSettings(document object) (repaired bool) {
	scratch := DefaultSettings(Preferences{})
	for name, field := range scratch.fields(s.split) {
		value, present := document[name]
		if !present || field.load(value) {
			continue
		}
		repaired = true
		delete(document, name)
		if validPart := field.stored(); isObject(value) && isObject(validPart) {
			document[name] = validPart
		}
	}
	return repaired
}

func switchField(setting *bool) field { return plainField(setting) }

func plainField[T bool | string](setting *T) field {
	return field{
		stored: func() any { return *setting },
		load: func(value any) bool {
			chosen, valid := value.(T)
			if valid {
				*setting = chosen
			}
			return valid
		},
	}
}

func numberField[N ~int](setting *N, low, high N) field {
	return field{
		stored: func() any { return float64(engine.Clamp(*setting, low, high)) },
		load: func(value any) bool {
			valid := wholeBetween(value, float64(low), float64(high))
			if valid {
				*setting = N(value.(float64))
			}
			return valid
		},
	}
}

func choiceField[C any](setting *C, choices []C, name func(C) string) field {
	return field{
		stored: func() any { return name(*setting) },
		load: func(value any) bool {
			index := slices.IndexFunc(choices, func(choice C) bool { return value == name(choice) })
			if index >= 0 {
				*setting = choices[index]
			}
			return index >= 0
		},
	}
}

// avatarField takes any text for a choice. The artwork knows the choices, and
// draws the usual one in place of any other. An invisible name is no name.
func avatarField(avatar *engine.Avatar, split engine.Segmenter) field {
	return field{
		stored: func() any {
			stored := object{"name": avatar.Name}
			for _, trait := range engine.Traits() {
				stored[trait.String()] = avatar.Choice(trait)
			}
			return stored
		},
		load: func(value any) bool {
			stored, valid := value.(object)
			text := func(member string) string {
				entry, present := stored[member]
				text, isText := entry.(string)
				valid = valid && (isText || !present)
				return text
			}
			for _, trait := range engine.Traits() {
				*avatar = avatar.With(trait, text(trait.String()))
			}
			name := engine.TidyName(text("name"))
			fault := engine.CheckName(name, split)
			if fault == engine.NameFits {
				avatar.Name = name
			}
			return valid && (fault == engine.NameFits || fault == engine.NameInvisible)
		},
	}
}

func touchModeName(mode TouchMode) string { return string(mode) }
