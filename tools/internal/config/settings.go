package config

import (
	"fmt"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// setting is a key under [settings], and how it goes into the program's stored
// form, which docs/storage.md describes.
type setting struct {
	key   string
	store func(v value, stored map[string]any)
}

// settings come in the order in which they are applied, so a part of playing by
// ear overrules the whole.
func settings() []setting {
	var levels []string
	for _, level := range engine.Levels() {
		levels = append(levels, level.String())
	}
	return []setting{
		{"play_by_ear", setWhen(true, "guideCues", "tapToStep", "stickyGuard")},
		{"difficulty", choice("difficulty", levels...)},
		{"guide_sounds", setWhen(true, "guideCues")},
		{"fewer_guide_sounds", setWhen(true, "fewerGuides")},
		{"self_voicing", setWhen(true, "selfVoicing")},
		{"speech_rate", percentage("speechRate", 50, 300, 10)},
		{"terse_speech", setWhen(true, "terse")},
		{"tap_to_step", setWhen(true, "tapToStep")},
		{"guard_stays_up", setWhen(true, "stickyGuard")},
		{"waiting_mode", setWhen(true, "waiting")},
		{"game_speed", percentage("speed", 25, 100, 5)},
		{"cue_volume", percentage("cueVolume", 0, 100, 5)},
		{"effects_volume", percentage("effectsVolume", 0, 100, 5)},
		{"crowd_volume", percentage("crowdVolume", 0, 100, 5)},
		{"mono", setWhen(true, "mono")},
		{"captions", setWhen(true, "captions")},
		{"high_contrast", setWhen(true, "highContrast")},
		{"screen_shake", setWhen(false, "noShake")},
		{"flashes", setWhen(false, "noFlash")},
		{"on_screen_buttons", choice("touch", "auto", "on", "off")},
		{"rumble", func(v value, stored map[string]any) { stored["rumble"] = v.truth() }},
	}
}

func settingKeys() (keys []string) {
	for _, s := range settings() {
		keys = append(keys, s.key)
	}
	return keys
}

func readSettings(table value) map[string]any {
	table.allow(settingKeys())
	stored := map[string]any{}
	for _, s := range settings() {
		if v := table.at(s.key); v.given() {
			s.store(v, stored)
		}
	}
	if len(stored) == 0 {
		return nil
	}
	return stored
}

// setWhen is a switch that turns on some stored ones. It never stores one as off,
// so a site cannot overrule a system that asks for more contrast or less motion.
func setWhen(on bool, names ...string) func(value, map[string]any) {
	return func(v value, stored map[string]any) {
		for _, name := range names {
			if stored[name] = true; v.truth() != on {
				delete(stored, name)
			}
		}
	}
}

func choice(name string, choices ...string) func(value, map[string]any) {
	return func(v value, stored map[string]any) {
		if _, isText := v.data.(string); !isText {
			v.refuse(`%s needs one of "%s", not %s`, v.key, strings.Join(choices, `", "`), v)
		}
		stored[name] = v.oneOf(v.key, choices)
	}
}

// percentage takes only what the settings' slider can show.
func percentage(name string, low, high, step int64) func(value, map[string]any) {
	return func(v value, stored map[string]any) {
		wanted := fmt.Sprintf("a whole number from %d to %d, in steps of %d", low, high, step)
		number := as[int64](v, wanted)
		if number < low || number > high || number%step != 0 {
			v.refuse("%s needs %s, not %d", v.key, wanted, number)
		}
		stored[name] = number
	}
}
