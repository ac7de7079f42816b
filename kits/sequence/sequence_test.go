package sequence

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

const (
	beat    engine.Millis = 500
	allowed engine.Millis = 2000
)

// rig plays a game that deals one turn again and again.
type rig struct {
	*headless.Player
	drill *drill
	heard []engine.Cue
}

func newRig(style Style, turn Turn, goal int, options headless.Options) *rig {
	r := &rig{}
	turn.Round, turn.Beat, turn.Time = 1, beat, allowed
	game := Define(engine.Definition{Name: "test"}, Rules{
		Moves: []Move{Jab, Cross, Hook}, Unit: "turns", Won: "Done.", Style: style, Reverses: true,
		Begin: func(*engine.Run) Script { return Script{Goal: goal, Next: func(int) Turn { return turn }} },
		Scene: func(c *engine.Canvas, view View) {
			r.drill, view.Intro = view.drill, 0
			view.DrawCards(c)
		},
		Row: Row{Width: 400},
	})
	options.Platform.Play = func(sound engine.Playback) { r.heard = append(r.heard, sound.Spec.Cue) }
	r.Player = headless.Play(game, options)
	r.Step()
	return r
}

// until plays on to the next time that a cue sounds.
func (r *rig) until(t *testing.T, want engine.Cue) {
	t.Helper()
	r.heard = nil
	for end := r.Now + 10000; !slices.Contains(r.heard, want); r.Step() {
		if r.Now > end {
			t.Fatalf("never heard %s, only %v", want, r.heard)
		}
	}
}

// throw presses each action in a frame of its own.
func (r *rig) throw(actions ...engine.Action) {
	for _, action := range actions {
		r.Hit(action)
		r.Step()
	}
}

func (r *rig) expect(t *testing.T, goal, mistakes string) {
	t.Helper()
	if r.HUD["goal"].Text != goal || r.HUD["mistakes"].Text != mistakes {
		t.Fatalf("cleared %s with %s to spare, want %s with %s", r.HUD["goal"].Text, r.HUD["mistakes"].Text, goal, mistakes)
	}
}

// faces names the cards that are face up.
func (r *rig) faces() string {
	var names []string
	for _, call := range r.Picture.Calls {
		if slices.Contains([]string{"JAB", "CROSS", "HOOK"}, call.Text) {
			names = append(names, call.Text)
		}
	}
	return strings.Join(names, " ")
}

func oneTwoThree() Turn { return Turn{Cards: []Move{Jab, Cross, Hook}} }

func TestAnswersAFrameApartAllCountAndAreThrown(t *testing.T) {
	r := newRig(Recall, oneTwoThree(), 1, headless.Options{})
	r.until(t, YourTurn)
	for _, punch := range []combat.Punch{combat.Jab, combat.Cross, combat.Hook} {
		if r.throw(punch.Action()); r.drill.you.Punch != punch {
			t.Errorf("the boxer is throwing %v, want %v", r.drill.you.Punch, punch)
		}
	}
	r.expect(t, "1 of 1", "3 of 3")
	if r.Wait(endingTime); r.Result().Outcome != engine.Won || r.Result().Summary != "Done." {
		t.Errorf("got %+v, want a victory", r.Result())
	}
}

func TestTwoKeysInOneTickCountInTheOrderDue(t *testing.T) {
	r := newRig(Recall, Turn{Cards: []Move{Cross, Jab}}, 9, headless.Options{})
	r.until(t, YourTurn)
	r.Hit(engine.Cross)
	r.throw(engine.Jab)
	r.expect(t, "1 of 9", "3 of 3")
}

func TestMoreKeysInOneTickThanAnswersIsAMistake(t *testing.T) {
	r := newRig(Recall, Turn{Cards: []Move{Jab}}, 9, headless.Options{})
	r.until(t, YourTurn)
	r.Hit(engine.Cross)
	r.throw(engine.Jab)
	r.expect(t, "0 of 9", "2 of 3")
}

func TestAChaseIsAnsweredCallByCall(t *testing.T) {
	r := newRig(Chase, oneTwoThree(), 9, headless.Options{})
	r.throw(engine.Hook) // too soon to be an answer, and free
	r.Wait(100)
	r.throw(engine.Jab, engine.Hook) // the second is ahead of its call, and free
	r.until(t, Hook.Call())
	if got := r.faces(); got != "CROSS HOOK" {
		t.Errorf("face up: %q, want the two unanswered cards", got)
	}
	r.Wait(100)
	r.throw(engine.Cross, engine.Hook)
	r.expect(t, "1 of 9", "3 of 3")
}

func TestARecallCannotBeCopiedFromTheScreen(t *testing.T) {
	r := newRig(Recall, oneTwoThree(), 9, headless.Options{})
	r.throw(engine.Jab)
	r.until(t, Cross.Call())
	if got := r.faces(); got != "CROSS" || r.Result().Attempts != 0 {
		t.Errorf("during the calls %q is face up, and %d answers were judged", got, r.Result().Attempts)
	}
	if r.until(t, YourTurn); r.faces() != "" {
		t.Errorf("%q is face up when the answer is due", r.faces())
	}
	if r.throw(engine.Hook); r.faces() != "JAB" {
		t.Errorf("after a mistake %q is face up, want the card that was due", r.faces())
	}
}

