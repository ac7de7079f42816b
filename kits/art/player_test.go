package art

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestEveryChoiceGivesItsOwnLook(t *testing.T) {
	for _, trait := range engine.Traits() {
		seen := map[Look]bool{}
		for _, choice := range Choices(trait) {
			seen[lookOf(engine.Avatar{}.With(trait, choice.Name))] = true
		}
		if len(seen) != len(Choices(trait)) {
			t.Errorf("%d choices of %s give %d looks", len(Choices(trait)), trait, len(seen))
		}
		if lookOf(engine.Avatar{}.With(trait, "from a later release")) != lookOf(engine.Avatar{}) {
			t.Errorf("an unknown %s is not drawn as the usual one", trait)
		}
	}
}

// luminance is as WCAG defines it, near enough.
func luminance(color engine.Color) float64 {
	linear := func(shift int) float64 { return math.Pow(float64(color>>shift&0xff)/255, 2.2) }
	return 0.2126*linear(16) + 0.7152*linear(8) + 0.0722*linear(0)
}

// A venue is either dark, and the kit shows against it, or light, and the
// outline does.
func TestThePlayersKitStandsOutFromItsOutlineAndFromTheYellowRing(t *testing.T) {
	for _, trait := range []engine.Trait{engine.TraitGloves, engine.TraitTrunks, engine.TraitTrim} {
		for _, choice := range Choices(trait) {
			if contrast := (luminance(choice.Color) + 0.05) / (luminance(engine.Ink) + 0.05); contrast < 4.5 {
				t.Errorf("%s %s: a contrast of %.1f with the outline", choice.Name, trait, contrast)
			}
			if trait == engine.TraitGloves && similar(choice.Color, engine.Gold) {
				t.Errorf("%s gloves are like the ring round a starting punch", choice.Name)
			}
		}
	}
}

func TestNoOpponentWearsThePlayersColours(t *testing.T) {
	for _, person := range everyone {
		if person.Look().against(lookOf(engine.Avatar{})) != person.Look() {
			t.Errorf("%s changes kit to meet the usual boxer", person.Name())
		}
		for _, gloves := range gloveColors {
			for _, trunks := range trunksColors {
				them := person.Look().against(Look{Gloves: gloves.value, Trunks: trunks.value})
				if similar(them.Gloves, gloves.value) || similar(them.Trunks, trunks.value) {
					t.Errorf("%s clashes with %s gloves and %s trunks", person.Name(), gloves.name, trunks.name)
				}
			}
		}
	}
}
