package heavybag

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
)

func TestThePendulumKeepsItsPeriodAndLosesHeight(t *testing.T) {
	const period = 2600
	bag := newPendulum(period)
	for !bag.step() {
	}
	due, peak := bag.forecast()
	if engine.Abs(due-period/2) > 10 || peak >= restingSwing || peak < restingSwing*9/10 {
		t.Errorf("half a swing took %d ms and reached %d", due, peak)
	}
}

func TestAHeavierPunchMustBeMoreExact(t *testing.T) {
	for _, test := range []struct {
		punch engine.Action
		bag   int
		late  engine.Millis
		lands bool
	}{
		{engine.Hook, 2, 0, true}, {engine.Hook, 2, 100, false}, {engine.Hook, 0, 100, true},
		{engine.Cross, 2, 100, true}, {engine.Cross, 2, 200, false}, {engine.Jab, 2, 200, true},
	} {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		for range test.bag {
			g.hang()
		}
		for g.punched || g.Run.Now() < g.beat+test.late {
			p.Step()
		}
		p.Hit(test.punch)
		p.Step()
		if higher := g.height > restingSwing; higher != test.lands {
			t.Errorf("%v at bag %d, %d ms late: swung higher is %v", test.punch, test.bag, test.late, higher)
		}
	}
}

func TestAPressOutOfReachKeepsTheTryButMashingLandsNothing(t *testing.T) {
	for gap, want := range map[engine.Millis]int{500: 1, 100: 0} {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		for g.punched {
			p.Step()
		}
		p.Wait(g.beat - g.Run.Now() - engine.Second)
		for end := g.beat + 200; g.Run.Now() < end; p.Wait(gap) {
			p.Hit(engine.Jab)
		}
		if got := p.Result(); got.Attempts != want || got.Successes != want {
			t.Errorf("a jab every %d ms gave %+v", gap, got)
		}
	}
}

func TestAPunchIsWeakAfterAPressOutOfReach(t *testing.T) {
	heightAfter := func(aheadOfBeat ...engine.Millis) int {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		for g.punched {
			p.Step()
		}
		for _, ahead := range aheadOfBeat {
			p.Wait(g.beat - g.Run.Now() - ahead)
			p.Hit(engine.Cross)
		}
		p.Wait(200)
		return g.height
	}
	unfed, rushed, calm := heightAfter(engine.Second), heightAfter(engine.Second, 20), heightAfter(20)
	if rushed <= unfed || calm <= rushed {
		t.Errorf("it swung to %d with no punch, %d after a rushed one and %d after a calm one", unfed, rushed, calm)
	}
}

func TestAHighBagMustBeSlipped(t *testing.T) {
	for action, lives := range map[engine.Action]int{engine.Slip: 4, engine.Jab: 3} {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		g.bag.angle = 2 * harmfulSwing
		for !g.swingBack.Warned {
			p.Step()
		}
		p.Hit(action)
		p.Wait(engine.Second)
		if g.Lives != lives {
			t.Errorf("%v left %d lives, want %d", action, g.Lives, lives)
		}
	}
}

func TestWaitingModeCanBeWonAtLeisure(t *testing.T) {
	p, g := gametest.Play[*game](Game(), headless.Options{Assists: engine.Assists{Waiting: true}})
	for !p.State().Over() {
		before := g.Run.Now()
		if p.Step(); g.Run.Now() == before && g.swingBack.Warned {
			p.Hit(engine.Slip)
		} else if g.Run.Now() == before {
			p.Hit(engine.Cross)
		}
	}
	if result := p.Result(); result.Outcome != engine.Won {
		t.Error(result.Summary)
	}
}

func TestTheTipTellsEarlyFromLate(t *testing.T) {
	for late, want := range map[engine.Millis]string{-200: "You punched too early", 200: "You punched too late"} {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		for g.clock = 10 * engine.Second; !p.State().Over(); p.Step() {
			if !g.punched && g.Run.Now() >= g.beat+late {
				p.Hit(engine.Hook)
			}
		}
		if got := p.Result().Review.Tip; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
