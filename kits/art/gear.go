package art

import "github.com/boxingarcade/boxingarcade/engine"

// prize is a choice for the player's boxer that is won from a contender. Its
// name is stored, so none may change.
type prize struct {
	from  Person
	trait engine.Trait
	name  string
	color engine.Color
	shape engine.Shape
}

var prizes = [...]prize{
	{from: Comet, trait: engine.TraitExtra, name: "star paint",
		shape: "M-8 3L-5 11H4L-3 16L0 25L-8 20L-16 25L-13 16L-20 11H-11Z"},
	{from: Volt, trait: engine.TraitExtra, name: "lightning paint", shape: "M2-26L-16 4H-7L-14 30L8-4H-2L12-26Z"},
	{from: Ember, trait: engine.TraitTrunks, name: "blazing coral trunks", color: 0xff8a70},
	{from: Duke, trait: engine.TraitGloves, name: "old leather gloves", color: 0xb3562a},
	{from: Anvil, trait: engine.TraitExtra, name: "horned helmet",
		shape: "M-34-16Q-34-46 0-46Q33-46 33-20ZM-28-26Q-58-32-48-68Q-42-46-20-42ZM28-28Q56-36 44-70Q40-48 18-43Z"},
	{from: Viper, trait: engine.TraitTrunks, name: "venom green trunks", color: 0x9dff4d},
	{from: Mirage, trait: engine.TraitTrunks, name: "lilac silk trunks", color: 0xcdb0ff},
	{from: Brick, trait: engine.TraitGloves, name: "wrecking steel gloves", color: 0x8e9db8},
	{from: Jester, trait: engine.TraitExtra, name: "jester's cap",
		shape: "M-33-16Q-36-42-56-36Q-40-62-14-42Q-12-62 2-72Q12-58 13-43Q38-62 54-38Q34-42 32-21Z" +
			"M-63-32a6 6 0 1 0 0-1ZM-4-75a6 6 0 1 0 0-1ZM49-34a6 6 0 1 0 0-1Z"},
	{from: Frost, trait: engine.TraitGloves, name: "glacier gloves", color: 0x8fe0ff},
	{from: Tank, trait: engine.TraitExtra, name: "headguard",
		shape: "M-35-12Q-34-40 0-40Q32-40 35-17L-8-14L-6 10L8 16L4 30Q-34 26-35-12Z"},
	{from: Queen, trait: engine.TraitExtra, name: "imperial crown",
		shape: "M-29-22L-38-62L-18-44L-14-70L0-47L14-71L18-45L38-64L29-25Q0-32-29-22Z"},
}

// GearOf returns the choice that beating one of the roster adds to the wardrobe.
func GearOf(person Person) (engine.Trait, string) {
	for _, p := range prizes {
		if p.from == person {
			return p.trait, p.name
		}
	}
	return 0, ""
}

// Gear lists what a trait can be, beyond its [Choices], once that has been won.
func Gear(trait engine.Trait) (choices []Choice) {
	for _, p := range prizes {
		if p.trait == trait {
			choices = append(choices, Choice{Name: p.name, Color: p.color})
		}
	}
	return choices
}

// wearGear puts on whatever prizes an avatar has chosen.
func (l *Look) wearGear(avatar engine.Avatar) {
	for i := range prizes {
		switch p := &prizes[i]; {
		case avatar.Choice(p.trait) != p.name:
		case p.trait == engine.TraitGloves:
			l.Gloves = p.color
		case p.trait == engine.TraitTrunks:
			l.Trunks = p.color
		default:
			l.Extra = p.shape
		}
	}
}
