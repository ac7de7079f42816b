package review

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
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
	for want, exchanges := range map[string][]exchange{
		"A low punch found you with no guard once":                  {{theirs: combat.Hook, yours: high}, {theirs: combat.Uppercut}},
		"You guarded low against a high punch once":                 {{theirs: combat.Cross, yours: low}},
		"You guarded high against a low punch once":                 {blockLow, {theirs: combat.Hook, yours: high}},
		"A Surge caught you once":                                   {{theirs: combat.Surge, yours: high}},
		"You were hit in the middle of your own punch once":         {blockHigh, {theirs: combat.Cross, yours: cross, at: 500}},
		"You were countered once":                                   {blockHigh, {theirs: combat.Jab, yours: jab, at: 230}},
		"You slipped too early once":                                {blockHigh, {theirs: combat.Cross, yours: combat.Command{Slip: true}, at: 100}},
		"Your punch fell short twice":                               {{yours: jab, setUp: apart}, {yours: jab, setUp: apart}},
		"They blocked you once":                                     {{yours: jab}},
		"You were too tired to move once":                           {{yours: jab, setUp: spent}},
		"You foiled an attack and landed nothing back twice":        {blockHigh, blockHigh, blockHigh},
		"You blocked once, and a little of each still came through": {blockLow},
		"No clean punch got through":                                {{theirs: combat.Cross, yours: combat.Command{Slip: true}, at: 400}},
	} {
		if got := new(text.Door).Say(spar(exchanges...).Review(controlsOf(engine.Actions()...)).Tip); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATipAsksOnlyForControlsThatTheGameHas(t *testing.T) {
	got := spar(exchange{theirs: combat.Hook}, exchange{theirs: combat.Jab}).Review(controlsOf(engine.Slip))
	game := engine.Definition{Controls: controlsOf(engine.Slip), New: func(run *engine.Run) engine.Game {
		run.SetReview(got)
		return idle{}
	}}
	got = headless.New(game, headless.Options{}).Result().Review
	if got.Tip != "A low punch found you with no guard once." || len(got.Figures) != 2 ||
		got.Figures[0].Value != "0 of 2" || got.Figures[1].Value != "1 unguarded low punch" {
		t.Errorf("got %+v", got)
	}
}

type idle struct{}

func (idle) Update(*engine.Input) {}
func (idle) Report(*engine.HUD)   {}
func (idle) Draw(*engine.Canvas)  {}

func TestEveryPointOfHealthLostHasOneCause(t *testing.T) {
	rand := engine.NewRand(1)
	bout := combat.NewBout(combat.Ring{Right: 300 * engine.One}, combat.NewBoxer(100_000), combat.NewBoxer(100_000))
	var tally Tally
	var commands [2]combat.Command
	for range 200_000 {
		for side := range commands {
			commands[side].Punch, commands[side].Slip = combat.NoPunch, false
			if rand.Below(150) == 0 {
				commands[side] = combat.Command{
					Move: 1 - 2*side, Guard: combat.Height(rand.Below(3)), Punch: combat.Punch(rand.Below(5)), Slip: rand.Chance(10),
				}
			}
		}
		tally.Note(&bout, bout.Step(commands[0], commands[1]))
	}
	tally.settle()
	var recorded Cost
	for _, e := range slices.Concat(tally.hurt.entries, tally.chip.entries) {
		recorded += e.cost
	}
	you := bout.Boxers[combat.Player]
	if recorded != Cost(you.MaxHealth-you.Health) || len(tally.hurt.entries) < 8 {
		t.Errorf("%d causes account for %d of %d", len(tally.hurt.entries), recorded, you.MaxHealth-you.Health)
	}
}
