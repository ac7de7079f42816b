// Package defence is the kit for games in which the player stands their ground
// against a stream of telegraphed attacks, on the real combat rules. Start
// reading at Update, in drill.go.
package defence

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Rules are what one defence game settles for itself.
type Rules struct {
	Person art.Person
	Power  engine.Percent // damage dealt, before the difficulty's share
	// Health, if set, is the attacker's, and must be emptied before the rounds
	// run out. Otherwise the player wins by lasting.
	Health int
	// YourLife and TheirLife label the two big bars, if they are not health.
	YourLife, TheirLife string
	// Slips gives the player a slip instead of two guards, and calls the moment for it.
	Slips bool
	// Openings gives the player four punches, for use after [Drill.Open].
	Openings bool
	// OneGuard holds the player to the first guard they press against each punch.
	OneGuard bool
	// Flanks lets the player turn, for use with [Drill.Flank]. A guard is no use
	// unless they face the attacker.
	Flanks bool

	Rounds      []string       // the line that introduces each
	Attacks     int            // in a round, feints included
	Punches     []combat.Punch // drawn from at random
	First, Last Pace           // of the first and last rounds on Medium

	Scene     Scene
	Hints     []string // a few short lines, on the stage until five punches have been stopped
	Won, Lost string   // how the result's summary begins

	// Twist makes the game's hooks, afresh for each run.
	Twist func(d *Drill) Twist
}

// Twist is a game's own rules. Any hook may be nil.
type Twist struct {
	// Steer runs on each tick of a round, and returns what the player's boxer
	// does, given the guard or slip that they asked for.
	Steer func(in *engine.Input, asked combat.Command) combat.Command
	// After runs for each event of the bout. It is where a game scores.
	After func(event combat.Event)
	// Rest runs when a burst is over, and may change [Drill.Wait].
	Rest func()

	// Reword may replace a fault that the kit has found: see [review.Tally].
	Reword func(fault review.Fault) review.Fault
	// Figure gives the result screen one more figure.
	Figure func() engine.Figure

	Report func(hud *engine.HUD)
	// Dress changes how a boxer looks in this frame.
	Dress func(side combat.Side, look art.Look) art.Look
	// Draw paints over the fighters, in the bout's own coordinates.
	Draw func(c *engine.Canvas)
}

// Define completes a game's Definition with the kit's controls, HUD and cues.
func Define(game engine.Definition, rules Rules) engine.Definition {
	if rules.Slips {
		game.TapAction = engine.Slip
	}
	if rules.Openings {
		game.Cues = append(openingCues(), game.Cues...)
	}
	if rules.OneGuard {
		game.Cues = append(commitmentCues(), game.Cues...)
	}
	game.Basics = append(cue.Basics(), game.Basics...)
	if rules.Flanks {
		game.Cues = append(flankCues(), game.Cues...)
		game.Basics = append(game.Basics,
			engine.Answered(StepLeft, engine.Left), engine.Answered(StepRight, engine.Right))
	}
	game.Kit = "defence"
	game.Moments = append(append(combat.Moments(), attackMoment), game.Moments...)
	game.Controls = append(rules.controls(), game.Controls...)
	game.HUD = slices.Concat(fields(rules), game.HUD)
	game.Cues = slices.Concat(cues(rules), game.Cues)
	game.Records |= engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy
	game.New = func(run *engine.Run) engine.Game { return engineGame{newDrill(run, rules)} }
	return game
}

func (r *Rules) defences() []engine.Action {
	if r.Slips {
		return []engine.Action{engine.Slip}
	}
	return []engine.Action{engine.GuardHigh, engine.GuardLow}
}

func (r *Rules) controls() []engine.Control {
	controls := combat.Controls(r.defences()...)
	if r.Openings {
		controls = append(controls, combat.Controls(engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)...)
	}
	if r.Flanks {
		controls = append(controls, flankControls()...)
	}
	return controls
}
