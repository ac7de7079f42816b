// Package lastonestanding is an endless queue of challengers and one health bar.
package lastonestanding

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const (
	healEvery = 8 // successes in a row
	healing   = 12 * engine.One
)

// Game returns Last One Standing.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound
	game.Medals = engine.Medals{Bronze: 10000, Silver: 22000, Gold: 36000}
	game.Closeup = 600
	return duel.Define(game, duel.Rules{
		Venue: art.Street, Ladder: challengers(), Endless: true, NoRopes: true, Purse: 250, Twist: oneHealthBar,
	})
}

func challengers() []duel.Contender {
	return []duel.Contender{
		{Person: art.Ember, Style: ai.Pressure, Health: 115, Power: 135, Intro: "First in the queue."},
		{Person: art.Comet, Style: ai.Balanced, Health: 45, Power: 95, Intro: "Fancies his chances."},
		{Person: art.Tank, Style: ai.Slugger, Health: 55, Power: 95, Intro: "Pushed to the front."},
		{Person: art.Viper, Style: ai.Outboxer, Health: 35, Power: 95, Intro: "Has been watching you."},
		{Person: art.Volt, Style: ai.Counter, Health: 45, Power: 95, Intro: "Brought his own fans."},
		{Person: art.Brick, Style: ai.Slugger, Health: 70, Power: 95, Intro: "Owns this street."},
	}
}

func oneHealthBar(m *duel.Match) duel.Hooks {
	var carried engine.Fixed
	healedAt := 0 // the combo that last healed
	var queue queue
	for _, challenger := range challengers() {
		queue.join(challenger.Person)
	}
	return duel.Hooks{
		BoutWon: func() { carried = m.You().Health },
		BoutBegins: func() {
			if m.Rung() > 0 {
				m.You().Health = max(carried, engine.One)
			}
		},
		Tick: func() {
			healedAt = min(healedAt, m.Run.Combo())
			if m.Run.Combo() >= healedAt+healEvery {
				healedAt += healEvery
				m.You().Heal(healing)
				m.Run.Emit(cue.Over(&m.Bout, combat.Player, cueHealed))
			}
		},
		Report: func(hud *engine.HUD) { hud.Bar("healing-meter", m.Run.Combo()-healedAt, healEvery) },
		Behind: func(c *engine.Canvas) { queue.draw(c, m.Rung()+1) },
	}
}
