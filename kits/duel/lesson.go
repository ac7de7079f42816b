package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// lesson is a Match in which sparring's coach times the player, and leaves the talking to the twist.
type lesson struct {
	engineGame
	coach coach
}

func newLesson(run *engine.Run, rules Rules) *lesson {
	l, twist := &lesson{}, rules.Twist
	rules.Twist = func(m *Match) (hooks Hooks) {
		l.coach = coach{match: m, rerun: rerun{tape: &m.tape}, attacked: true}
		if twist != nil {
			hooks = twist(m)
		}
		event, tick := hooks.Event, hooks.Tick
		hooks.Event = func(e combat.Event) {
			if event != nil {
				event(e)
			}
			l.coach.see(e)
		}
		hooks.Tick = func() {
			l.coach.tick()
			call(tick)
		}
		return hooks
	}
	l.Match = newMatch(run, rules, false)
	return l
}

// Update is the match's, with the coach listening to the player's keys.
func (l *lesson) Update(in *engine.Input) {
	if l.part != fighting {
		l.coach.exchange = exchange{} // its ticks are those of a tape that starts again with the boxing
	}
	l.coach.listen(combat.CommandFrom(in))
	l.engineGame.Update(in)
}

// reportMistake hands a finding to a lesson's twist, if it is a fault.
func (m *Match) reportMistake(found finding) {
	if found.grade > inTime && m.hooks.Mistake != nil {
		m.hooks.Mistake(gradeLooks[found.grade].cue, found.words)
	}
}
