// Package roster is what each contender brings to any ring besides their
// looks: a line, a habit, a voice and a tune.
package roster

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// Character is one contender's personality.
type Character struct {
	Line  string // said on entering
	Habit ai.Habit
	Hint  string // gives the habit away, for a player who has lost to it

	voice voice
	tune  tune
}

// Of returns a person's character, and whether they have one. The coach has none.
func Of(person art.Person) (Character, bool) {
	if int(person) >= len(characters) {
		return Character{}, false
	}
	return characters[person], true
}

var characters = [...]Character{
	art.Volt: {
		Line:  "Try not to blink. You'll miss me.",
		Habit: ai.Habit{After: ai.BeingBlocked, Every: 2, Showboats: 1400},
		Hint:  "Block Vince twice and he laughs it off with a dance. Hit him while he does.",
		voice: voice{saw, 330, 1.3, 1}, tune: tune{saw, 330, 110, []int{0, 0, 7, 0, 10, 12, rest, 12}},
	},
	art.Mirage: {
		Line:  "Hit me? You'll have to find me.",
		Habit: ai.Habit{After: ai.Throwing, Every: 3, Showboats: 1600},
		Hint:  "Count Mina's punches: she takes a bow after every third.",
		voice: voice{sine, 620, 0.8, 1}, tune: tune{sine, 587, 120, []int{0, 1, 4, 7, 8, 7, 4, 1}},
	},
	art.Brick: {
		Line:  "I only need one.",
		Habit: ai.Habit{After: ai.Throwing, Of: combat.Uppercut, Showboats: 1500},
		Hint:  "Bruno flexes after every uppercut. That is your time for a heavy punch.",
		voice: voice{square, 262, 0.7, 1}, tune: tune{square, 110, 220, []int{0, 0, 3, -2, 0}},
	},
	art.Duke: {
		Line:  "Shall we? Do mind the moustache.",
		Habit: ai.Habit{After: ai.BeingBlocked, Of: combat.Jab, Throws: combat.Hook},
		Hint:  "Block Duke's jab and a hook always follows, so be ready with {guard-low}.",
		voice: voice{triangle, 349, 1, 2}, tune: tune{triangle, 392, 130, []int{0, rest, 0, 5, rest, 9, 7, 12}},
	},
	art.Ember: {
		Line:  "Hope you like it hot!",
		Habit: ai.Habit{After: ai.Throwing, Of: combat.Hook, Throws: combat.Hook},
		Hint:  "Effie's hooks come in pairs. Stay on {guard-low}, and answer the second.",
		voice: voice{saw, 560, 1.25, 2}, tune: tune{saw, 440, 80, []int{0, 3, 5, 6, 7, 6, 7, 10, 12, 15}},
	},
	art.Anvil: {
		Line:  "Hold still. This is forge work.",
		Habit: ai.Habit{After: ai.Missing, Throws: combat.Uppercut},
		Hint:  "Make Olaf miss and he loses his temper: his next punch is the slow uppercut.",
		voice: voice{saw, 247, 1.2, 1}, tune: tune{square, 147, 190, []int{0, 19, 0, 19, 5, 24}},
	},
	art.Comet: {
		Line:  "My mum's watching, so no hard feelings.",
		Habit: ai.Habit{After: ai.BeingHit, Covers: combat.High},
		Hint:  "Kit hides his face whenever he is hit. Go under with {hook}, and his hands drop.",
		voice: voice{square, 494, 1.4, 1}, tune: tune{square, 523, 90, []int{0, 4, 7, 12, 7, 12, 16, 19}},
	},
	art.Viper: {
		Line:  "Come closer. I don't bite. Much.",
		Habit: ai.Habit{After: ai.BeingBlocked, Covers: combat.Low},
		Hint:  "Block Vera and she coils up behind a low guard. Go over it with {cross}, and her hands drop.",
		voice: voice{hiss, 900, 1.3, 1}, tune: tune{saw, 294, 120, []int{12, 11, 10, 9, 6, rest, 0, 1}},
	},
	art.Tank: {
		Line:  "I have no reverse gear.",
		Habit: ai.Habit{After: ai.BeingBlocked, Every: 2, Throws: combat.Uppercut},
		Hint:  "Block Tama twice and he loads the uppercut. Meet it with {guard-low}, then counter.",
		voice: voice{triangle, 277, 0.85, 2}, tune: tune{triangle, 131, 140, []int{0, 0, 0, rest, 0, 0, 7, 5}},
	},
	art.Frost: {
		Line:  "After you. I insist.",
		Habit: ai.Habit{After: ai.Blocking, Throws: combat.Cross},
		Hint:  "Touch Freya's guard and she always answers with a cross. Draw it, and be ready.",
		voice: voice{sine, 740, 1, 1}, tune: tune{sine, 988, 150, []int{12, 7, 3, 2, 0, rest, 7}},
	},
	art.Jester: {
		Line:  "Pick a hand. Wrong!",
		Habit: ai.Habit{After: ai.Throwing, Every: 3, Throws: combat.Cross, Feints: true, Showboats: 1000},
		Hint:  "Jojo's fourth wind-up is always a bluff, and then he stops to laugh at you.",
		voice: voice{square, 440, 0.75, 3}, tune: tune{square, 523, 110, []int{7, 7, 4, 9, 7, rest, 4, -5}},
	},
	art.Queen: {
		Line:  "Kneel now, and save us both the time.",
		Habit: ai.Habit{After: ai.Throwing, Of: combat.Cross, Throws: combat.Uppercut, Showboats: 900},
		Hint:  "Zola's cross always brings an uppercut, and then a wave to the crowd.",
		voice: voice{saw, 415, 1, 1}, tune: tune{saw, 349, 120, []int{0, 0, 0, 7, rest, 5, 7, 12}},
	},
}
