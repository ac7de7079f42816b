package sequence

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func TestEachWayOfGoingWrongHasItsOwnTip(t *testing.T) {
	type answers = []engine.Action
	const jab, cross, hook = engine.Jab, engine.Cross, engine.Hook
	three := oneTwoThree().Cards
	for _, test := range []struct {
		want  string
		style Style
		turn  Turn
		after engine.Millis
		given answers
	}{
		{"Not one mistake", Recall, Turn{Cards: three}, 0, answers{jab, cross, hook}},
		{"You used over half the clock once", Recall, Turn{Cards: three}, allowed * 2 / 3, answers{jab, cross, hook}},
		{"The clock beat you 4 times", Recall, Turn{Cards: three}, 0, nil},
		{"You jumped a move ahead 4 times", Recall, Turn{Cards: three}, 0, answers{jab, hook}},
		{"You mistook the cross call 4 times. Two blasts", Recall, Turn{Cards: three}, 0, answers{jab, jab}},
		{"You answered forwards", Recall, Turn{Cards: three, Backwards: true}, 0, answers{jab}},
		{"You lost the thread", Recall, Turn{Cards: []Move{Jab, Cross, Hook, Jab}}, 0, answers{jab, cross, hook, hook}},
		{"You threw the newest call", Trail, Turn{Cards: three, Answers: 1}, 0, answers{hook}},
	} {
		r := newRig(test.style, test.turn, 1, headless.Options{})
		for range 20000 {
			if r.Step(); r.drill.part == answering && r.drill.answered == 0 && test.given != nil {
				r.Wait(test.after)
				r.throw(test.given...)
			}
			if r.drill.mending = 0; r.State().Over() { // so that a run of mistakes ends
				break
			}
		}
		if got := r.Result().Review.Tip; !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
