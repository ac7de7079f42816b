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
	rattledAt  = 3 // points, at which they change their plan
	pointBonus = 3 // times the points taken in a row
)

// Game returns Glass Jaw.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.FurthestRound | engine.BestAccuracy | engine.FastestReaction
	game.Medals = engine.Medals{Bronze: 2700, Silver: 4500, Gold: 7000}
	game.Closeup = 600
	return duel.Define(game, duel.Rules{
		Venue: glasshouse,
		Ladder: []duel.Contender{
			{Person: art.Ember, Style: ai.Pressure, Health: 100, Power: 100, Intro: "She comes straight at you."},
			{Person: art.Viper, Style: ai.Counter, Health: 100, Power: 100, Intro: "Wants you to throw first."},
			{Person: art.Jester, Style: ai.Balanced, Health: 100, Power: 100, Intro: "Half of it is lies."},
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
	needed := [2]int{toWin, toWin}
	if !m.Versus() {
		needed[them] = max(m.Run.Difficulty.MistakeBudget-1, 1)
	}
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
			m.Run.Emit(engine.Event{Cue: cueShatter, At: paneAt(scorer.Other(), needed[scorer]-points[scorer])})
			m.Bout.Boxers[scorer.Other()].Fall()
			if points[you] == rattledAt {
				m.Rattle()
			}
			switch {
			case points[scorer] < needed[scorer]:
				m.Stop(title, text.Fill("{$yours} to {$theirs}.", points[you], points[them]))
			case points[scorer] == toWin:
				m.Decide(scorer, "SHATTERED", score(points))
			default:
				m.Conclude(them, "SHATTERED", lastPane(m.Name(them), points[you]))
			}
		},
		RoundEnds: func() { m.DecideByLead(points[you]-points[them], "TIME", score(points)) },
		Report: func(hud *engine.HUD) {
			hud.Count("player-points", points[you], toWin)
			hud.Count("opponent-points", points[them], needed[them])
		},
		Behind: func(c *engine.Canvas) { drawGlass(c, m, needed[them]-points[them], toWin-points[you]) },
	}
}
