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
	game.Closeup = 600
	coach := duel.Contender{Person: art.Coach, Health: 100, Power: 40, Intro: "Hands up. Let's begin."}
	return duel.Define(game, duel.Rules{
		Venue: art.Gym, Ladder: []duel.Contender{coach}, NoHealth: true, Unscored: true, Scripted: true,
		Surge: true, Knockdowns: 1, Lesson: true, NoReferee: true, NoSparring: true, Twist: teach,
	})
}

const (
	stepPoints  = 60
	comboPoints = 75 // times the combo, which a fumble ends

	timeToSpeak = 5 * engine.Second // that the coach leaves after talking, so as not to mask a cue
	longestWait = 9 * engine.Second // between the coach's punches, however much there has been to say
	sayEvery    = 16 * engine.Second
)

// lesson is the pupil's progress.
type lesson struct {
	*duel.Match
	at     int           // the step
	spent  engine.Millis // on it
	silent engine.Millis // since the coach last spoke
	waited engine.Millis // since the step began, or the coach last threw
	done   bool
	critic critic
}

func teach(m *duel.Match) duel.Hooks {
	l := &lesson{Match: m}
	return duel.Hooks{
		BoutBegins: func() {
			m.You().Shove = 0 // so that the coach stays in reach
			m.You().Charge, m.Them().Charge = 0, 0
		},
		Command: l.command, Event: l.see, Tick: l.tick, Mistake: l.mistimed, Report: l.report, Behind: l.draw,
		Reword: func(review.Fault) review.Fault { return review.Fault{} }, // nothing but a fumble costs here
	}
}

func (l *lesson) step() *step { return &steps[l.at] }

func (l *lesson) line() string {
	if l.Run.GuardStaysUp() {
		return cmp.Or(l.step().tapLine, l.step().line)
	}
	return l.step().line
}

func (l *lesson) command(combat.Command) (coach combat.Command) {
	punch := l.step().coach
	coach.Guard = l.step().coachGuard
	switch {
	case punch == combat.NoPunch:
	case l.Bout.Gap() > punch.Spec().Reach:
		coach.Move = -1
	case l.critic.trying || l.Them().Phase != combat.Idle:
	case l.silent >= timeToSpeak || l.waited >= longestWait:
		l.waited = 0
		if l.Them().Stamina = combat.FullStamina; punch == combat.Surge {
			l.Them().Meter = combat.FullMeter
		}
		coach.Punch, coach.Tell = punch, ai.Warning(punch, l.Run.Difficulty)
		coach.Delivery.Stumble = l.Run.Difficulty.ReactionWindow
	}
	return coach
}

func (l *lesson) see(event combat.Event) {
	if ends := l.step().endsOn; ends != nil && ends(event) {
		l.pass()
	} else {
		l.criticise(event)
	}
}

func (l *lesson) tick() {
	if l.done {
		return
	}
	now := l.step()
	if l.spent == 0 || l.silent >= sayEvery && !l.critic.trying {
		l.silent, l.critic.verdict = 0, ""
		l.Run.Say(text.Fill("{$step}. {$line}", now.title, l.line()))
	}
	l.Run.KeepCombo()
	if !now.tiring {
		l.You().Stamina = combat.FullStamina
	}
	if now.arrange != nil {
		now.arrange(l)
	}
	l.spent, l.silent, l.waited = l.spent+engine.Tick, l.silent+engine.Tick, l.waited+engine.Tick
	if l.watch(); now.endsWhen != nil && now.endsWhen(l) {
		l.pass()
	}
}

func (l *lesson) pass() {
	l.Run.AddScore(stepPoints)
	l.Run.AddCombo(comboPoints)
	l.Run.Emit(engine.Event{Cue: cue.Bell, Pitch: 7, Caption: "Step done"})
	l.critic = critic{guard: l.critic.guard}
	if l.done = l.at == len(steps)-1; l.done {
		l.Conclude(combat.Player, "WELL DONE", "You have every move. You are ready for your first bout.")
	} else {
		l.at, l.spent, l.silent, l.waited = l.at+1, 0, 0, 0
	}
}

func (l *lesson) report(hud *engine.HUD) {
	hud.Count("lesson", l.at+1, len(steps))
	if _, coming := l.Them().ImpactIn(); l.spent > 0 && !coming && !l.done {
		hud.Prompt(l.step().title)
	}
}