func TestATrailShowsOnlyTheNewestCard(t *testing.T) {
	r := newRig(Trail, Turn{Cards: []Move{Jab, Cross, Hook}, Called: 2, Answers: 1}, 9, headless.Options{})
	if r.faces() != "HOOK" {
		t.Errorf("%q is face up, want HOOK", r.faces())
	}
	r.throw(engine.Jab)
	r.expect(t, "1 of 9", "3 of 3")
}

func TestBackwardsStartsFromTheLastCard(t *testing.T) {
	turn := oneTwoThree()
	turn.Backwards = true
	r := newRig(Recall, turn, 9, headless.Options{})
	r.until(t, Backwards)
	r.throw(engine.Hook, engine.Cross, engine.Jab)
	r.expect(t, "1 of 9", "3 of 3")
}

func TestATurnCostsOneMistakeAndCleanPlayEarnsItBack(t *testing.T) {
	r := newRig(Recall, oneTwoThree(), 9, headless.Options{})
	r.until(t, YourTurn)
	r.throw(engine.Hook, engine.Hook, engine.Hook)
	r.expect(t, "0 of 9", "2 of 3")
	for _, want := range [][2]string{{"1 of 9", "2 of 3"}, {"2 of 9", "3 of 3"}, {"3 of 9", "3 of 3"}, {"4 of 9", "3 of 3"}} {
		r.until(t, YourTurn)
		r.throw(engine.Jab, engine.Cross, engine.Hook)
		r.expect(t, want[0], want[1])
	}
}

func TestAMoveNotYetTaughtIsFree(t *testing.T) {
	r := newRig(Chase, Turn{Cards: []Move{Jab}, Taught: 2}, 9, headless.Options{})
	r.Wait(100)
	r.throw(engine.Hook)
	r.expect(t, "0 of 9", "3 of 3")
	r.throw(engine.Cross)
	r.expect(t, "0 of 9", "2 of 3")
}

func TestFailingOnPurposeScoresOnceAndStillMends(t *testing.T) {
	r := newRig(Recall, oneTwoThree(), 9, headless.Options{})
	for range 4 {
		r.until(t, YourTurn)
		r.throw(engine.Jab, engine.Cross, engine.Jab)
	}
	r.expect(t, "0 of 9", "0 of 3")
	if got := r.Result(); got.Score != 2*answerPoints || r.drill.frame.Lives != 0 {
		t.Errorf("four tries at two answers left %d to spare, and %+v", r.drill.frame.Lives, got)
	}
}

func TestTheLogNamesOnlyCardsThatStayFaceUp(t *testing.T) {
	for style, want := range map[Style]bool{Chase: true, Recall: false, Trail: false} {
		named := false
		log := func(_ *engine.CueSpec, line string) { named = named || strings.Contains(line, "cross") }
		r := newRig(style, oneTwoThree(), 9, headless.Options{Platform: engine.Platform{Log: log}})
		if r.until(t, Hook.Call()); named != want {
			t.Errorf("in style %d, the log naming a call is %v", style, named)
		}
	}
}

func TestTheMistakeAfterTheBudgetLoses(t *testing.T) {
	for _, level := range engine.Levels() {
		r := newRig(Chase, oneTwoThree(), 9, headless.Options{Level: level})
		r.Wait(60 * engine.Second)
		if got := r.Result(); got.Outcome != engine.Lost || got.Attempts != level.Difficulty().MistakeBudget+1 {
			t.Errorf("doing nothing on %v gave %+v", level, got)
		}
	}
}

func TestASoonerAnswerScoresMore(t *testing.T) {
	score := func(delay engine.Millis) int {
		r := newRig(Chase, Turn{Cards: []Move{Jab}}, 9, headless.Options{})
		r.Wait(delay)
		r.throw(engine.Jab)
		return r.Result().Score
	}
	if quick, slow := score(200), score(1500); quick <= slow || slow <= 0 {
		t.Errorf("quick scored %d and slow %d", quick, slow)
	}
}

func TestWaitingModeHoldsForEveryAnswer(t *testing.T) {
	r := newRig(Recall, oneTwoThree(), 9, headless.Options{Assists: engine.Assists{Waiting: true}})
	for _, action := range []engine.Action{engine.Jab, engine.Cross, engine.Hook} {
		r.Wait(10 * engine.Second)
		r.throw(action)
	}
	r.expect(t, "1 of 9", "3 of 3")
}

func TestAudioDelayAddsToTheTimeAllowed(t *testing.T) {
	r := newRig(Chase, Turn{Cards: []Move{Jab}}, 9, headless.Options{Assists: engine.Assists{AudioDelay: 300}})
	r.Wait(allowed + 200)
	r.throw(engine.Jab)
	r.expect(t, "1 of 9", "3 of 3")
}
