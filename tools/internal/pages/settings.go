package pages

// setting is one control of the settings form: a choice if it has Choices, a
// slider if it has a Unit, a List that the overlay fills, or else a switch. The
// overlay finds it by Name.
type setting struct {
	Name, Label, About string
	Choices            []string
	List               bool
	Unit               string
	Min, Max, Step     int
}

type settingGroup struct {
	Title    string
	Settings []setting
}

func settingGroups() []settingGroup {
	return []settingGroup{
		{Title: "By ear", Settings: []setting{
			{
				Name: "playByEar", Label: "Play by ear",
				About: "Guide sounds, tap to step and a guard that stays up. " +
					"Your records count, and no other setting changes.",
			},
			{
				Name: "guideCues", Label: "Guide sounds",
				About: "Extra sounds that stand in for sight, such as the distance to your opponent.",
			},
			{
				Name: "fewerGuides", Label: "Fewer guide sounds",
				About: "A guide sounds when something changes, and repeats only now and then. Threats are all kept.",
			},
		}},
		{Title: "Speech", Settings: []setting{
			{
				Name: "selfVoicing", Label: "Self-voicing",
				About: "The browser speaks screens, menus and messages. Leave this off if you use a screen reader.",
			},
			{
				Name: "speechRate", Label: "Speech rate", Unit: "%", Min: 50, Max: 300, Step: 10,
				About: "How fast self-voicing speaks.",
			},
			{Name: "voice", Label: "Voice", List: true, About: "For self-voicing, from the voices on this device."},
			{
				Name: "terse", Label: "Terse speech",
				About: "Names and states without their hints, and shorter remarks in a fight. " +
					"On a game's screens, {repeat} says the rest.",
			},
		}},
		{Title: "Assists", Settings: []setting{
			{Name: "tapToStep", Label: "Tap to step", About: "One tap takes a whole step, so nothing has to be held."},
			{Name: "stickyGuard", Label: "Guard stays up", About: "A guard holds until you do something else."},
			{
				Name: "waiting", Label: "Waiting mode",
				About: "The game holds until you answer. Records are kept apart, as assisted.",
			},
			{
				Name: "speed", Label: "Game speed", Unit: "%", Min: 25, Max: 100, Step: 5,
				About: "Below 100%, records are kept apart, as assisted.",
			},
		}},
		{Title: "Sound", Settings: []setting{
			{
				Name: "cueVolume", Label: "Cue volume", Unit: "%", Max: 100, Step: 5,
				About: "Threats, signals and guides.",
			},
			{
				Name: "effectVolume", Label: "Effects volume", Unit: "%", Max: 100, Step: 5,
				About: "Gloves, bags and music.",
			},
			{
				Name: "crowdVolume", Label: "Crowd volume", Unit: "%", Max: 100, Step: 5,
				About: "The noise from the seats.",
			},
			{Name: "mono", Label: "Mono", About: "The same sound in both ears."},
			{
				Name: "audioDelay", Label: "Audio delay", Unit: "ms", Max: 700, Step: 10,
				About: "How late your speakers are. Wireless headphones often need 150 ms or more. " +
					"At 0, beats follow the browser's own estimate.",
			},
		}},
		{Title: "Display", Settings: []setting{
			{Name: "captions", Label: "Captions", About: "Every cue is written at the foot of the stage."},
			{
				Name: "highContrast", Label: "High contrast",
				About: "Plain, dark backgrounds behind the action and the text.",
			},
			{
				Name: "shake", Label: "Screen shake",
				About: "Also moves the scenery and the menus. It starts off if your system asks for less motion.",
			},
			{Name: "flash", Label: "Flashes", About: "Never more than three a second."},
		}},
		{Title: "Touch and pad", Settings: []setting{
			{
				Name: "touchControls", Label: "On-screen buttons", Choices: []string{"auto", "on", "off"},
				About: "Auto shows them when you play by touch, or start with the mouse.",
			},
			{Name: "rumble", Label: "Rumble", About: "Feel the blows through this pad."},
		}},
	}
}
