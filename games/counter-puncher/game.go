// Package counterpuncher is a duel in which only counters hurt.
package counterpuncher

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Game returns Counter Puncher.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy
	game.Medals = engine.Medals{Bronze: 3500, Silver: 7500, Gold: 12500}
	game.Closeup = 600
	return duel.Define(game, duel.Rules{
		Venue: gallery,
		Ladder: []duel.Contender{
			{Person: art.Frost, Style: ai.Counter, Health: 110, Power: 165, Intro: "Slow to lead. Tempt her."},
			{Person: art.Anvil, Style: ai.Slugger, Health: 135, Power: 180, Intro: "He needs no tempting."},
		},
		RoundTime: 75 * engine.Second, CallSlips: true, NoRopes: true, Twist: countersOnly,
	})
}

const (
	counterBonus = 30
	fairToDraw   = 2 // punches, to draw each of theirs
)

func countersOnly(m *duel.Match) duel.Hooks {
	var health engine.Fixed // theirs, as counters alone have left it
	drawing := 0            // punches since theirs was last drawn
	return duel.Hooks{
		BoutBegins: func() { health = m.Them().Health },
		Command: func(decided combat.Command) combat.Command {
			decided.Guard = max(decided.Guard, combat.High)
			if decided.Punch == combat.Jab { // too slight to overreach with
				decided.Punch = combat.Cross
			}
			decided.Delivery.Stumble = 0 // a block gives no gift here
			return decided
		},
		Event: func(event combat.Event) {
			missed := event.Kind == combat.Slipped || event.Kind == combat.Whiffed
			switch {
			case event.By == combat.Opponent && event.Kind == combat.Told:
				drawing = 0
			case event.By == combat.Opponent && missed && !m.Them().Delivery.Linked:
				m.Them().Overreach(m.Run.Allow(m.Run.Difficulty.ReactionWindow * 5 / 4))
			case event.By == combat.Player && event.Kind == combat.Countered:
				health = m.Them().Health
				m.Run.AddCombo(counterBonus)
			case event.By == combat.Player && event.Touched():
				if drawing++; drawing > fairToDraw {
					m.Waste(harmless, 2*engine.One)
				}
				m.Run.Emit(cue.Over(&m.Bout, combat.Opponent, cueHarmless))
			}
			m.Them().Health = health
		},
		Reword: reword,
		Behind: func(c *engine.Canvas) { drawLamp(c, m.Them()) },
		Pose:   petrify,
	}
}
