package art

import "github.com/boxingarcade/boxingarcade/engine"

// Choice is one of the things that a trait of the player's boxer can be.
type Choice struct {
	Name  string       // as it is stored, and shown
	Color engine.Color // zero unless the choice is of a colour
}

// Choices lists what a trait can be. The first is the usual one.
func Choices(trait engine.Trait) []Choice {
	return [...][]Choice{
		engine.TraitBuild:     choicesOn(physiques),
		engine.TraitSkin:      choicesOn(skins),
		engine.TraitHair:      choicesOn(haircuts),
		engine.TraitHairColor: choicesOn(hairColors),
		engine.TraitBeard:     choicesOn(beards),
		engine.TraitExtra:     choicesOn(extras),
		engine.TraitGloves:    choicesOn(gloveColors),
		engine.TraitTrunks:    choicesOn(trunksColors),
		engine.TraitTrim:      choicesOn(trimColors),
	}[trait]
}

// A rail holds a trait's choices. Their names are stored, so none may change.
type rail[T any] []struct {
	name  string
	value T
}

// pick falls back on the first choice, since a later release may have more.
func pick[T any](r rail[T], name string) T {
	for i := range r {
		if r[i].name == name {
			return r[i].value
		}
	}
	return r[0].value
}

func choicesOn[T any](r rail[T]) []Choice {
	choices := make([]Choice, len(r))
	for i, item := range r {
		choices[i].Name = item.name
		choices[i].Color, _ = any(item.value).(engine.Color)
	}
	return choices
}

// Builds stay within the roster's, for which the poses and props are made.
var physiques = rail[Look]{
	{"athletic man", Look{Brow: 2}},
	{"lean man", Look{Taller: 0.02, Wider: -0.18, Brow: 1}},
	{"heavy man", Look{Build: Heavy, Taller: 0.02, Wider: 0.26, Brow: 3.5}},
	{"athletic woman", Look{Build: Feminine, Wider: -0.04, Brow: 0.5}},
	{"lean woman", Look{Build: Feminine, Taller: 0.02, Wider: -0.2}},
	{"heavy woman", Look{Build: Feminine, Wider: 0.22, Brow: 1}},
}

var skins = rail[engine.Color]{
	{"tan", 0xeaa56e}, {"olive", 0xcf9a62}, {"light brown", 0xbd7a48}, {"brown", 0xa3633c},
	{"dark brown", 0x7d4a2e}, {"pale", 0xfad6c3}, {"fair", 0xf5b88c},
}

var haircuts = rail[Hairstyle]{
	{"spikes", Spikes}, {"quiff", Quiff}, {"parting", Parted}, {"flat top", FlatTop}, {"curls", Curls},
	{"afro", Afro}, {"ponytail", Ponytail}, {"plait", Plait}, {"topknot", Topknot}, {"mane", Mane},
	{"flames", Flames}, {"crest", Crest}, {"receding", Receding}, {"bald", Bald},
}

var hairColors = rail[engine.Color]{
	{"black", 0x3a2230}, {"brown", 0x6b3a22}, {"ginger", 0xd9571f}, {"blond", 0xf2c65a},
	{"silver", 0xdfe3ee}, {"pink", 0xff5fb4}, {"blue", 0x3d8bff}, {"green", 0x4fd648},
}

var beards = rail[engine.Shape]{
	{"none", ""}, {"goatee", Goatee}, {"moustache", Walrus}, {"handlebar", Handlebar},
	{"full beard", FullBeard}, {"long beard", LongBeard},
}

var extras = rail[engine.Shape]{
	{"headband", Headband}, {"earring", Earring}, {"mask", Mask}, {"crown", Tiara}, {"none", ""},
}

// Gloves and trunks are bright, since the venues are dark. No glove is yellow,
// which is kept for the ring round a punch that is starting.
var (
	gloveColors = rail[engine.Color]{
		{"blue", 0x1f7dff}, {"red", 0xf5283c}, {"green", 0x22b84a}, {"purple", 0xa855f7},
		{"pink", 0xff5fb4}, {"orange", 0xff6a1f}, {"teal", 0x14c8b4}, {"white", 0xf1eefb},
	}
	trunksColors = rail[engine.Color]{
		{"sky blue", 0x12b5e8}, {"red", 0xf0364a}, {"green", 0x27b356}, {"purple", 0x9b5cff},
		{"pink", 0xff5fb4}, {"orange", 0xff7a1a}, {"gold", 0xe8a81c}, {"white", 0xf1eefb},
	}
	trimColors = rail[engine.Color]{
		{"white", engine.White}, {"gold", 0xffcf5c}, {"red", 0xff4d5e}, {"mint", 0x7dffe0},
		{"lilac", 0xcdb0ff}, {"ice blue", 0xa8e4ff},
	}
)
