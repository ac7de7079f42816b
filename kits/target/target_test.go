package target

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	points                 = 10
	recovery engine.Millis = 200
)

// rig plays a game that deals nothing itself. Its targets drift right at a
// pixel every 10 ms, and break at one blow.
type rig struct {
	*headless.Player
	field *Field
	hit   []int // the Kind of each target hit
	heard []engine.Playback
	said  []string
}

func newRig(rules Rules, options headless.Options) *rig {
	r := &rig{}
	if rules.Rounds == nil {
		rules.Rounds = []Round{{Goal: 1000}}
	}
	rules.Recovery, rules.Cues = recovery, []engine.Cue{Appears}
	rules.Begin = func(f *Field) Script {
		r.field = f
		return Script{
			Deal:   func() engine.Millis { return engine.Second },
			Move:   func(t *Target) { t.At.X = t.Home.X + int(t.Age/10) },
			Hit:    r.answerBlow,
			Expire: func(t *Target) { f.Punish(t, "") },
			Heavy:  func() bool { return false },
			Scene:  func(*engine.Canvas) { f.View() },
		}
	}
	options.Platform.Play = func(sound engine.Playback) { r.heard = append(r.heard, sound) }
	options.Platform.Say = func(text string) { r.said = append(r.said, text) }
	r.Player = headless.Play(Define(engine.Definition{Name: "test"}, rules), options)
	r.Wait(briefTime + headless.FrameTime)
	return r
}

func (r *rig) answerBlow(t *Target) {
	r.hit = append(r.hit, t.Kind)
	r.field.Break(t)
	if t.Decoy {
		r.field.Punish(t, "")
		return
	}
	r.field.Reward(t, points, cue.Hit, "")
	r.field.Advance(1)
}

func (r *rig) add(t Target) {
	t.Home, t.Radius = engine.Point{X: 200, Y: 300}, 40
	r.field.Add(t, Appears)
}

// punch presses a key, and waits until the hands are free.
func (r *rig) punch(key engine.Action) {
	r.Hit(key)
	r.Wait(whiffTime + headless.FrameTime)
}

func (r *rig) tap(x, y float64) {
	r.Tap(x, y, r.Now)
	r.Wait(whiffTime + headless.FrameTime)
}

func (r *rig) expectHits(t *testing.T, kinds ...int) {
	t.Helper()
	if !slices.Equal(r.hit, kinds) {
		t.Fatalf("hit %v, want %v", r.hit, kinds)
	}
}

func (r *rig) expectHUD(t *testing.T, name, want string) {
	t.Helper()
	if got := r.HUD[name].Text; got != want {
		t.Fatalf("%s reads %q, want %q", name, got, want)
	}
}

func TestATapHitsATargetWhereItHasMovedTo(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.Stage.Resize(480, 870, 2) // half size, under a bar 300 pixels deep
	r.add(Target{Kind: 1})
	r.Wait(2 * engine.Second)
	r.tap(200/2, 300+300/2) // where it began
	r.tap(450/2, 300/2)     // on the bar above it
	r.expectHits(t)
	r.tap(495/2, 300+300/2)
	r.expectHits(t, 1)
}

func TestAKeyHitsItsLanesShortestLifeAndADecoyLast(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.add(Target{Kind: 1, Lane: Right, Life: 3000, Decoy: true})
	r.add(Target{Kind: 2, Lane: Right, Life: 9000})
	r.add(Target{Kind: 3, Lane: Right, Life: 5000})
	r.add(Target{Kind: 4, Lane: Left, Life: 4000})
	for range 4 {
		r.punch(engine.Hook)
	}
	r.expectHits(t, 3, 2, 1)
	if result := r.Result(); result.Attempts != 4 || result.Successes != 2 {
		t.Errorf("%d of %d punches were accurate, want 2 of 4", result.Successes, result.Attempts)
	}
}

func TestLanesSoundFromLowLeftToHighRight(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.heard = nil
	for lane := range Lanes {
		r.add(Target{Lane: lane})
	}
	r.Step()
	for lane := Middle; lane < Lanes; lane++ {
		if left, right := r.heard[lane-1], r.heard[lane]; left.Pan >= right.Pan || left.Pitch >= right.Pitch {
			t.Errorf("lane %d sounds as %+v after %+v", lane, right, left)
		}
	}
}

func TestATargetCanBeMetAtHomeButNotBeforeItIsInReach(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.add(Target{Kind: 1, Reach: 2000})
	r.punch(engine.Jab)
	r.expectHits(t)
	r.Wait(2 * engine.Second)
	r.tap(200, 300)
	r.expectHits(t, 1)
}

func TestAWhiffTiesTheHandsButALatePressIsKept(t *testing.T) {
	for wait, want := range map[engine.Millis][]int{48: nil, whiffTime - bufferTime + 48: {1}} {
		r := newRig(Rules{}, headless.Options{})
		r.add(Target{Kind: 1})
		r.Hit(engine.Hook)
		r.Wait(wait)
		r.Hit(engine.Jab)
		r.Step()
		r.expectHits(t)
		r.Wait(whiffTime)
		r.expectHits(t, want...)
		r.expectHUD(t, "lives", "8 of 8")
	}
}

func TestAKeptPressIsForgivenWhenItsTargetGoes(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.add(Target{Life: 100})
	r.field.TieHands(recovery)
	r.punch(engine.Jab)
	if attempts := r.Result().Attempts; attempts != 0 {
		t.Errorf("it made %d attempts", attempts)
	}
}

