package quiz

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func TestAQuizAsksEachAnswerableSoundTwiceAndRepeatsAMiss(t *testing.T) {
	def := engine.Definition{
		Controls: []engine.Control{{Action: engine.Jab}, {Action: engine.Slip}},
		Cues:     []engine.CueSpec{{Cue: "chime", Caption: "Chime"}, {Cue: "tick", Caption: "Tick"}, {Cue: "chirp"}},
		Basics: []engine.Basic{
			engine.Answered("chime", engine.Jab), engine.Answered("tick", engine.Slip),
			engine.Answered("chirp", engine.GuardHigh), engine.Answered("absent", engine.Jab),
		},
	}
	q, english := New(def, engine.NewRand(1)), new(text.Door)
	first := q.Question().Cue
	right, verdict := q.Answer(engine.Hook, engine.Action.String)
	want := map[engine.Cue]string{"chime": "No, that was “Chime”: press jab.", "tick": "No, that was “Tick”: press slip."}
	if right || english.Say(verdict) != want[first] || english.Say(q.Progress()) != "Sound 1 of 4" {
		t.Errorf("a wrong answer to %s gave %q, at %q", first, english.Say(verdict), english.Say(q.Progress()))
	}
	asked := map[engine.Cue]int{}
	for !q.Over() {
		asked[q.Question().Cue]++
		if right, verdict = q.Answer(q.Question().Answers[0], engine.Action.String); !right {
			t.Fatalf("a right answer gave %q", english.Say(verdict))
		}
	}
	if asked["chime"] != 2 || asked["tick"] != 2 || english.Say(verdict) != "You knew 3 of 4 at the first try." {
		t.Errorf("asked %v, and ended with %q", asked, english.Say(verdict))
	}
}
