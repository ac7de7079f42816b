package roadwork

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
)

func TestOnlyTheRightMoveAtTheRightTimeClears(t *testing.T) {
	for _, test := range []struct {
		name          string
		action        engine.Action
		ahead         engine.Millis
		points, lives int
	}{
		{"on the mark", engine.GuardHigh, 300, 2 * clearPoints, 4},
		{"a little early", engine.GuardHigh, 460, clearPoints, 4},
		{"the moment it is heard", engine.GuardHigh, 740, clearPoints, 4},
		{"far too early", engine.GuardHigh, 900, 0, 3},
		{"too late", engine.GuardHigh, 40, 0, 3},
		{"the wrong move", engine.GuardLow, 330, 0, 3},
	} {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		g.Round = 2
		p.Wait(g.obstacles[0].due - g.Run.Now() - test.ahead)
		p.Hit(test.action)
		p.Wait(engine.Second)
		if g.Run.Score() != test.points || g.Lives != test.lives {
			t.Errorf("%s: %d points and %d lives, want %d and %d",
				test.name, g.Run.Score(), g.Lives, test.points, test.lives)
		}
	}
}

func TestTheFirstStreetCostsNoLives(t *testing.T) {
	p, g := gametest.Play[*game](Game(), headless.Options{})
	p.Wait(60 * engine.Second)
	if got := p.Result(); got.Outcome != engine.Lost || got.Attempts != perStreet+g.MostLives {
		t.Errorf("never moving gave %+v", got)
	}
}

func TestWaitingModeHoldsForEveryObstacleAndLivesComeBack(t *testing.T) {
	for _, level := range engine.Levels() {
		p, g := gametest.Play[*game](Game(), headless.Options{Level: level, Assists: engine.Assists{Waiting: true}})
		g.Lives = 1
		for !p.State().Over() {
			before := g.Run.Now()
			if p.Step(); g.Run.Now() == before {
				p.Hit(answers[g.obstacles[g.passed].hazard].action)
			}
		}
		if r := p.Result(); r.Outcome != engine.Won || r.Successes != r.Attempts ||
			g.Lives != g.MostLives {
			t.Errorf("%v: %d lives, %+v", level, g.Lives, r)
		}
	}
}

func TestTheTipSaysWhyTheRunnerFell(t *testing.T) {
	for _, test := range []struct {
		action engine.Action
		ahead  engine.Millis
		want   string
	}{
		{engine.NoAction, 300, "You ran into something"},
		{engine.GuardHigh, 900, "You moved too early"},
		{engine.GuardHigh, 40, "You moved too late"},
		{engine.GuardLow, 300, "You met a hydrant"},
	} {
		p, g := gametest.Play[*game](Game(), headless.Options{})
		g.Round, g.Lives = 2, 1
		p.Wait(g.obstacles[0].due - g.Run.Now() - test.ahead)
		p.Hit(test.action)
		p.Wait(engine.Second)
		if got := p.Result().Review.Tip; !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
