package art

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Profile is all that makes a person who they are, for [NewPerson]. Only the
// name is needed.
type Profile struct {
	Name string
	Look Look // a colour that is left out, other than the top's, is a plain one

	Line  string   // said on entering
	Habit ai.Habit // kept in a duel
	Hint  string   // gives the habit away, to a player who has lost to it

	Signature Signature // their own attack, in a duel
	WhenHurt  ai.Plan

	Voice Voice  // goes with each tell
	Tune  Tune   // played on entering
	Quirk *Quirk // borrow one with [Person.Quirk]; nil for plain body language

	id string // in the names of their cues; the name, unless they are on the roster
}

// Signature is a person's own attack. The zero value is none.
type Signature struct {
	Name     string // called out as it begins
	Blows    []ai.Blow
	Weakness combat.Weakness // the answer to its last blow that leaves them dazed
	Hint     string          // says what comes, and gives the weakness away
	Sound    Tune            // of half a second, which heralds it; one with no notes is a plain fanfare
}

// Person is someone who can box in any game: one of the roster, such as [Comet],
// or a game's own. People never change, and can be compared with ==. The zero
// value boxes as [Volt].
type Person struct{ made *Profile }

// NewPerson returns a new person. It panics if they, or their signature, have no name.
func NewPerson(profile Profile) Person {
	if profile.Name == "" {
		panic("art.NewPerson: the Profile needs a Name")
	}
	profile.id, profile.Tune.Notes = cmp.Or(profile.id, profile.Name), slices.Clone(profile.Tune.Notes)
	signature := &profile.Signature
	if len(signature.Blows) > 0 && signature.Name == "" {
		panic("art.NewPerson: " + profile.Name + "'s Signature needs a Name")
	}
	signature.Blows, signature.Sound.Notes = slices.Clone(signature.Blows), slices.Clone(signature.Sound.Notes)
	if len(signature.Sound.Notes) == 0 {
		signature.Sound = Tune{Wave: engine.Sawtooth, Hz: 392, Beat: 70, Notes: []int{0, 7, 12}}
	}
	look := &profile.Look
	look.Skin, look.Hair = cmp.Or(look.Skin, 0xd08e5c), cmp.Or(look.Hair, 0x3a2230)
	look.Trunks, look.Trim = cmp.Or(look.Trunks, 0x566b8f), cmp.Or(look.Trim, engine.White)
	look.Gloves = cmp.Or(look.Gloves, 0xf5283c)
	return Person{&profile}
}

func (p Person) profile() *Profile { return cmp.Or(p.made, Volt.made) }

// Name returns the person's ring name.
func (p Person) Name() string { return p.profile().Name }

// Look returns the person's appearance.
func (p Person) Look() Look { return p.profile().Look }

// Line returns what the person says on entering, if anything.
func (p Person) Line() string { return p.profile().Line }

// Habit returns what the person can be relied on to do in a duel.
func (p Person) Habit() ai.Habit { return p.profile().Habit }

// Hint returns the sentences that give the habit away, if there are any.
func (p Person) Hint() string { return p.profile().Hint }

// Signature returns the person's own attack, which has no Blows if they have none.
func (p Person) Signature() Signature { return p.profile().Signature }

// WhenHurt returns the plan that the person turns to.
func (p Person) WhenHurt() ai.Plan { return p.profile().WhenHurt }

// Herald names the cue that opens the person's signature. It is empty if they have none.
func (p Person) Herald() engine.Cue {
	if len(p.profile().Signature.Blows) == 0 {
		return ""
	}
	return engine.Cue("signature-" + p.profile().id)
}

// Quirk returns the person's body language, or nil if it is plain.
func (p Person) Quirk() *Quirk { return p.profile().Quirk }

// Voice names the cue of the person's shout. It is empty if they have none.
func (p Person) Voice() engine.Cue {
	if p.profile().Voice == (Voice{}) {
		return ""
	}
	return engine.Cue("voice-" + p.profile().id)
}

// Tune names the cue of the person's tune. It is empty if they have none.
func (p Person) Tune() engine.Cue {
	if len(p.profile().Tune.Notes) == 0 {
		return ""
	}
	return engine.Cue("tune-" + p.profile().id)
}

// Cues returns the person's tune, voice and herald, or as much of them as they have.
func (p Person) Cues() []engine.CueSpec {
	return slices.DeleteFunc([]engine.CueSpec{
		{
			Cue: p.Tune(), Role: engine.Music, Caption: text.Fill("{$name}'s tune", p.Name()), Cheer: 50,
			Meaning: text.Fill("Played when {$name} takes the stage.", p.Name()),
			Sound:   p.profile().Tune.sound(),
		},
		{
			Cue: p.Voice(), Role: engine.Music, Caption: text.Fill("{$name}'s voice", p.Name()),
			Meaning: "A shout, just after the sound that gives the height of the punch.",
			Sound:   p.profile().Voice.sound(),
		},
		{
			Cue: p.Herald(), Role: engine.Threat, Caption: p.Signature().Name, Callout: p.Signature().Name,
			Meaning: text.Join(text.Fill("{$name}'s signature is coming.", p.Name()), p.Signature().Hint),
			Sign:    p.Quirk().mark(), Color: p.Look().Gloves.Mix(engine.White, 0.45), Cheer: 25,
			Sound: p.Signature().Sound.sound(),
		},
	}, func(spec engine.CueSpec) bool { return spec.Cue == "" })
}
