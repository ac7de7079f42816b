// Package glassjaw is fencing with gloves on: one clean hit takes the point.
package glassjaw

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const (
	toWin      = 5
	pointBonus = 15 // times the points taken in a row

	cueShatter engine.Cue = "shatter"
)

// Game returns Glass Jaw.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "glass-jaw",
		Title:  "Glass Jaw",
		Pitch:  "One clean hit takes the point. Every punch you throw leaves your own chin out.",
		Trains: "Patience",
		Instructions: []string{
			"Any clean hit takes a point. Be first to five, or ahead at the bell, against two boxers.",
			"Any guard, {guard-high} or {guard-low}, saves the point, but the wrong one drains your stamina.",
			"Wait for their punch to fail or their hands to drop, then strike with {jab}.",
		},
		ByEar: duel.ByEar(),
		HUD: []engine.Field{
			{Name: "player-points", Label: "Your points", Neutral: "Points", Group: engine.GroupYou},
			{Name: "opponent-points", Label: "Their points", Neutral: "Points", Group: engine.GroupThem},
		},
		Cues: []engine.CueSpec{{
			Cue: cueShatter, Role: engine.Effect, Caption: "Glass breaks", Meaning: "Breaking glass. A point has been taken.",
			Sign: engine.SignBurst, Color: engine.White, Sparks: 26, Trauma: 30, Cheer: 40,
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 6500, ToHz: 3800, Gain: 0.4, Decay: 420},
				{Hz: 3140, Gain: 0.16, Start: 60, Decay: 160}, {Hz: 4410, Gain: 0.12, Start: 170, Decay: 260},
			},
		}},
		Records: engine.BestScore | engine.FurthestRound | engine.BestAccuracy | engine.FastestReaction,
		Medals:  engine.Medals{Bronze: 2700, Silver: 4500, Gold: 7000},
	}
	return duel.Define(about, duel.Rules{
		Venue: art.NeonClub,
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
				title = m.Name(scorer) + " scores"
			}
			hit = [2]bool{}
			points[scorer]++
			m.Run.Emit(engine.Event{Cue: cueShatter, At: paneAt(scorer.Other(), toWin-points[scorer])})
			m.Bout.Boxers[scorer.Other()].Fall()
			if points[scorer] == toWin {
				m.Decide(scorer, "SHATTERED", score(points))
			} else {
				m.Stop(title, strconv.Itoa(points[you])+" to "+strconv.Itoa(points[them])+".")
			}
		},
		RoundEnds: func() { m.DecideByLead(points[you]-points[them], "TIME", score(points)) },
		Report: func(hud *engine.HUD) {
			hud.Count("player-points", points[you], toWin)
			hud.Count("opponent-points", points[them], toWin)
		},
		// Each boxer has five panes of glass, and a lost point breaks one.
		Behind: func(c *engine.Canvas) {
			c.Cover(engine.Color(0x04303f).Alpha(0.72))
			drawPanes(c, paneAt(you, 0), cue.Safe, toWin-points[them])
			drawPanes(c, paneAt(them, 0), 0xff7ab8, toWin-points[you])
			art.Spotlight(c, m.You().X.Float(), cue.Safe)
			art.Spotlight(c, m.Them().X.Float(), 0xff7ab8)
		},
	}
}

// score puts the winner's points first.
func score(points [2]int) string {
	return "on points, " + strconv.Itoa(max(points[0], points[1])) + " to " + strconv.Itoa(min(points[0], points[1]))
}

func paneAt(side combat.Side, i int) engine.Point {
	return engine.Point{X: 50 + 860*int(side), Y: 450 - paneGap*i}
}
