package rhythm

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

func (r *rig) finish() engine.Review {
	r.Wait(10 * engine.Second)
	return r.Result().Review
}

func TestEachWayOfMissingHasItsOwnTip(t *testing.T) {
	for _, test := range []struct {
		want    string
		action  engine.Action
		offsets []engine.Millis // of the presses for each note
	}{
		{"Not one mistake", engine.Jab, []engine.Millis{0}},
		{"You let the moment go by twice", engine.Jab, nil},
		{"You were in time with the wrong move twice", engine.Cross, []engine.Millis{0}},
		{"You came in too early twice", engine.Jab, []engine.Millis{-200}},
		{"You came in too late twice", engine.Jab, []engine.Millis{200}},
		{"You were a shade early twice", engine.Jab, []engine.Millis{-70}},
		{"You were a shade late twice", engine.Jab, []engine.Millis{70}},
		{"You pressed again too quickly twice", engine.Jab, []engine.Millis{0, 80}},
	} {
		r := newRig(headless.Options{}, jabs(2))
		for note := range engine.Millis(2) {
			for _, offset := range test.offsets {
				r.pressAt(note*engine.Second+offset, test.action)
			}
		}
		if got := r.finish().Tip; !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestANoteCanNameItsOwnFault(t *testing.T) {
	own := review.Fault{Name: "trick", Tip: "The game's own words."}
	r := newRig(headless.Options{}, func(p *Play, from engine.Millis) engine.Millis {
		if p.Phrase == 4 {
			return 0
		}
		p.Add(Note{At: from, Action: engine.Jab, Fault: own})
		return engine.Second
	})
	r.pressAt(-20, engine.Jab)
	r.pressAt(engine.Second-60, engine.Jab)
	r.pressAt(2*engine.Second, engine.Cross)
	want := []engine.Figure{
		{Label: "On the beat", Value: "2 of 4"}, {Label: "Perfect", Value: "1 of 2"},
		{Label: "Average timing", Value: "40 ms early"}, {Label: "Cost you most", Value: "2 tricks"},
	}
	if got := r.finish(); got.Tip != own.Tip || !slices.Equal(got.Figures, want) {
		t.Errorf("got %+v, want %v", got, want)
	}
}
