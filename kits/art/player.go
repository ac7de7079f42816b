package art

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Player returns the look of the player's boxer.
func Player(c *engine.Canvas) Look { return lookOf(c.Viewer.Avatar) }

// PlayerName returns what the player's boxer is called, as a message.
func PlayerName(c *engine.Canvas) string { return cmp.Or(c.Viewer.Name, "You") }

func lookOf(avatar engine.Avatar) Look {
	look := pick(physiques, avatar.Choice(engine.TraitBuild))
	look.Skin = pick(skins, avatar.Choice(engine.TraitSkin))
	look.Hairstyle = pick(haircuts, avatar.Choice(engine.TraitHair))
	look.Hair = pick(hairColors, avatar.Choice(engine.TraitHairColor))
	look.Beard = pick(beards, avatar.Choice(engine.TraitBeard))
	look.Extra = pick(extras, avatar.Choice(engine.TraitExtra))
	look.Gloves = pick(gloveColors, avatar.Choice(engine.TraitGloves))
	look.Trunks = pick(trunksColors, avatar.Choice(engine.TraitTrunks))
	look.Trim = pick(trimColors, avatar.Choice(engine.TraitTrim))
	look.wearGear(avatar)
	if look.Build == Feminine {
		look.Top = look.Trunks
	}
	return look
}

// Rival returns a person's look for facing the player: with a change of gloves
// or trunks, where the player has chosen much the same.
func Rival(c *engine.Canvas, person Person) Look { return person.Look().against(Player(c)) }

// alike is the least distance between two colours that are told apart at a glance.
const alike = 90

func (l Look) against(player Look) Look {
	if l.Top == l.Trunks {
		l.Top = apart(l.Top, player.Trunks)
	}
	l.Gloves, l.Trunks = apart(l.Gloves, player.Gloves), apart(l.Trunks, player.Trunks)
	return l
}

func apart(color, from engine.Color) engine.Color {
	const red, teal engine.Color = 0xe5233d, 0x14b8a6
	switch {
	case !similar(color, from):
		return color
	case similar(red, from):
		return teal
	default:
		return red
	}
}

func similar(a, b engine.Color) bool {
	squares := 0
	for shift := 0; shift < 24; shift += 8 {
		difference := int(a>>shift&0xff) - int(b>>shift&0xff)
		squares += difference * difference
	}
	return squares < alike*alike
}
