package duel

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func TestAnEntranceIsHeardAndCanBeSkipped(t *testing.T) {
	for name, test := range map[string]struct {
		press func(r *rig)
		bell  engine.Millis
	}{
		"left alone": {func(*rig) {}, 3300},
		"by a punch": {func(r *rig) { r.Hit(engine.Hook) }, 1400},
		"by a tap":   {func(r *rig) { r.Tap(400, 300, r.Now) }, 1400},
	} {
		r := begin(twoRungs(), engine.Medium)
		engineGame{r.match}.nextBout()
		began := r.match.Run.Now()
		r.Wait(engine.Second)
		test.press(r)
		r.until(fighting)
		if wait := r.match.Run.Now() - began; engine.Abs(wait-test.bell) > 40 {
			t.Errorf("%s: the bell rang after %v", name, wait)
		}
		if r.heard[art.Brick.Tune()] != 1 || !strings.Contains(r.said, art.Brick.Line()) {
			t.Errorf("%s: heard %v and %q", name, r.heard, r.said)
		}
	}
}

func TestAContenderIsHeardInTheFightAndGivenAwayAfterIt(t *testing.T) {
	r := knockedOut(engine.Assists{})
	threats := r.heard[cue.ThreatHigh] + r.heard[cue.ThreatLow]
	if shouts := r.heard[art.Volt.Voice()]; shouts != threats || threats == 0 {
		t.Errorf("%d shouts with %d threats", shouts, threats)
	}
	if !strings.HasSuffix(r.Result().Review.Tip, art.Volt.Signature().Hint) {
		t.Errorf("the tip is %q", r.Result().Review.Tip)
	}
}

func TestAShowboatIsHeard(t *testing.T) {
	rules := twoRungs()
	rules.Ladder[0], rules.RoundTime = Contender{Person: art.Mirage, Health: 100}, 30*engine.Second
	r := begin(rules, engine.Medium)
	for !r.match.Them().Showboating || r.match.entrance.on {
		if r.Step(); r.State().Over() {
			t.Fatal("she never took her bow")
		}
	}
	if r.heard[cue.Showboat] != 1 {
		t.Errorf("%d laughs", r.heard[cue.Showboat])
	}
}

func TestASecondPlayerHasNoCharacter(t *testing.T) {
	rules := twoRungs()
	rules.Versus, rules.Rounds, rules.RoundTime = "Win.", 2, engine.Second
	var heard []engine.Cue
	var said string
	p := headless.Play(*Define(engine.Definition{}, rules).Versus, headless.Options{
		Assists: engine.Assists{}.PlayByEar(),
		Platform: engine.Platform{
			Play: func(sound engine.Playback) { heard = append(heard, sound.Spec.Cue) },
			Say:  func(text string) { said = text },
		},
	})
	p.Wait(introTime + 100)
	p.Hit(engine.Jab.Second())
	p.Wait(1500)
	if said != "Round 2." {
		t.Errorf("the corner said %q", said)
	}
	if !slices.Contains(heard, cue.ThreatHigh) || slices.Contains(heard, art.Comet.Tune()) || slices.Contains(heard, art.Comet.Voice()) {
		t.Errorf("heard %v", heard)
	}
}

func TestTheCornerGivesTheHabitAwayBeforeTheSecondRound(t *testing.T) {
	rules := twoRungs()
	rules.Rounds, rules.RoundTime = 2, engine.Second
	r := begin(rules, engine.Medium)
	r.until(waitingForBell)
	if !strings.Contains(r.said, "Round 2. "+art.Volt.Hint()) {
		t.Errorf("said %q", r.said)
	}
}

func TestThePlayerIsToldWhatHasBeenRead(t *testing.T) {
	r := begin(twoRungs(), engine.Medium)
	r.Press(engine.GuardHigh, r.Now)
	for r.heard[cue.TheyRead] == 0 && !r.State().Over() {
		r.Step()
	}
	if shown := r.HUD["opponent-read"].Text; shown != "Wearing down your guard" ||
		!strings.Contains(r.said, "Vince Volt is wearing down your guard.") {
		t.Errorf("showed %q, and said %q", shown, r.said)
	}
}
