package quickdraw

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func play(options headless.Options) (p *headless.Player, g *game) {
	def := Game()
	def.New = func(run *engine.Run) engine.Game {
		g = newGame(run).(*game)
		return g
	}
	p = headless.Play(def, options)
	return p, g
}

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
		{name: "late", during: drawing, after: 700, lives: 2},
		{name: "late, in waiting mode", during: drawing, after: 5000, waiting: true, won: 1, lives: 3},
	} {
		p, g := play(headless.Options{Assists: engine.Assists{Waiting: test.waiting}})
		for g.part != test.during {
			p.Step()
		}
		p.Wait(test.after)
		p.Hit(engine.Jab)
		p.Wait(500)
		if g.won != test.won || g.lives != test.lives {
			t.Errorf("%s: %d won and %d lives, want %d and %d", test.name, g.won, g.lives, test.won, test.lives)
		}
	}
}

func TestAFalseBellIsStillAFalseStart(t *testing.T) {
	p, g := play(headless.Options{})
	for g.falseCall == "" && !p.State().Over() {
		if g.part == drawing {
			p.Hit(engine.Jab)
		}
		p.Step()
	}
	p.Hit(engine.Jab)
	p.Step()
	if g.verdict != "FALSE START" {
		t.Errorf("the verdict is %q", g.verdict)
	}
}
