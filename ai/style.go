package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Style is a way of fighting. Styles change weights, never rules.
type Style int

// The styles.
const (
	Balanced Style = iota
	Pressure       // walks forward and throws in bunches
	Counter        // waits behind a guard and answers what is thrown
	Outboxer       // jabs from the edge of reach and steps away
	Slugger        // throws the heavy punches, and rests after them
)

// String returns the style's name as an announcer would say it.
func (s Style) String() string { return leaningsOf[s].name }

// leanings are a style's weights.
type leanings struct {
	name    string
	states  weights
	punches [combat.Surge]int // indexed by punch
	gap     engine.Fixed      // where it likes to stand

	// After an attack these states are this much more likely.
	afterAttack weights
	bunches     engine.Percent // the share of its attacks that another follows at once
	guard       engine.Percent // scales the difficulty's guard rate
	slip        engine.Percent // the share of its answers that are slips
	punish      engine.Percent // scales its readiness to attack after a failed punch
}

var leaningsOf = [...]leanings{
	Balanced: {
		name:        "all-rounder",
		states:      weights{Approach: 20, Hold: 20, Attack: 44, Defend: 12, Retreat: 8, Recover: 4},
		afterAttack: weights{Recover: 16},
		punches:     [...]int{combat.Jab: 30, combat.Cross: 30, combat.Hook: 28, combat.Uppercut: 12},
		bunches:     15,
		gap:         136 * engine.One,
		guard:       100,
		slip:        25,
		punish:      200,
	},
	Pressure: {
		name:        "pressure fighter",
		states:      weights{Approach: 44, Hold: 8, Attack: 70, Defend: 6, Retreat: 0, Recover: 3},
		afterAttack: weights{Attack: 50, Recover: 12},
		punches:     [...]int{combat.Jab: 52, combat.Cross: 12, combat.Hook: 32, combat.Uppercut: 4},
		bunches:     60,
		gap:         110 * engine.One,
		guard:       85,
		slip:        10,
		punish:      150,
	},
	Counter: {
		name:        "counter-puncher",
		states:      weights{Approach: 12, Hold: 22, Attack: 24, Defend: 44, Retreat: 8, Recover: 3},
		afterAttack: weights{Recover: 12},
		punches:     [...]int{combat.Jab: 14, combat.Cross: 52, combat.Hook: 24, combat.Uppercut: 10},
		gap:         144 * engine.One,
		guard:       150,
		slip:        50,
		punish:      900,
	},
	Outboxer: {
		name:        "out-boxer",
		states:      weights{Approach: 12, Hold: 16, Attack: 50, Defend: 6, Retreat: 34, Recover: 3},
		afterAttack: weights{Retreat: 60, Recover: 12},
		punches:     [...]int{combat.Jab: 58, combat.Cross: 30, combat.Hook: 12, combat.Uppercut: 0},
		gap:         185 * engine.One,
		guard:       100,
		slip:        60,
		punish:      200,
	},
	Slugger: {
		name:        "slugger",
		states:      weights{Approach: 30, Hold: 20, Attack: 50, Defend: 6, Retreat: 1, Recover: 8},
		afterAttack: weights{Recover: 40},
		punches:     [...]int{combat.Jab: 4, combat.Cross: 24, combat.Hook: 28, combat.Uppercut: 44},
		gap:         116 * engine.One,
		guard:       70,
		slip:        0,
		punish:      150,
	},
}
