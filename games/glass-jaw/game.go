// Package glassjaw is fencing with gloves on: one clean hit takes the point.
package glassjaw

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const (
	toWin      = 5
	pointBonus = 15 // times the points taken in a row
)

// Game returns Glass Jaw.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.FurthestRound | engine.BestAccuracy | engine.FastestReaction
	game.Medals = engine.Medals{Bronze: 2700, Silver: 4500, Gold: 7000}
	return duel.Define(game, duel.Rules{
		Venue: glasshouse,
		Ladder: []duel.Contender{
			{Person: art.Ember, Style: ai.Pressure, Health: 100, Power: 100, Intro: "She comes straight at you."},
			{Person: art.Viper, Style: ai.Counter, Health: 100, Power: 100, Intro: "Wants you to throw first."},
		},
		RoundTime: 45 * engine.Second, NoHealth: true, NoRopes: true, OnPoints: true, Twist: firstToFive,
		Versus: "Any clean hit takes a point. Be first to five, or ahead at the bell.",
	})
}

func firstToFive(m *duel.Match) duel.Hooks {
	const you, them = combat.Player, combat.Opponent
	var points [2]int
	var streak int
	var hit [2]bool // on this tick; both, in a trade
	return duel.Hooks{
		BoutBegins: func() { points = [2]int{} },
		Event:      func(event combat.Event) { hit[event.By] = hit[event.By] || event.Clean() },
		Tick: func() {
			if hit[you] == hit[them] {
				hit = [2]bool{}
				return
			}
			scorer, title := them, "THEIR POINT"
			if hit[you] {
				scorer, title = you, "YOUR POINT"
				streak++
				m.Run.AddCombo(pointBonus * streak)
			} else {
				streak = 0
			}
			if m.Versus() {
				title = text.Fill("{$player} scores", m.Name(scorer))
			}
			hit = [2]bool{}
			points[scorer]++
			m.Run.Emit(engine.Event{Cue: cueShatter, At: paneAt(scorer.Other(), toWin-points[scorer])})
			m.Bout.Boxers[scorer.Other()].Fall()
			if points[scorer] == toWin {
				m.Decide(scorer, "SHATTERED", score(points))
			} else {
				m.Stop(title, text.Fill("{$yours} to {$theirs}.", points[you], points[them]))
			}
		},
		RoundEnds: func() { m.DecideByLead(points[you]-points[them], "TIME", score(points)) },
		Report: func(hud *engine.HUD) {
			hud.Count("player-points", points[you], toWin)
			hud.Count("opponent-points", points[them], toWin)
		},
		Behind: func(c *engine.Canvas) { drawGlass(c, m, points) },
	}
}
