package form

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// RingName makes up a name other than the present one, for a player who has
// nothing to type with.
func RingName(rand *engine.Rand, words *text.Door, present string) string {
	epithets := []string{
		"Kid", "Iron", "Lucky", "Sugar", "Big", "Little", "Wild", "Golden", "Flash", "Mighty", "Swift", "Steel",
	}
	nouns := []string{
		"Thunder", "Tiger", "Rocket", "Hammer", "Falcon", "Cobra",
		"Storm", "Bullet", "Hornet", "Jaguar", "Blaze", "Bison",
	}
	for {
		name := words.Say(text.Fill("{@a ring name}{$epithet} {$noun}", oneOf(rand, epithets), oneOf(rand, nouns)))
		if name != present {
			return name
		}
	}
}

// Surprise draws every trait afresh, and keeps the name. Half the time a trait
// that can be "none" is, or few boxers would be without a beard and a crown.
func Surprise(rand *engine.Rand, avatar engine.Avatar, choices func(engine.Trait) []string) engine.Avatar {
	const none = "none"
	for _, trait := range engine.Traits() {
		names := choices(trait)
		choice := oneOf(rand, names)
		if slices.Contains(names, none) && rand.Chance(50) {
			choice = none
		}
		avatar = avatar.With(trait, choice)
	}
	if strings.HasSuffix(avatar.Choice(engine.TraitBuild), "woman") {
		avatar = avatar.With(engine.TraitBeard, none)
	}
	return avatar
}

func oneOf(rand *engine.Rand, names []string) string { return names[rand.Below(len(names))] }
