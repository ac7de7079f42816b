package quickdraw

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
)

func TestAPressIsJudgedByTheBell(t *testing.T) {
	for _, test := range []struct {
		name       string
		during     part
		after      engine.Millis
		waiting    bool
		won, lives int
	}{
		{name: "before the stand-off", during: resting, lives: 3},
		{name: "before the bell", during: waiting, lives: 2},
		{name: "in time", during: drawing, after: 300, won: 1, lives: 3},
		{name: "late", during: drawing, after: 800, lives: 2},
		{name: "late, in waiting mode", during: drawing, after: 5000, waiting: true, won: 1, lives: 3},
	} {
		p, g := gametest.Play[*game](Game(), headless.Options{Assists: engine.Assists{Waiting: test.waiting}})
		g.warned = true
		for g.part != test.during {
			p.Step()
		}
		p.Wait(test.after)
		p.Hit(engine.Jab)
		p.Wait(500)
		if g.won != test.won || g.Lives != test.lives {
			t.Errorf("%s: %d won and %d lives, want %d and %d", test.name, g.won, g.Lives, test.won, test.lives)
		}
	}
}

func TestOnlyTheFirstLossIsFree(t *testing.T) {
	p, g := gametest.Play[*game](Game(), headless.Options{})
	p.Wait(60 * engine.Second)
	if got := p.Result(); got.Outcome != engine.Lost || got.Attempts != g.Run.Difficulty.MistakeBudget+1 {
		t.Errorf("standing still gave %+v", got)
	}
}

func TestAFalseBellIsStillAFalseStart(t *testing.T) {
	p, g := gametest.Play[*game](Game(), headless.Options{})
	for g.falseCall == "" && !p.State().Over() {
		if g.part == drawing && g.Run.Now()-g.since > 200 {
			p.Hit(engine.Jab)
		}
		p.Step()
	}
	p.Hit(engine.Jab)
	p.Step()
	if g.Banner.Title != "FALSE START" {
		t.Errorf("the verdict is %q", g.Banner.Title)
	}
	g.Lives = 0
	p.Wait(resultTime)
	if tip := p.Result().Review.Tip; !strings.HasPrefix(tip, "The tin bell fooled you once") {
		t.Errorf("the tip is %q", tip)
	}
}
