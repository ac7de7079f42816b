package engine

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Avatar is how the player has chosen to appear. Drawing sees it, through
// [Canvas.Avatar], and the rules never do. The zero value has chosen nothing.
type Avatar struct {
	// Name is the player's own text. Draw it as it is, and keep it away from
	// [Canvas.WithKeys], which would take "{jab}" for a key.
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

// LongestName is how many characters an Avatar's name may have.
const LongestName = 14

// TidyName makes typed text one line with single spaces, and drops the
// invisible marks that would reorder the words round it. It reports whether
// what is left is short enough.
func TidyName(typed string) (name string, fits bool) {
	name = strings.Map(func(r rune) rune {
		reorders := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
		if reorders || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, typed)
	name = strings.Join(strings.Fields(name), " ")
	return name, utf8.RuneCountInString(name) <= LongestName
}

// SetAvatar changes how the player is drawn, from the next frame.
func (s *Session) SetAvatar(avatar Avatar) { s.canvas.avatar = avatar }

// Avatar returns how the player has chosen to appear.
func (c *Canvas) Avatar() Avatar { return c.avatar }
