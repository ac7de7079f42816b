package ai

import (
	"reflect"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func styles() []Style { return []Style{Balanced, Pressure, Counter, Outboxer, Slugger} }

// someHabit goes through every trigger, or none, with every kind of act.
func someHabit(seed uint64) Habit {
	acts := [...]Habit{{Throws: combat.Jab}, {Showboats: 900}, {Covers: combat.Low}, {Throws: combat.Cross, Feints: true}}
	habit := acts[seed%uint64(len(acts))]
	habit.After = Trigger(seed % uint64(BeingHit+1))
	return habit
}

// spar is a bout that nobody can lose, against a scripted player.
type spar struct {
	bout     combat.Bout
	opponent *Opponent
}

func newSpar(style Style, level engine.Level, seed uint64) *spar {
	boxer := combat.NewBoxer(100000)
	boxer.Charge = 100
	ring := combat.Ring{Left: 150 * engine.One, Right: 810 * engine.One}
	return &spar{
		bout:     combat.NewBout(ring, boxer, boxer),
		opponent: New(style, combat.Opponent, level.Difficulty(), engine.NewRand(seed)),
	}
}

func (s *spar) step(player combat.Command) (combat.Command, []combat.Event) {
	command := s.opponent.Think(s.bout)
	return command, s.bout.Step(player, command)
}

// wander is a player who walks and guards at random, and never punches.
func wander(seed uint64, tick int) combat.Command {
	const ticksPerWhim = 150
	rand := engine.NewRand(seed<<20 + uint64(tick/ticksPerWhim))
	return combat.Command{Move: min(rand.Between(-1, 2), 1), Guard: combat.Height(rand.Below(3))}
}

// divergence plays two bouts that differ in one punch. It returns how long
// after the punch began the opponent's commands first differed, and whether
// they did so before the punch touched, within twice the reaction window.
func divergence(style Style, level engine.Level, seed uint64) (engine.Millis, bool) {
	quiet, punched := newSpar(style, level, seed), newSpar(style, level, seed)
	quiet.opponent.Habit, punched.opponent.Habit = someHabit(seed), someHabit(seed)
	rand := engine.NewRand(seed).Split()
	punch := combat.Punch(rand.Between(int(combat.Jab), int(combat.Uppercut)))
	tick := 0
	for earliest := rand.Between(200, 2000); tick < earliest || quiet.bout.Freeze > 0 ||
		quiet.bout.Boxers[combat.Player].Phase != combat.Idle; tick++ {
		quiet.step(wander(seed, tick))
		punched.step(wander(seed, tick))
	}

	for since := engine.Millis(0); since < 2*level.Difficulty().ReactionWindow; since += engine.Tick {
		player := wander(seed, tick)
		want, _ := quiet.step(player)
		if since == 0 {
			player.Punch = punch
		}
		got, events := punched.step(player)
		if got != want {
			return since, true
		}
		if slices.ContainsFunc(events, func(e combat.Event) bool { return e.By == combat.Player && e.Touched() }) {
			break
		}
		tick++
	}
	return 0, false
}

func TestNoAnswerBeforeTheReactionWindow(t *testing.T) {
	for _, level := range engine.Levels() {
		window, answers := level.Difficulty().ReactionWindow, 0
		for _, style := range styles() {
			for seed := range uint64(100) {
				after, answered := divergence(style, level, seed)
				if answered && after <= window {
					t.Fatalf("%v, %v, seed %d: answered after %d ms, inside %d", level, style, seed, after, window)
				}
				if answered {
					answers++
				}
			}
		}
		// An opponent that never looked at the player would pass the check above.
		if answers < 10 {
			t.Errorf("%v: only %d punches were ever answered", level, answers)
		}
	}
}

func TestOpponentHoldsNoPointerToTheBout(t *testing.T) {
	var inspect func(reflect.Type)
	inspect = func(held reflect.Type) {
		switch held.Kind() {
		case reflect.Pointer:
			if to := held.Elem(); to != reflect.TypeFor[leanings]() && to != reflect.TypeFor[engine.Rand]() {
				t.Errorf("holds a %v", held)
			}
		case reflect.Func, reflect.Interface:
			t.Errorf("holds a %v", held)
		case reflect.Slice, reflect.Array:
			inspect(held.Elem())
		case reflect.Struct:
			for i := range held.NumField() {
				inspect(held.Field(i).Type)
			}
		}
	}
	inspect(reflect.TypeFor[Opponent]())
}

func TestEveryAttackGivesFairWarning(t *testing.T) {
	for _, level := range engine.Levels() {
		least := 600 * 100 / float64(level.Difficulty().Speed)
		for _, style := range styles() {
			s := newSpar(style, level, 7)
			toldAt, attacks := -1, 0
			for tick := range 30000 {
				s.opponent.Habit = someHabit(uint64(tick / 1000))
				_, events := s.step(wander(7, tick))
				if slices.ContainsFunc(events, func(e combat.Event) bool { return e.Kind == combat.Told }) {
					toldAt = tick
				}
				if them := s.bout.Boxers[combat.Opponent]; them.Phase == combat.Active && them.Timer == them.Length {
					attacks++
					if warning := float64((tick - toldAt) * int(engine.Tick)); toldAt < 0 || warning < least {
						t.Fatalf("%v, %v: %v ms of warning, want %v", level, style, warning, least)
					}
				} else if them.Phase == combat.Recovery {
					toldAt = -1
				}
			}
			if attacks == 0 {
				t.Errorf("%v, %v: never attacked", level, style)
			}
		}
	}
}

// portrait is what a spectator could say of one round.
type portrait struct {
	states  [stateCount]int // ticks in each
	punches [combat.Surge + 1]int
}

func (p portrait) thrown() (total int) {
	for _, count := range p.punches {
		total += count
	}
	return total
}

// watchRound spars for a minute against a player who walks in, guards well,
// and throws a punch now and then.
func watchRound(style Style, level engine.Level, seed uint64) portrait {
	var seen portrait
	s := newSpar(style, level, seed)
	for tick := range 30000 {
		player := combat.Command{Guard: s.bout.Boxers[combat.Opponent].Punch.Spec().Height}
		if s.bout.Gap() > 160*engine.One {
			player.Move = 1
		} else if s.bout.Room(combat.Opponent) < 150*engine.One {
			player.Move = -1
		}
		if tick%2000 == 0 {
			player.Punch = combat.Jab + combat.Punch(tick/2000%3)
		}
		_, events := s.step(player)
		seen.states[s.opponent.State()]++
		for _, event := range events {
			if event.Kind == combat.Told {
				seen.punches[event.Punch]++
			}
		}
	}
	return seen
}

func TestEachStyleShowsWithinOneRound(t *testing.T) {
	const rounds = 20
	for style, trait := range map[Style]func(portrait) int{
		Pressure: portrait.thrown,
		Counter:  func(p portrait) int { return p.states[Defend] },
		Outboxer: func(p portrait) int { return p.states[Retreat] },
		Slugger:  func(p portrait) int { return p.punches[combat.Uppercut] },
	} {
		stoodOut := 0
		for seed := range uint64(rounds) {
			own := trait(watchRound(style, engine.Medium, seed))
			if !slices.ContainsFunc(styles(), func(other Style) bool {
				return other != style && trait(watchRound(other, engine.Medium, seed)) >= own
			}) {
				stoodOut++
			}
		}
		t.Logf("%v led all five in its own trait in %d of %d rounds", style, stoodOut, rounds)
		if stoodOut*10 < rounds*8 {
			t.Errorf("%v stood out in only %d of %d rounds", style, stoodOut, rounds)
		}
	}
}

func TestItUsesAllSixStates(t *testing.T) {
	for state, ticks := range watchRound(Balanced, engine.Medium, 1).states {
		if ticks == 0 {
			t.Errorf("never entered %v", State(state))
		}
	}
}

func TestHarderOpponentsAttackMore(t *testing.T) {
	previous := 0
	for _, level := range engine.Levels() {
		attacks := 0
		for seed := range uint64(10) {
			attacks += watchRound(Balanced, level, seed).thrown()
		}
		if attacks <= previous {
			t.Errorf("%v attacked %d times, and the level below %d", level, attacks, previous)
		}
		previous = attacks
	}
}
