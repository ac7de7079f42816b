package target

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// finish wins a rig whose goal is one, and returns its review.
func (r *rig) finish() engine.Review {
	r.add(Target{Lane: Middle})
	r.punch(engine.Cross)
	r.Wait(aftermathTime)
	return r.Result().Review
}

func TestEachMistakeHasItsOwnTip(t *testing.T) {
	own := review.Fault{Name: "own", Tip: "The game's own words."}
	for _, test := range []struct {
		want   string
		rules  Rules
		target *Target // in the left lane
		key    engine.Action
	}{
		{want: "Not one mistake"},
		{want: "You punched thin air once", key: engine.Hook},
		{want: "You threw the wrong punch once", rules: Rules{Punches: true}, target: &Target{}, key: engine.Hook},
		{want: "You punched too soon once", target: &Target{Reach: 5000}, key: engine.Jab},
		{want: "Your heavy punch met nothing once", rules: Rules{Heavy: "Heavy"}, key: heavyAction},
		{want: "A target got away once", rules: Rules{Blunder: own}, target: &Target{Life: 100}},
		{want: "You hit the wrong thing once", rules: Rules{Expiry: own}, target: &Target{Decoy: true}, key: engine.Jab},
		{want: own.Tip, rules: Rules{Expiry: own}, target: &Target{Life: 100}},
		{want: own.Tip, rules: Rules{Blunder: own}, target: &Target{Decoy: true}, key: engine.Jab},
	} {
		test.rules.Rounds = []Round{{Goal: 1}}
		r := newRig(test.rules, headless.Options{})
		if test.target != nil {
			r.add(*test.target)
		}
		r.punch(test.key)
		if got := r.finish().Tip; !strings.HasPrefix(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestALostLifeOutweighsTwoWildPunches(t *testing.T) {
	r := newRig(Rules{Rounds: []Round{{Goal: 1}}}, headless.Options{})
	r.add(Target{Life: 100})
	r.punch(engine.Hook)
	r.punch(engine.Hook)
	want := []engine.Figure{
		{Label: "Punches landed", Value: "1 of 3"}, {Label: "Lives lost", Value: "1"}, {Label: "Cost you most", Value: "1 missed target"},
	}
	if got := r.finish().Figures; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
