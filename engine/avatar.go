package engine

// Avatar is how the player has chosen to appear. Drawing sees it, through
// [Viewer], and the rules never do. The zero value has chosen nothing.
type Avatar struct {
	// Name is the player's own text, and no message: letter [Viewer.Name].
	Name    string
	choices [traitCount]string
}

// Trait is one thing that can be chosen about an Avatar. The artwork says what
// the choices are.
type Trait int

// The traits.
const (
	TraitBuild Trait = iota
	TraitSkin
	TraitHair
	TraitHairColor
	TraitBeard
	TraitExtra
	TraitGloves
	TraitTrunks
	TraitTrim
	traitCount
)

// Traits lists them all.
func Traits() []Trait {
	traits := make([]Trait, traitCount)
	for i := range traits {
		traits[i] = Trait(i)
	}
	return traits
}

// String returns the trait's name in the stored settings.
func (t Trait) String() string {
	return [...]string{"build", "skin", "hair", "hairColour", "beard", "extra", "gloves", "trunks", "trim"}[t]
}

// Choice returns the name of what was chosen for a trait, or "" for the usual.
func (a Avatar) Choice(trait Trait) string { return a.choices[trait] }

// With returns a with one choice changed.
func (a Avatar) With(trait Trait, choice string) Avatar {
	a.choices[trait] = choice
	return a
}
