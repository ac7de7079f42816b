package career

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// Contender is one of the twelve.
type Contender struct {
	ID     string // as it is stored
	Person art.Person

	style        ai.Style
	health       int
	power        engine.Percent
	tests        skill
	wins, losses int // before they met the player
	intro        string
	// What they say when they have beaten the player, and when they have been beaten.
	gloat, grudge string
}

// Contenders returns the twelve, from the greenest to the champion.
func Contenders() []Contender {
	return []Contender{
		{
			ID: "comet", Person: art.Comet, style: ai.Balanced, health: 150, power: 120, tests: guarding,
			wins: 2, losses: 3, intro: "Keen, green and honest.",
			gloat: "Mum's put our last one on the fridge.", grudge: "Mum says I let you win. Not again.",
		},
		{
			ID: "volt", Person: art.Volt, style: ai.Balanced, health: 175, power: 145, tests: answering,
			wins: 6, losses: 4, intro: "A bit of everything. Block, then answer.",
			gloat: "Back for an encore? They always are.", grudge: "That was a power cut. Tonight I'm on.",
		},
		{
			ID: "ember", Person: art.Ember, style: ai.Pressure, health: 150, power: 150, tests: lasting,
			wins: 8, losses: 3, intro: "She never stops. Block first.",
			gloat: "Still smoking from last time?", grudge: "You only fanned the flames.",
		},
		{
			ID: "duke", Person: art.Duke, style: ai.Counter, health: 160, power: 175, tests: reading,
			wins: 14, losses: 4, intro: "He waits for you to miss.",
			gloat: "A second lesson? How very keen.", grudge: "You creased the moustache. I demand satisfaction.",
		},
		{
			ID: "anvil", Person: art.Anvil, style: ai.Slugger, health: 170, power: 140, tests: answering,
			wins: 15, losses: 5, intro: "Slow hammers. Cross him after each.",
			gloat: "Back on the anvil. You need more shaping.", grudge: "Iron comes out of the fire harder.",
		},
		{
			ID: "viper", Person: art.Viper, style: ai.Outboxer, health: 150, power: 190, tests: slipping,
			wins: 17, losses: 3, intro: "Stings and slides away.",
			gloat: "Once bitten, and not a bit shy.", grudge: "I've shed that skin. Meet the new one.",
		},
		{
			ID: "mirage", Person: art.Mirage, style: ai.Outboxer, health: 160, power: 205, tests: moving,
			wins: 19, losses: 2, intro: "Jabs and runs. Walk her down.",
			gloat: "Still looking for me?", grudge: "You found me once. Nobody does it twice.",
		},
		{
			ID: "brick", Person: art.Brick, style: ai.Slugger, health: 210, power: 195, tests: moving,
			wins: 24, losses: 2, intro: "Slow and very heavy. Make him miss.",
			gloat: "Told you. One.", grudge: "This time I brought two.",
		},
		{
			ID: "jester", Person: art.Jester, style: ai.Balanced, health: 195, power: 200, tests: reading,
			wins: 26, losses: 3, intro: "Believe only most of it.",
			gloat: "Stop me if you've felt this one before.", grudge: "Very funny. Now it's my turn.",
		},
		{
			ID: "frost", Person: art.Frost, style: ai.Counter, health: 170, power: 200, tests: aiming,
			wins: 28, losses: 1, intro: "Ice cold. Let her lead.",
			gloat: "Thawed out already?", grudge: "You know how revenge is served.",
		},
		{
			ID: "tank", Person: art.Tank, style: ai.Slugger, health: 200, power: 160, tests: lasting,
			wins: 31, losses: 1, intro: "One mistake is plenty.",
			gloat: "I thought I felt a bump in the road.", grudge: "I went all the way round to get back to you.",
		},
		{
			ID: "queen", Person: art.Queen, style: ai.Pressure, health: 185, power: 185, tests: slipping,
			wins: 36, intro: "She has every answer. Find a new question.",
			gloat: "You knelt so well. Do it again.", grudge: "You are keeping my throne warm.",
		},
	}
}
