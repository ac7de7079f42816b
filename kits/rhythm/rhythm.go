// Package rhythm is the kit for games of timing: beats and sweeps, judged
// perfect, good or miss, with their sound scheduled ahead.
package rhythm

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Rules are what one rhythm game settles for itself.
type Rules struct {
	Moves  []engine.Control
	Unit   string // what a round is called: "Set", "Track"
	Rounds []Round
	// Graded passes or fails each round on the player's form. Without it the
	// game decides, in [Hooks.Close].
	Graded bool
	// Lead is how far ahead phrases are composed, and so how far ahead notes
	// can be seen. It is never less than 700 ms.
	Lead engine.Millis
	// WarmUp is how many of a run's first notes forgive loose timing. The good
	// window starts twice as wide, and narrows with each of them.
	WarmUp int
	// Clock, if set, limits each round. It stretches with the timing window.
	Clock engine.Millis
	// Prizes, least first, make each round a gamble: see [Play.Gamble].
	Prizes []int

	Contact engine.Cue   // sounds a note that is hit, at its pitch: [Leather], or one of the game's own
	Mark    engine.Point // where each note's grade is called out

	// New makes the twist for one run.
	New func(p *Play) Hooks
}

// Round is the banner that opens a round. Both lines are spoken too.
type Round struct{ Title, Intro string }

// Hooks hold a game's twist. Compose and Draw are required.
type Hooks struct {
	// Compose lays down the phrase that starts at from, and returns its
	// length. Zero ends the round, once the notes already laid are played.
	Compose func(from engine.Millis) engine.Millis
	// Judged follows every note, and every press that met no note.
	Judged func(verdict Verdict)
	// Close judges a round that is not Graded. Failing one loses the run, and
	// passing the last wins it.
	Close  func() (passed bool, summary string)
	Report func(hud *engine.HUD)
	Draw   func(c *engine.Canvas)
}

// Define completes a game's Definition with the kit's controls, HUD and cues.
func Define(game engine.Definition, rules Rules) engine.Definition {
	// Sound needs room to be sent early to speakers that run late.
	const shortestLead engine.Millis = 700
	rules.Lead = max(rules.Lead, shortestLead)

	game.Kit = "rhythm"
	game.Controls = slices.Concat(rules.Moves, game.Controls)
	game.HUD = append(fields(rules), game.HUD...)
	game.Cues = slices.Concat(game.Cues, Specs(rules.Contact, perfect, good, Miss, offBeat), cue.Specs(cue.Bell))
	if len(rules.Prizes) > 0 {
		choices := []engine.Control{{Action: engine.Left, Label: "Bank"}, {Action: engine.Right, Label: "Risk"}}
		game.Controls = slices.Concat(choices, game.Controls)
		game.Cues = append(game.Cues, Specs(Question, coins)...)
	}
	game.Records |= engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy
	game.New = func(run *engine.Run) engine.Game { return engineGame{newPlay(run, rules)} }
	return game
}

func fields(rules Rules) []engine.Field {
	list := []engine.Field{{Name: "round", Label: rules.Unit, Group: engine.GroupClock}}
	if rules.Graded {
		list = append(list,
			engine.Field{Name: "form-health", Label: "Form", Group: engine.GroupYou, Bar: true},
			engine.Field{Name: "pass-mark", Label: "Form to pass", Group: engine.GroupYou},
			engine.Field{Name: "round-name", Label: "{@music}Playing", Group: engine.GroupThem},
		)
	}
	if len(rules.Prizes) > 0 {
		list = append(list, engine.Field{Name: "pot", Label: "Pot", Group: engine.GroupThem})
	}
	if rules.Clock > 0 {
		list = append(list, engine.Field{Name: "clock", Label: "Time", Group: engine.GroupClock})
	}
	return list
}

// Report fills in the HUD.
func (p engineGame) Report(hud *engine.HUD) {
	p.frame.ReportRound(hud)
	if p.rules.Graded {
		hud.Bar("form-health", int(p.form.percent()), 100)
		hud.Number("pass-mark", int(p.passMark()))
		hud.Text("round-name", p.rules.Rounds[p.Round].Title)
	}
	if p.stake.asking {
		hud.Prompt("Choose: {left} keeps it, {right} goes again")
	}
	if len(p.rules.Prizes) > 0 {
		hud.Number("pot", p.pot())
	}
	if p.rules.Clock > 0 {
		hud.Clock("clock", p.clock)
	}
	if p.hooks.Report != nil {
		p.hooks.Report(hud)
	}
}
