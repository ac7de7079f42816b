package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// An exchange is one punch of theirs, and what you do from a time after its tell begins.
type exchange struct {
	theirs combat.Punch
	yours  combat.Command
	at     engine.Millis
	setUp  func(*combat.Bout)
}

// spar plays each exchange from fresh boxers at close range, on the real rules.
func spar(exchanges ...exchange) *Tally {
	tally := &Tally{}
	for _, e := range exchanges {
		bout := combat.NewBout(combat.Ring{Right: 900 * engine.One}, combat.NewBoxer(100), combat.NewBoxer(100))
		them := &bout.Boxers[combat.Opponent]
		them.X, them.Meter = bout.Boxers[combat.Player].X+combat.ClosestGap, combat.FullMeter
		if e.setUp != nil {
			e.setUp(&bout)
		}
		theirs := combat.Command{Punch: e.theirs, Tell: e.theirs.Tell(100), Guard: combat.High}
		for now := engine.Millis(0); now < 3*engine.Second; now += engine.Tick {
			yours := combat.Command{Guard: e.yours.Guard}
			if now == e.at {
				yours = e.yours
			}
			tally.Note(&bout, bout.Step(yours, theirs))
			theirs.Punch = combat.NoPunch
		}
	}
	return tally
}

func controlsOf(actions ...engine.Action) (controls []engine.Control) {
	for _, action := range actions {
		controls = append(controls, engine.Control{Action: action})
	}
	return controls
}

func TestTheTipNamesTheCostliestFault(t *testing.T) {
	high, low := combat.Command{Guard: combat.High}, combat.Command{Guard: combat.Low}
	jab, cross := combat.Command{Punch: combat.Jab}, combat.Command{Punch: combat.Cross}
	blockHigh, blockLow := exchange{theirs: combat.Jab, yours: high}, exchange{theirs: combat.Hook, yours: low}
	apart := func(bout *combat.Bout) { bout.ToMarks() }
	spent := func(bout *combat.Bout) { bout.Boxers[combat.Player].Stamina = 0 }
	winded := func(bout *combat.Bout) { bout.Boxers[combat.Player].Wind, bout.Boxers[combat.Player].Stamina = 0, 1 }
	for want, exchanges := range map[string][]exchange{
		"You never guarded low, and 2 low punches got through": {{theirs: combat.Hook, yours: high}, {theirs: combat.Uppercut}},
		"You never guarded high, and 1 high punch got through": {{theirs: combat.Cross, yours: low}},
		"You stopped 1 of 2 low punches":                       {blockLow, {theirs: combat.Hook, yours: high}},
		"You took 1 Surge":                                     {{theirs: combat.Surge, yours: high}},
		"You were hit once in the middle of your own punch":    {blockHigh, {theirs: combat.Cross, yours: cross, at: 500}},
		"You were countered once":                              {blockHigh, {theirs: combat.Jab, yours: jab, at: 230}},
		"You slipped too early once":                           {blockHigh, {theirs: combat.Cross, yours: combat.Command{Slip: true}, at: 100}},
		"Your guard broke once":                                {{theirs: combat.Hook, yours: low, setUp: winded}},
		"2 of your punches fell short":                         {{yours: jab, setUp: apart}, {yours: jab, setUp: apart}},
		"They blocked 1 of your punches":                       {{yours: jab}},
		"You were too tired to move once":                      {{yours: jab, setUp: spent}},
		"You foiled 2 attacks and landed 0 counters":           {blockHigh, blockLow},
		"Nothing got through":                                  {{theirs: combat.Hook, yours: combat.Command{Guard: combat.Low, Punch: combat.Jab}, at: 720}},
	} {
		if got := spar(exchanges...).Review(controlsOf(engine.Actions()...)).Tip; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAGameWithOnlySlipsIsAdvisedOnlyToSlip(t *testing.T) {
	got := spar(exchange{theirs: combat.Hook}, exchange{theirs: combat.Jab}).Review(controlsOf(engine.Slip))
	figures := []engine.Figure{{Label: "Attacks foiled", Value: "0 of 2"}, {Label: "Hurt you most", Value: "1 hook"}}
	if !strings.HasPrefix(got.Tip, "2 punches met no defence. Press {slip}") || !slices.Equal(got.Figures, figures) {
		t.Errorf("got %+v", got)
	}
}

func TestWhatHurtMostGoesByDamageInAll(t *testing.T) {
	cross := exchange{theirs: combat.Cross}
	if got := spar(cross, exchange{theirs: combat.Hook}, cross).worstPunch(); got != "2 crosses" {
		t.Errorf("got %q", got)
	}
}
