package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// State is what an opponent is trying to do. Each runs on a timer, and the
// next is drawn at random.
type State int

// The states.
const (
	Approach State = iota
	Hold
	Attack
	Defend
	Retreat
	Recover // hands down, getting its breath back: the player's opening
	stateCount
)

// String returns the state's name.
func (s State) String() string {
	return [...]string{"approach", "hold", "attack", "defend", "retreat", "recover"}[s]
}

// weights are how likely each state is to come next.
type weights [stateCount]int

// durations are each state's shortest and longest time, at normal speed. An
// attack's is the time allowed for getting into range.
var durations = [stateCount][2]engine.Millis{
	Approach: {500, 900},
	Hold:     {300, 700},
	Attack:   {700, 700},
	Defend:   {500, 900},
	Retreat:  {250, 450},
	Recover:  {750, 1050},
}

const (
	farBeyond  = 50 * engine.One // past its favourite gap, it only closes in
	cornered   = 110 * engine.One
	tiredBelow = 30 * engine.One
)

func (o *Opponent) enter(state State) {
	o.state = state
	o.decide(state.String(), engine.CallingLine())
	span := o.rand.Span(durations[state][0], durations[state][1])
	o.stateLeft = engine.Divide(span, o.difficulty.Speed)

	o.guard = combat.NoHeight
	if state == Defend || (state != Recover || o.Believes(Leads)) && o.rand.Chance(o.guardChance()) {
		o.guard = o.reading.guessHeight(o.rand)
	}
	if state == Attack {
		o.attack = o.planAttack()
	}
}

// guardChance rises against a player who leads.
func (o *Opponent) guardChance() engine.Percent {
	return engine.Scale(o.difficulty.GuardRate, o.leanings.guard) + o.reading.sureness(Leads)
}

// successor draws the next state, weighted by style, distance, stamina and health.
func (o *Opponent) successor() State {
	seen, gap := o.sight.seen(), o.gap()
	if o.brokeGuard() {
		return Attack
	}
	next := o.leanings.states
	if o.committed() {
		for state, extra := range o.leanings.afterAttack {
			next[state] += extra
		}
	}
	next[Attack] = engine.Scale(next[Attack], o.difficulty.Aggression)
	next[Recover] = engine.Divide(next[Recover], o.difficulty.Aggression)
	next[Defend] = engine.Scale(next[Defend], 2*engine.Scale(o.difficulty.GuardRate, o.leanings.guard))

	switch {
	case gap > o.leanings.gap+farBeyond:
		next[Approach] *= 8
		next[Defend], next[Retreat] = 0, 0
	case gap <= o.leanings.gap:
		next[Approach] = 0
	}
	if seen.room < cornered {
		next[Attack] += next[Retreat]
		next[Retreat] = 0
	}

	if seen.me.Stamina < tiredBelow {
		next[Attack] /= 12
		next[Recover] = 4*next[Recover] + 60
	}
	if hurt(&seen.me) && !o.turned {
		next[Defend] *= 2
		next[Retreat] *= 2
	}
	if hurt(&seen.them) || seen.them.Stamina < tiredBelow {
		next[Attack] += next[Attack] / 2
	}

	if o.sawFail {
		next[Attack], o.sawFail = engine.Scale(next[Attack], o.leanings.punish), false
	}
	o.drawnFrom = next
	return State(o.rand.Pick(next[:]))
}
