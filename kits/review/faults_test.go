package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// reviewed is a game that is reviewed on its first tick.
type reviewed struct {
	run    *engine.Run
	faults *Faults
}

func (g reviewed) Update(*engine.Input) { g.faults.Review(g.run) }
func (reviewed) Report(*engine.HUD)     {}
func (reviewed) Draw(*engine.Canvas)    {}

func reviewOf(faults *Faults, level engine.Level) engine.Review {
	game := engine.Definition{New: func(run *engine.Run) engine.Game { return reviewed{run, faults} }}
	player := headless.Play(game, headless.Options{Level: level})
	player.Step()
	return player.Result().Review
}

func TestTheCostliestFaultIsBlamedNotTheCommonest(t *testing.T) {
	var faults Faults
	for range 5 {
		faults.Note(Fault{Name: "slip", Tip: "Slipped #."}, Points)
	}
	for _, want := range []struct{ figure, tip string }{{"1 miss", "Missed once."}, {"2 misses", "Missed twice."}, {"3 misses", "Missed 3 times."}} {
		faults.Note(Fault{Name: "miss", Tip: "Missed #."}, Combo)
		got := reviewOf(&faults, engine.Medium)
		if got.Tip != want.tip || !slices.Equal(got.Figures, []engine.Figure{{Label: "Cost you most", Value: want.figure}}) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAFlawlessRunIsSentUpALevelUnlessThereIsNone(t *testing.T) {
	for _, level := range engine.Levels() {
		got := reviewOf(&Faults{}, level)
		if sentUp := strings.Contains(got.Tip, "next difficulty"); sentUp == (level == engine.Expert) || got.Figures[0].Value != "Nothing" {
			t.Errorf("%v: got %+v", level, got)
		}
	}
}

func TestAFaultIsCountedInGoodEnglish(t *testing.T) {
	for want, fault := range map[string]Fault{
		"2 slow finishes": {Name: "slow finish"}, "2 late punches": {Name: "late punch"}, "2 mines": {Name: "mine"},
		"2 ducks at feints": {Name: "duck at a feint", Plural: "ducks at feints"},
	} {
		var faults Faults
		faults.Note(fault, Points)
		faults.Note(fault, Points)
		if got := reviewOf(&faults, engine.Medium).Figures[0].Value; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTimingGivesItsAverageAndItsSide(t *testing.T) {
	for want, offsets := range map[string][]engine.Millis{
		"None": nil, "Dead on": {-20, 20}, "15 ms early": {-40, 10}, "30 ms late": {30},
	} {
		var timing Timing
		for _, offset := range offsets {
			timing.Note(offset)
		}
		if got := new(text.Door).Say(timing.Lean().Value); got != want {
			t.Errorf("%v gave %q, want %q", offsets, got, want)
		}
	}
}