func TestLivesAreLostEarnedBackAndRunOut(t *testing.T) {
	r := newRig(Rules{}, headless.Options{Level: engine.Expert})
	r.add(Target{Life: 100})
	r.Wait(200)
	for range 9 {
		r.expectHUD(t, "lives", "3 of 4")
		r.add(Target{})
		r.punch(engine.Jab)
	}
	r.expectHUD(t, "lives", "4 of 4")
	for range 4 {
		r.add(Target{Life: 100})
	}
	r.Wait(200)
	r.expectHUD(t, "lives", "3 of 4") // four at once are one lapse
	for range 3 {
		r.add(Target{Life: graceTime})
		r.Wait(graceTime + 100)
	}
	if r.Wait(aftermathTime); r.State() != engine.GameOver {
		t.Errorf("with no lives the game is %v", r.State())
	}
}

func TestBlowsThatGetNowhereEarnNoLifeBack(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.add(Target{Life: 100})
	r.Wait(200)
	for range 2 * blowsToMend {
		r.field.Reward(&Target{}, points, cue.Hit, "")
	}
	r.Step()
	r.expectHUD(t, "lives", "7 of 8")
}

func TestRoundsAreBriefedGetFasterAndEndInVictory(t *testing.T) {
	r := newRig(Rules{Rounds: []Round{{Goal: 1}, {Goal: 1, Brief: "Again."}}, Foe: true}, headless.Options{})
	first := r.field.Window(engine.Second)
	r.add(Target{})
	r.add(Target{Lane: Right, Life: 1000}) // goes with its round, and costs nothing
	r.punch(engine.Jab)
	r.Wait(aftermathTime + briefTime)
	r.expectHUD(t, "round", "2 of 2")
	r.expectHUD(t, "lives", "8 of 8")
	r.expectHUD(t, "opponent-health", "50")
	if second := r.field.Window(engine.Second); second >= first || !slices.Contains(r.said, "Round 2. Again.") {
		t.Errorf("the window went from %v to %v, and it said %q", first, second, r.said)
	}
	r.add(Target{})
	r.punch(engine.Jab)
	r.Wait(aftermathTime)
	if r.State() != engine.Victory {
		t.Errorf("after the last round the game is %v", r.State())
	}
}

func TestARoundCanRunOutOfTime(t *testing.T) {
	r := newRig(Rules{RoundTime: 2 * engine.Second}, headless.Options{})
	r.Wait(2*engine.Second + aftermathTime)
	if result := r.Result(); result.Outcome != engine.Lost || !strings.HasPrefix(result.Summary, "Time ran out") {
		t.Errorf("the result is %+v", result)
	}
}

func TestEachLevelLeavesLessTime(t *testing.T) {
	var easier *Field
	for _, level := range engine.Levels() {
		f := newRig(Rules{}, headless.Options{Level: level}).field
		const span = engine.Second
		if easier != nil && (f.Window(span) >= easier.Window(span) || f.Gap(span) >= easier.Gap(span) || f.Flight(span) >= easier.Flight(span)) {
			t.Errorf("%v is no faster than the level before", level)
		}
		easier = f
	}
}

func TestWaitingModeHoldsForATargetButNotADecoy(t *testing.T) {
	r := newRig(Rules{}, headless.Options{Assists: engine.Assists{Waiting: true}})
	r.add(Target{Kind: 1, Life: 500, Decoy: true})
	r.Wait(engine.Second)
	r.expectHUD(t, "lives", "7 of 8") // the rig punishes any expiry
	r.add(Target{Kind: 2, Life: 500})
	r.Wait(5 * engine.Second)
	r.punch(engine.Jab)
	r.expectHits(t, 2)
}

func TestSlowSpeakersLengthenALife(t *testing.T) {
	r := newRig(Rules{}, headless.Options{Assists: engine.Assists{AudioDelay: 200}})
	r.add(Target{Kind: 1, Life: 500})
	r.Wait(600)
	r.punch(engine.Jab)
	r.expectHits(t, 1)
}

func TestAFullFieldTakesNoMoreUntilRemainsAreCleared(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	for range mostTargets + 1 {
		r.add(Target{})
	}
	r.punch(engine.Jab)
	r.Wait(remainsTime)
	if props := len(r.field.View().Props); props != mostTargets-1 {
		t.Errorf("there are %d props, want %d", props, mostTargets-1)
	}
}

func TestSwayIsNearlyASine(t *testing.T) {
	const period, reach = 1001, 1000
	for now := range engine.Millis(2 * period) {
		want := reach * math.Sin(2*math.Pi*float64(now)/period)
		if got := Sway(now, period, reach); math.Abs(float64(got)-want) > 0.06*reach {
			t.Fatalf("at %v it is %d, want about %.0f", now, got, want)
		}
	}
}

func TestQuickPressesAreAllThrownInOrder(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	for kind, lane := range []int{Left, Middle, Left} {
		r.add(Target{Lane: lane, Kind: kind, Life: 5000})
	}
	for _, key := range []engine.Action{engine.Jab, engine.Cross, engine.Jab} {
		r.Hit(key)
		r.Wait(48)
	}
	if r.Wait(engine.Second); !slices.Equal(r.hit, []int{0, 1, 2}) {
		t.Errorf("hit %v", r.hit)
	}
}

func TestAPressWithTiedHandsIsRefusedAloud(t *testing.T) {
	r := newRig(Rules{}, headless.Options{})
	r.Hit(engine.Jab)
	r.Wait(100)
	r.heard = nil
	r.Hit(engine.Jab)
	if r.Step(); len(r.heard) != 1 || r.heard[0].Spec.Cue != cueTied {
		t.Errorf("heard %v", r.heard)
	}
}
