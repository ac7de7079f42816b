package balance

import (
	"cmp"
	"strings"
	"testing"

	lamp "github.com/boxingarcade/boxingarcade/tools/internal/starter/none"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// safe is a game with a flaw: it opens to a hook that follows a cross, ten
// times over, and a jab spoils it.
type safe struct {
	run   *engine.Run
	last  engine.Action
	turns int
}

func (s *safe) Update(in *engine.Input) {
	pressed := in.FirstPressed(engine.Jab, engine.Cross, engine.Hook)
	if pressed == engine.Hook && s.last == engine.Cross {
		s.turns++
	}
	s.last = cmp.Or(pressed, s.last)
	switch {
	case s.turns == 10:
		s.run.Win("Open.")
	case pressed == engine.Jab || s.run.Now() > 10*engine.Second:
		s.run.Lose("Shut.")
	}
}

func (*safe) Report(*engine.HUD)  {}
func (*safe) Draw(*engine.Canvas) {}

// well pays for ever, and never gets anywhere.
type well struct{ safe }

func (w *well) Update(*engine.Input) {
	if w.run.Now()%minute == 0 {
		w.run.AddScore(2)
	}
}

func flawed(newGame func(*engine.Run) engine.Game) engine.Definition {
	return engine.Definition{
		Name: "flawed", Medals: engine.Medals{Silver: 1000}, New: newGame,
		Controls: []engine.Control{{Action: engine.Jab}, {Action: engine.Cross}, {Action: engine.Hook}},
	}
}

func wantMiss(t *testing.T, exploit Exploit, want string) {
	t.Helper()
	if misses := strings.Join(exploit.Misses(), "\n"); !strings.Contains(misses, want) {
		t.Errorf("%s: got %q, want %q", exploit.Strategy.Describe(exploit.Game), misses, want)
	}
}

func TestTheSearchFindsALoopThatWins(t *testing.T) {
	game := flawed(func(run *engine.Run) engine.Game { return &safe{run: run} })
	wantMiss(t, best(game, loops{newKeyboard(game, engine.NewRand(1))}, hour), "won 20 of 20 on Medium")
}

func TestTheSearchFindsARuleThatWins(t *testing.T) {
	game := lamp.Game() // jab at each chime
	family := newRules(game, bots.Answers{}, engine.NewRand(1))
	wantMiss(t, best(game, family, hour), "won 20 of 20 on Expert")
}

func TestScoringWithoutGettingOnIsAMiss(t *testing.T) {
	game := flawed(func(run *engine.Run) engine.Game { return &well{safe{run: run}} })
	wantMiss(t, Judge(game, bots.Loop{Held: []engine.Action{engine.Jab}}, 1), "without getting on in 2 runs")
}
