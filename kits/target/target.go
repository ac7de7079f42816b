// Package target is the kit for games in which things appear, move and expire,
// and are hit where they are drawn or by the key of their lane.
//
// A game deals each [Target], moves it, says what a blow or an expiry means,
// and paints the scene. The kit aims the punches, draws the player's gloves,
// and keeps the rounds, the lives and the HUD.
package target

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Rules are what one target game settles for itself.
type Rules struct {
	Rounds []Round // clear them all to win
	Unit   string  // what the goals count, as the HUD labels it
	Won    string  // the sentence for a victory
	// Foe shows the goals as the health of an opponent, whom Unit names.
	Foe bool
	// RoundTime, if set, is how long each round may take.
	RoundTime engine.Millis

	// Punches makes the lanes the jab, cross, hook and uppercut, in place of
	// left, middle and right.
	Punches bool
	// Heavy, if set, labels a fourth control, which calls [Script.Heavy]. It
	// cannot be used with Punches.
	Heavy string
	// Recovery is how long the hands are busy after a punch that lands.
	Recovery engine.Millis
	// Whiff is the same for one that misses; zero for 450 ms.
	Whiff engine.Millis
	// Cues lists those of the kit's cues that the game sounds.
	Cues []engine.Cue
	// The result screen blames Expiry for a [Field.Punish] at a target that
	// ran out, and Blunder for any other. Both are optional.
	Expiry, Blunder review.Fault

	// Begin makes the script for one run.
	Begin func(f *Field) Script
}

// Round is one step of a run.
type Round struct {
	Goal  int    // to be reached through [Field.Advance]
	Brief string // shown and spoken before it
}

// Script is the hooks of one run. A hook must not keep the *Target it is given.
type Script struct {
	// Deal may add targets, and returns the wait until it is next called.
	Deal func() engine.Millis
	// Move, if set, changes a target's At, on every tick.
	Move func(t *Target)
	// Hit answers a blow, which t.Blows already counts. The target stays
	// unless the hook breaks it.
	Hit func(t *Target)
	// Expire answers a target whose life ran out. It has already left play.
	Expire func(t *Target)
	// Heavy answers the fourth control, and reports whether it hit anything.
	Heavy func() bool
	// Report, if set, fills in the HUD fields that the game has added.
	Report func(hud *engine.HUD)
	// Scene paints everything behind the player's gloves.
	Scene func(c *engine.Canvas)
}

// The lanes of a game that does not set [Rules.Punches].
const (
	Left = iota
	Middle
	Right
	Lanes // how many there are
)

// lane is how a lane is played, named and heard.
type lane struct {
	action     engine.Action
	label, key string
	pan        engine.Percent
	pitch      int
	air        engine.Point          // where a punch at nothing goes
	captions   map[engine.Cue]string // name the lane, as pan and pitch do
}

func (r Rules) lanes() []lane {
	if r.Punches {
		return []lane{
			{action: engine.Jab, label: "Jab", key: "{jab}", pan: -40, air: engine.Point{X: 400, Y: 250}},
			{action: engine.Cross, label: "Cross", key: "{cross}", pan: 40, air: engine.Point{X: 560, Y: 250}},
			{action: engine.Hook, label: "Hook", key: "{hook}", pan: -80, air: engine.Point{X: 300, Y: 320}},
			{action: engine.Uppercut, label: "Uppercut", key: "{uppercut}", air: engine.Point{X: 520, Y: 360}},
		}
	}
	return []lane{
		{action: engine.Jab, label: "Left", key: "{jab}", pan: -80, pitch: -7, air: engine.Point{X: 270, Y: 300}},
		{action: engine.Cross, label: "Middle", key: "{cross}", air: engine.Point{X: 480, Y: 300}},
		{action: engine.Hook, label: "Right", key: "{hook}", pan: 80, pitch: 7, air: engine.Point{X: 690, Y: 300}},
	}
}

// Define completes a game's Definition with the kit's controls, HUD, records
// and cues.
func Define(about engine.Definition, rules Rules) engine.Definition {
	about.Kit = "target"
	for _, lane := range rules.lanes() {
		about.Controls = append(about.Controls, engine.Control{Action: lane.action, Label: lane.label})
		if !rules.Punches {
			about.Basics = append(about.Basics, engine.Basic{
				Cue: Appears, Pan: lane.pan, Pitch: lane.pitch, Name: lane.label, Answers: []engine.Action{lane.action},
			})
		}
	}
	for _, warning := range []engine.Cue{Urgent, Decoy, Closing, Away, Beat} {
		about.Basics = append(about.Basics, engine.Answered(warning))
	}
	if rules.Heavy != "" {
		about.Controls = append(about.Controls, engine.Control{Action: heavyAction, Label: rules.Heavy})
	}
	shared := []engine.Cue{cue.Hit, cue.Whiff, cue.TookHit, cue.Bell, cue.Heartbeat, cue.Mended}
	if rules.RoundTime > 0 {
		shared = append(shared, cue.Clapper)
	}
	about.Cues = slices.Concat(about.Cues, specs(rules.Cues), cue.Specs(shared...))
	about.HUD = append(fields(rules), about.HUD...)
	about.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy | about.Records
	about.New = func(run *engine.Run) engine.Game { return newPlay(run, rules) }
	return about
}

func fields(rules Rules) []engine.Field {
	goal := engine.Field{Name: "goal", Label: rules.Unit, Group: engine.GroupThem}
	list := []engine.Field{{Name: "lives", Label: "Lives", Group: engine.GroupYou}}
	if rules.Foe {
		list = append(list, engine.Field{Name: "opponent-name", Label: "Opponent", Group: engine.GroupThem})
		goal = engine.Field{Name: "opponent-health", Label: "Its health", Group: engine.GroupThem, Bar: true}
	}
	list = append(list, goal)
	if rules.RoundTime > 0 {
		list = append(list, engine.Field{Name: "clock", Label: "Time", Group: engine.GroupClock})
	}
	return append(list, engine.Field{Name: "round", Label: "Round", Group: engine.GroupClock})
}
