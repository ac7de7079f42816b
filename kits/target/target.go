// Package target is the kit for games in which things appear in three lanes
// and expire, and are hit by pointer or by lane key.
package target

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Lanes is how many places a target can be in. Lane 0 is on the left.
const Lanes = 3

// Appears is the cue of a target that should be hit.
const Appears engine.Cue = "target-appears"

// Rules are what one target game settles for itself.
type Rules struct {
	Places   [Lanes]engine.Point
	Radius   int // of the area round a place that takes a tap
	Waves    int // outlast them all to win
	WaveTime engine.Millis

	Labels [Lanes]string // of the lane keys; empty for Left, Middle and Right
	// Goal, if set, is the good hits that win. Outlasting the waves then loses.
	Goal int

	// Miss, if set, answers a punch at an empty lane.
	Miss func(f *Field, lane int)
	// Heavy, if set, answers the uppercut key, or a tap near HeavyAt.
	Heavy   func(f *Field)
	HeavyAt engine.Point
	// Spawn may Add targets, and returns the wait until it is next called.
	Spawn func(f *Field) engine.Millis
	// Hit answers a punch on a target, which has already left its lane.
	Hit func(f *Field, lane int, target Target)
	// Expire answers a target whose time ran out.
	Expire func(f *Field, lane int, target Target)
	// Draw paints the scene. The kit adds the keys and the banner.
	Draw func(f *Field, c *engine.Canvas)
}

var lanes = [Lanes]struct {
	action     engine.Action
	label, key string
	pan        engine.Percent
	pitch      int
}{
	{action: engine.Jab, label: "Left", key: "{jab}", pan: -80, pitch: -7},
	{action: engine.Cross, label: "Middle", key: "{cross}"},
	{action: engine.Hook, label: "Right", key: "{hook}", pan: 80, pitch: 7},
}

// Define completes a game's Definition with the kit's controls, HUD and cues.
func Define(game engine.Definition, rules Rules) engine.Definition {
	game.Kit = "target"
	for i, lane := range lanes {
		game.Controls = append(game.Controls, engine.Control{Action: lane.action, Label: cmp.Or(rules.Labels[i], lane.label)})
	}
	if rules.Heavy != nil {
		game.Controls = append(game.Controls, engine.Control{Action: engine.Uppercut, Label: "Heavy"})
	}
	game.HUD = []engine.Field{
		{Name: "lives", Label: "Lives", Group: engine.GroupYou},
		{Name: "clock", Label: "Time", Group: engine.GroupClock},
		{Name: "round", Label: "Wave", Group: engine.GroupClock},
	}
	if rules.Goal > 0 {
		game.HUD = append(game.HUD, engine.Field{Name: "opponent-health", Label: "Its health", Group: engine.GroupThem, Bar: true})
	}
	game.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy | engine.FastestReaction
	game.Cues = append(game.Cues, cue.Specs(cue.Hit, cue.Whiff, cue.TookHit, cue.Bell)...)
	game.Cues = append(game.Cues, engine.CueSpec{
		Cue: Appears, Role: engine.Threat, Caption: "Target",
		Meaning: "A clear ping: low on the left, high on the right. Hit that lane.",
		Sign:    engine.SignRing, Color: engine.Gold,
		Sound: engine.Sound{
			{Wave: engine.Triangle, Hz: 660, Gain: 0.45, Hold: 50, Decay: 180},
			{Hz: 1320, Gain: 0.15, Decay: 120},
		},
	})
	game.New = func(run *engine.Run) engine.Game { return newField(run, rules) }
	return game
}
