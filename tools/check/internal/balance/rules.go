package balance

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// oneRuleGames are those in which one rule is the whole game, with the rule.
// Only loops are tried on them.
var oneRuleGames = map[string]string{
	"quick-draw": "punch on the bell",
	"slip-city":  "slip on the double tick",
}

const longestWait engine.Millis = 1200

// rules is the family of one-rule players in one game.
type rules struct {
	keyboard
	alarms [][]engine.Cue // what a person would call one event: any tell, and any threat
	cues   []engine.Cue
}

func newRules(game engine.Definition, listener bots.Listener, rand *engine.Rand) rules {
	family := rules{keyboard: newKeyboard(game, rand)}
	var tells, threats []engine.Cue
	for _, spec := range game.Cues {
		family.cues = append(family.cues, spec.Cue)
		if spec.Role == engine.Threat {
			threats = append(threats, spec.Cue)
		}
		if spec.Role == engine.Threat && spec.Cue != cue.SlipNow {
			tells = append(tells, spec.Cue)
		}
	}
	if len(tells) > 0 {
		family.alarms = append(family.alarms, tells)
	}
	if len(threats) > len(tells) {
		family.alarms = append(family.alarms, threats)
	}
	// A game may list cues that it seldom sounds, so those that an attentive run meets are tried more often.
	heard := earwitness{Listener: listener, heard: map[engine.Cue]int{}}
	bots.Play(game, bots.Trial{Skill: bots.Expert, Limit: scoutingRun}, bots.Listening(heard))
	for _, spec := range game.Cues {
		const mostWeight = 6
		weight := min(heard.heard[spec.Cue], mostWeight)
		family.cues = append(family.cues, slices.Repeat([]engine.Cue{spec.Cue}, weight)...)
	}
	return family
}

// earwitness counts the cues that a listener hears.
type earwitness struct {
	bots.Listener
	heard map[engine.Cue]int
}

func (e earwitness) Hear(heard bots.Heard, keys bots.Keys) {
	e.heard[heard.Cue]++
	e.Listener.Hear(heard, keys)
}

// openers answer each alarm at once with each key.
func (r rules) openers() (first []bots.Strategy) {
	for _, alarm := range r.alarms {
		for _, key := range r.keys {
			first = append(first, bots.Rule{On: alarm, Press: bots.Press{Key: key}})
		}
	}
	return first
}

func (r rules) invent() bots.Strategy {
	rule := bots.Rule{On: r.event(), Press: r.press(longestWait), Held: r.held(), ByEar: r.rand.Chance(50)}
	if r.rand.Chance(50) {
		rule.Press.After = 0
	}
	return rule
}

func (r rules) vary(parent bots.Strategy) bots.Strategy {
	rule := parent.(bots.Rule)
	switch r.rand.Below(7) {
	case 0:
		rule.On = r.event()
	case 1, 2:
		rule.Held = r.held()
	case 3:
		rule.ByEar = !rule.ByEar
	default:
		rule.Press = r.varied(rule.Press)
	}
	return rule
}

func (r rules) event() []engine.Cue {
	if len(r.alarms) > 0 && r.rand.Chance(25) {
		return pick(r.rand, r.alarms)
	}
	return []engine.Cue{pick(r.rand, r.cues)}
}

func (r rules) held() engine.Action {
	return pick(r.rand, r.orNone(engine.Left, engine.Right, engine.GuardHigh, engine.GuardLow))
}
