package duel

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// scriptedFalls has the opponent do nothing but tell a jab at one time, and floors
// a boxer at others. Each is counted from the first bell.
func scriptedFalls(tellAt engine.Millis, side combat.Side, falls ...engine.Millis) (r *rig, bell engine.Millis) {
	rules := twoRungs()
	rules.Ladder, rules.RoundTime, rules.Knockdowns = rules.Ladder[:1], 0, len(falls)-1
	rules.Twist = func(m *Match) Hooks {
		var boxed engine.Millis
		return Hooks{
			Command: func(combat.Command) combat.Command {
				if boxed == tellAt {
					return combat.Command{Punch: combat.Jab, Tell: 600}
				}
				return combat.Command{}
			},
			Tick: func() {
				if boxed == 0 {
					bell = m.Run.Now() - engine.Tick
				}
				boxed += engine.Tick
				for _, at := range falls {
					if boxed == at {
						m.Bout.Boxers[side].Health = 0
					}
				}
			},
		}
	}
	r = begin(rules, engine.Medium)
	for !r.State().Over() {
		if r.Step(); r.match.part == counting {
			r.Hit(engine.Jab)
		}
	}
	r.Wait(engine.Second)
	return r, bell
}

func TestTakingOverGoesBackFiveSecondsOrToBeforeAPunchOnItsWay(t *testing.T) {
	for tellAt, want := range map[engine.Millis]engine.Millis{1000: 3000, 2500: 2500, 3200: 3000} {
		r, bell := scriptedFalls(tellAt, combat.Player, 8000)
		if offer := r.Result().TakeOver; offer != "Take over from five seconds before the knockdown" {
			t.Errorf("the offer is %q", offer)
		}
		r.TakeOver()
		r.Step()
		if got := r.match.Run.Now() - bell; got != want || r.match.part != fighting {
			t.Errorf("with a tell at %v, it is from %v, not %v", tellAt, got, want)
		}
		if !strings.HasSuffix(r.said, "You take over with 100 health. This run sets no record.\n") {
			t.Errorf("the announcer said:\n%s", r.said)
		}
	}
}

func TestTakingOverNeverBeginsInACountOrBeforeTheBell(t *testing.T) {
	for _, falls := range [][]engine.Millis{{2000}, {8000, 10_000}} {
		r, _ := scriptedFalls(-1, combat.Player, falls...)
		if offer := r.Result().TakeOver; offer != "Take over from 2 seconds before you went down" {
			t.Errorf("falls at %v: the offer is %q", falls, offer)
		}
		r.TakeOver()
		if m := r.match; m.part != fighting || m.falls[combat.Player] != len(falls)-1 || m.tape.length > 1 {
			t.Errorf("falls at %v: part %v, %d ticks into the boxing", falls, m.part, m.tape.length)
		}
	}
}

func TestOnlyAPlayerWhoEndsOnTheFloorIsOfferedIt(t *testing.T) {
	winner, _ := scriptedFalls(-1, combat.Opponent, 8000)
	outpointed := begin(twoRungs(), engine.Medium)
	outpointed.match.clock = engine.Tick
	outpointed.until(betweenBouts)
	for _, r := range []*rig{winner, outpointed} {
		if result := r.Result(); result.Outcome == engine.Unfinished || result.TakeOver != "" {
			t.Errorf("%q has the offer %q", result.Summary, result.TakeOver)
		}
	}
}
