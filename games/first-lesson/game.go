// Package firstlesson teaches the controls, and waits until each has been used.
package firstlesson

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns First Lesson.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo
	game.Medals = engine.Medals{Bronze: 1200, Silver: 2400, Gold: 3700}
	coach := duel.Contender{Person: art.Coach, Health: 100, Power: 40, Intro: "Hands up. Let's begin."}
	return duel.Define(game, duel.Rules{
		Venue: art.Gym, Ladder: []duel.Contender{coach}, NoHealth: true, Unscored: true, Scripted: true,
		NoReferee: true, NoSparring: true, Twist: teach,
	})
}

const (
	stepPoints = 210 // times the combo, which a fumble ends
	throwEvery = 4 * engine.Second
	sayEvery   = 4 * throwEvery
)

func teach(m *duel.Match) duel.Hooks {
	at, spent := 0, engine.Millis(0) // the step, and the time spent on it
	done := false
	line := func() string {
		if m.Run.GuardStaysUp() {
			return cmp.Or(steps[at].tapLine, steps[at].line)
		}
		return steps[at].line
	}
	pass := func() {
		m.Run.AddCombo(stepPoints)
		m.Run.Emit(engine.Event{Cue: cue.Bell, Pitch: 7, Caption: "Step done"})
		if at < len(steps)-1 {
			at, spent = at+1, 0
		} else {
			done = true
			m.Conclude(combat.Player, "WELL DONE", "You have every move. You are ready for Neon Boxer.")
		}
	}
	return duel.Hooks{
		Command: func(combat.Command) (coach combat.Command) {
			punch := steps[at].coach
			switch {
			case punch == combat.NoPunch:
			case m.Bout.Gap() > punch.Spec().Reach:
				coach.Move = -1
			case spent%throwEvery == throwEvery-engine.Tick:
				m.Them().Meter, m.Them().Stamina = combat.FullMeter, combat.FullStamina
				coach.Punch, coach.Tell = punch, ai.Warning(punch, m.Run.Difficulty)
				coach.Delivery.Stumble = m.Run.Difficulty.ReactionWindow
			}
			return coach
		},
		Event: func(event combat.Event) {
			now := steps[at]
			yours := event.By == combat.Player && (event.Punch == now.punch || now.outcome == combat.Countered)
			theirs := event.By == combat.Opponent && now.punch == combat.NoPunch
			if at > 0 && event.Kind == now.outcome && (yours || theirs) {
				pass()
			} else if fumbles(now, event) {
				m.Run.BreakCombo()
				m.Waste(fumble, 20*engine.One)
			}
		},
		Reword:     func(review.Fault) review.Fault { return review.Fault{} }, // nothing but a fumble costs here
		BoutBegins: func() { m.You().Shove = 0 },                              // so that the coach stays in reach
		Tick: func() {
			m.Run.KeepCombo()
			if spent%sayEvery == 0 && !done {
				m.Run.Say(text.Fill("{$step}. {$line}", steps[at].title, line()))
			}
			spent += engine.Tick
			if at == 0 && m.Bout.Gap() <= combat.Jab.Spec().Reach {
				pass()
			}
		},
		Report: func(hud *engine.HUD) {
			hud.Count("lesson", at+1, len(steps))
			if _, coming := m.Them().ImpactIn(); spent > 0 && !coming && !done {
				hud.Prompt(steps[at].title)
			}
		},
		Behind: func(c *engine.Canvas) {
			if at > 0 || spent > 0 { // once the coach has been introduced
				drawSlate(c, steps[at].title, line())
			}
			drawMark(c, m, steps[at])
			c.Tag("lesson", 0, 0, at)
		},
	}
}

// fumbles reports whether an event that did not pass a step was a failed try at it.
func fumbles(now step, event combat.Event) bool {
	if event.By == combat.Player {
		return event.Resolved()
	}
	return event.Resolved() && (now.punch == combat.NoPunch || event.Clean() || event.Kind == combat.Grazed)
}
