// Package firstlesson teaches the controls, and waits until each has been used.
package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Game returns First Lesson.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "first-lesson",
		Title:  "First Lesson",
		Pitch:  "New here? The coach shows you every move, and waits until you have it.",
		Trains: "The basics",
		Instructions: []string{
			"Do what the coach asks: nine short steps, with no clock.",
			"You cannot be hurt, and you cannot lose.",
		},
		ByEar:   []string{"Each step is spoken, and spoken again if you are stuck. {repeat} repeats it."},
		HUD:     []engine.Field{{Name: "lesson", Label: "Step", Group: engine.GroupClock}},
		Records: engine.BestScore | engine.LongestCombo,
		Medals:  engine.Medals{Bronze: 1200, Silver: 2400, Gold: 3700},
	}
	coach := duel.Contender{Person: art.Coach, Health: 100, Power: 40, Intro: "Hands up. Let's begin."}
	return duel.Define(about, duel.Rules{
		Venue: art.Gym, Ladder: []duel.Contender{coach}, NoHealth: true, Twist: teach,
	})
}

// A step ends when the player's punch, or else the coach's, has the outcome.
type step struct {
	title, line  string
	punch, coach combat.Punch
	outcome      combat.Kind
}

var steps = [...]step{
	{title: "Range", line: "Step towards me with {right} until you are in reach."},
	{title: "The jab", line: "Quick and long. Press {jab}.", punch: combat.Jab, outcome: combat.Landed},
	{title: "The cross", line: "Slower, but harder. Press {cross}.", punch: combat.Cross, outcome: combat.Landed},
	{title: "The hook", line: "Low and short. Step in with {right}, then press {hook}.", punch: combat.Hook, outcome: combat.Landed},
	{title: "The uppercut", line: "Get right up close with {right}, then press {uppercut}.", punch: combat.Uppercut, outcome: combat.Landed},
	{title: "High guard", line: "A raised glove and a chirp mean high. Hold {guard-high}.", coach: combat.Cross, outcome: combat.Blocked},
	{title: "Low guard", line: "A dropped glove and a buzz mean low. Hold {guard-low}.", coach: combat.Hook, outcome: combat.Blocked},
	{title: "The slip", line: "Nothing blocks this one. On the double tick, press {slip}.", coach: combat.Surge, outcome: combat.Slipped},
	{title: "The counter", line: "Block me with {guard-low}, then at once press {jab}.", punch: combat.Jab, coach: combat.Uppercut, outcome: combat.Countered},
}

const (
	stepPoints = 60
	throwEvery = 4 * engine.Second
	sayEvery   = 4 * throwEvery
)

func teach(m *duel.Match) duel.Hooks {
	at, spent := 0, engine.Millis(0) // the step, and the time spent on it
	pass := func() {
		m.Run.AddCombo(stepPoints)
		m.Run.Emit(engine.Event{Cue: cue.Bell, Pitch: 7, Caption: "Step done"})
		if spent = 0; at < len(steps)-1 {
			at++
		} else {
			m.Decide(combat.Player, "WELL DONE", "at last. You are ready for Neon Boxer")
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
				coach.Punch, coach.Tell = punch, punch.Tell(m.Run.Difficulty.Speed)+m.Run.AudioDelay()
			}
			return coach
		},
		Event: func(event combat.Event) {
			now := steps[at]
			yours := event.By == combat.Player && (event.Punch == now.punch || now.outcome == combat.Countered)
			theirs := event.By == combat.Opponent && now.punch == combat.NoPunch
			if at > 0 && event.Kind == now.outcome && (yours || theirs) {
				pass()
			}
		},
		BoutBegins: func() { m.You().Shove = 0 }, // so that the coach stays in reach
		Tick: func() {
			if spent%sayEvery == 0 {
				m.Run.Say(steps[at].title + ". " + steps[at].line)
			}
			spent += engine.Tick
			if at == 0 && m.Bout.Gap() <= combat.Jab.Spec().Reach {
				pass()
			}
		},
		Report: func(hud *engine.HUD) { hud.Count("lesson", at+1, len(steps)) },
		Behind: func(c *engine.Canvas) {
			if at > 0 || spent > 0 { // once the coach has been introduced
				art.Slate(c, steps[at].title, c.WithKeys(steps[at].line))
			}
			if reach := max(steps[at].punch, combat.Jab).Spec().Reach; steps[at].coach == combat.NoPunch && m.Bout.Gap() > reach {
				c.Ellipse((m.Them().X - reach).Float(), art.Floor, 70, 16, engine.Gold.Alpha(0.6)) // stand here
			}
			c.Tag("lesson", 0, 0, at)
		},
	}
}
