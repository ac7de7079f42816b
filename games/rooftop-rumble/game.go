// Package rooftoprumble is a duel for ground: punches push, and the roof shrinks.
package rooftoprumble

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Game returns Rooftop Rumble.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy
	game.Medals = engine.Medals{Bronze: 3000, Silver: 6500, Gold: 10500}
	game.Closeup = 680
	return duel.Define(game, duel.Rules{
		Venue: art.Rooftop,
		Ladder: []duel.Contender{
			{Person: art.Viper, Style: ai.Pressure, Health: 100, Power: 195, Intro: "Wants your half of the roof."},
			{Person: art.Queen, Style: ai.Balanced, Health: 100, Power: 200, Intro: "Gives up nothing cheaply."},
			{Person: art.Tank, Style: ai.Slugger, Health: 100, Power: 200, Intro: "Hard to move, and moves you."},
		},
		NoRopes: true, NoHealth: true, Twist: shrinkingRoof,
		Versus: "Punches only push. Knock the other off the roof before it crumbles.",
	})
}

const (
	centre    = engine.StageWidth / 2 * engine.One
	widest    = 400 * engine.One // from the centre to each edge
	crumbling = 4 * engine.One   // a second
	nearEdge  = 110 * engine.One
	humEvery  = 600

	// A blow is still pushing a boxer for this long, unless they are walking away.
	shoveTime engine.Millis = 500
)

func shrinkingRoof(m *duel.Match) duel.Hooks {
	const you, them = combat.Player, combat.Opponent
	var half engine.Fixed
	return duel.Hooks{
		BoutBegins: func() {
			half = widest
			m.Bout.Ring = combat.Ring{Left: centre - half, Right: centre + half}
			m.You().Shove, m.Them().Shove = 180, 220
			if m.Versus() {
				m.You().Shove = m.Them().Shove
			}
		},
		// They give no ground that they are not made to.
		Command: func(decided combat.Command) combat.Command {
			decided.Move = min(decided.Move, 0)
			if m.Bout.Gap() > combat.Cross.Spec().Reach && m.Them().Phase == combat.Idle {
				decided.Move = -1
			}
			return decided
		},
		// Whoever throws a punch follows it in, so ground that is won stays won.
		Event: func(event combat.Event) {
			puncher := &m.Bout.Boxers[event.By]
			puncher.Slide(event.Knockback * engine.Fixed(puncher.Facing))
		},
		Tick: func() {
			if m.Bout.Room(them) < nearEdge {
				m.Rattle()
			}
			half -= engine.Scale(crumbling, m.Run.Difficulty.RampRate).PerTick()
			m.Bout.Ring = combat.Ring{Left: centre - half, Right: centre + half}
			for side := you; side <= them; side++ {
				room, listening := m.Bout.Room(side), side == you || m.Versus()
				if room > 0 && room < nearEdge && listening && m.Run.Now()%humEvery == 0 {
					pan := -70 * engine.Percent(m.Bout.Boxers[side].Facing)
					m.Run.Emit(engine.Event{Cue: cueEdge, Pitch: int(12 - 12*room/nearEdge), Pan: pan})
				}
			}
			if m.Bout.Room(you) <= 0 || m.Bout.Room(them) <= 0 {
				overTheEdge(m)
			}
		},
		Report: func(hud *engine.HUD) {
			hud.Bar("player-roof-health", int(m.Bout.Room(you)), int(widest))
			hud.Bar("opponent-roof-health", int(m.Bout.Room(them)), int(widest))
		},
		Behind:  func(c *engine.Canvas) { drawRoofEdges(c, m.Bout.Ring.Left.Float(), m.Bout.Ring.Right.Float()) },
		InFront: func(*engine.Canvas) {}, // the pipes would hang in the air
		Pose:    plummet,
	}
}

// overTheEdge ends the bout, and says what took the loser off the roof.
func overTheEdge(m *duel.Match) {
	loser := combat.Player
	if m.Bout.Room(loser) > 0 {
		loser = combat.Opponent
	}
	boxer, winner := &m.Bout.Boxers[loser], loser.Other()
	fault, title := stranded, "OVER THE EDGE"
	yours, theirs := "You ran out of roof.", "{$name} ran out of roof."
	switch {
	case m.Bout.Room(winner) <= 0:
		m.Trip(loser)
		m.Trip(winner)
		m.DecideByLead(0, title, "with both of you over the edge")
		return
	case boxer.Moving == -boxer.Facing:
		fault, title = steppedOff, "STEPPED OFF"
		yours, theirs = "You stepped off the roof.", "{$name} stepped off the roof."
	case boxer.Struck > 0 && boxer.SinceStruck < shoveTime:
		m.Floor(loser)
		m.Decide(winner, title, "with a shove off the roof")
		return
	}
	if loser == combat.Player {
		m.Blame(fault)
	}
	m.Trip(loser)
	news := text.Fill(theirs, m.Name(loser))
	if loser == combat.Player && !m.Versus() {
		news = yours
	}
	m.Conclude(winner, title, news)
}
