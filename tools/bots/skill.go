package bots

import "github.com/boxingarcade/boxingarcade/engine"

// Skill is how quick and how sure a player is, whichever sense it plays by.
type Skill int

// The three players. The zero value is Regular.
const (
	Novice Skill = iota - 1
	Regular
	Expert
)

// Figures is what a [Skill] comes to. Games are tuned to these, and never these to a game.
type Figures struct {
	// What is shown, sounded or captioned is noticed between these two delays later.
	Quickest, Slowest engine.Millis
	// One choice in this many is wrong: forgotten, mistimed, or made with another key.
	WrongOneIn int
	// A beat that is foreseen is missed by up to this either way, and more often by little than by much.
	TimingError engine.Millis
}

// Figures returns the skill's figures.
func (s Skill) Figures() Figures {
	switch s {
	case Novice:
		return Figures{Quickest: 650, Slowest: 850, WrongOneIn: 7, TimingError: 110}
	case Expert:
		return Figures{Quickest: 200, Slowest: 300, WrongOneIn: 30, TimingError: 50}
	default:
		return Figures{Quickest: 350, Slowest: 450, WrongOneIn: 10, TimingError: 75}
	}
}

// Foresight is how long before a moment the player must have seen it coming, to meet it.
func (s Skill) Foresight() engine.Millis { return s.Figures().Slowest + 150 }

// String returns the skill's name, in lower case.
func (s Skill) String() string { return [...]string{"novice", "regular", "expert"}[s-Novice] }
