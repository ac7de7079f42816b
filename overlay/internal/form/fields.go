// Package form is what the settings form does: its fields, remapping and the
// measuring of audio delay.
package form

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// The switches that stand for several settings.
const (
	PlayByEar = "playByEar"
	Gestures  = "gestures"
)

// field ties a setting to a control's value: "true" or "false" for a switch.
type field struct {
	get func() string
	set func(value string)
}

// Value returns what the control with this name should show.
func Value(settings store.Settings, name string) string { return fieldOf(&settings, name).get() }

// With returns the settings after the control with this name has changed.
func With(settings store.Settings, name, value string) store.Settings {
	fieldOf(&settings, name).set(value)
	return settings
}

func fieldOf(s *store.Settings, name string) field {
	f, known := map[string]field{
		PlayByEar:      byEar(s),
		Gestures:       gestures(s),
		"guideCues":    partOfByEar(&s.GuideCues, &s.Own.GuideCues),
		"selfVoicing":  onWhen(&s.SelfVoicing, true),
		"fewerGuides":  onWhen(&s.FewerGuides, true),
		"terse":        onWhen(&s.Terse, true),
		"speechRate":   number(&s.SpeechRate),
		"tapToStep":    partOfByEar(&s.TapToStep, &s.Own.TapToStep),
		"stickyGuard":  partOfByEar(&s.StickyGuard, &s.Own.StickyGuard),
		"waiting":      onWhen(&s.Waiting, true),
		"speed":        number(&s.Speed),
		"cueVolume":    number(&s.CueVolume),
		"effectVolume": number(&s.EffectsVolume),
		"crowdVolume":  number(&s.CrowdVolume),
		"mono":         onWhen(&s.Mono, true),
		"audioDelay":   number(&s.AudioDelay),
		"captions":     onWhen(&s.Captions, true),
		"highContrast": onWhen(&s.HighContrast, true),
		"shake":        onWhen(&s.NoShake, false),
		"flash":        onWhen(&s.NoFlash, false),
		"rumble":       onWhen(&s.Rumble, true),
		"voice": {
			get: func() string { return s.Voice },
			set: func(value string) { s.Voice = value },
		},
		"touchControls": {
			get: func() string { return string(s.Touch) },
			set: func(value string) { s.Touch = store.TouchMode(value) },
		},
	}[name]
	if !known {
		panic("there is no setting called " + name)
	}
	return f
}

// byEar is on when all its parts are. Turning it off undoes only what turning
// it on did.
func byEar(s *store.Settings) field {
	isOn := func() bool { return s.Assists == s.PlayByEar() }
	return field{
		get: func() string { return strconv.FormatBool(isOn()) },
		set: func(value string) {
			switch wanted := value == "true"; {
			case wanted == isOn():
			case wanted:
				s.Own = store.OwnChoices{GuideCues: s.GuideCues, TapToStep: s.TapToStep, StickyGuard: s.StickyGuard}
				s.Assists = s.PlayByEar()
			default:
				s.GuideCues, s.TapToStep, s.StickyGuard = s.Own.GuideCues, s.Own.TapToStep, s.Own.StickyGuard
				if isOn() { // every part was the player's own, and one has to go
					s.GuideCues, s.Own.GuideCues = false, false
				}
			}
		},
	}
}

// gestures are for playing by ear, so turning them on turns that on.
func gestures(s *store.Settings) field {
	f := onWhen(&s.Gestures, true)
	f.set = func(value string) {
		if s.Gestures = value == "true"; s.Gestures {
			byEar(s).set(value)
		}
	}
	return f
}

func partOfByEar(setting, own *bool) field {
	return field{
		get: func() string { return strconv.FormatBool(*setting) },
		set: func(value string) { *setting, *own = value == "true", value == "true" },
	}
}

// onWhen is a switch that is on when the setting has the given value.
func onWhen(setting *bool, on bool) field {
	return field{
		get: func() string { return strconv.FormatBool(*setting == on) },
		set: func(value string) { *setting = (value == "true") == on },
	}
}

func number[N ~int](setting *N) field {
	return field{
		get: func() string { return strconv.Itoa(int(*setting)) },
		set: func(value string) {
			if n, err := strconv.Atoi(value); err == nil {
				*setting = N(n)
			}
		},
	}
}
