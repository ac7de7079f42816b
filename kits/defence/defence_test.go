package defence

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// crosses is two rounds of four high punches.
func crosses() Rules {
	pace := Pace{Warning: 900, Gap: 300, Burst: 2, Rest: 600}
	return Rules{
		Person: art.Anvil, Power: 100, Rounds: []string{"One.", "Two."}, Attacks: 4,
		Punches: []combat.Punch{combat.Cross}, First: pace, Last: pace,
		Scene: Scene{Back: art.Gym.DrawBack},
	}
}

// rig plays a drill, and counts its cues.
type rig struct {
	*headless.Player
	drill *Drill
	heard map[engine.Cue]int
	// answers are pressed, and held, as soon as their cues sound.
	answers map[engine.Cue]engine.Action
	held    engine.Action
}

func start(rules Rules, options headless.Options, answers map[engine.Cue]engine.Action) *rig {
	r := &rig{heard: map[engine.Cue]int{}, answers: answers}
	def := Define(engine.Definition{}, rules)
	def.New = func(run *engine.Run) engine.Game {
		r.drill = newDrill(run, rules)
		return engineGame{r.drill}
	}
	options.Assists.Captions, options.Assists.GuideCues = true, true
	options.Platform.Caption = func(spec *engine.CueSpec, _ string) {
		r.heard[spec.Cue]++
		if action, known := answers[spec.Cue]; known {
			r.Release(r.held, r.Now)
			r.Press(action, r.Now)
			r.held = action
		}
	}
	r.Player = headless.Play(def, options)
	return r
}

func (r *rig) finish() engine.Result {
	r.Wait(60 * engine.Second)
	return r.Result()
}

func TestOnlyTheMatchingGuardStopsAPunch(t *testing.T) {
	for guard, want := range map[engine.Action]int{engine.GuardHigh: 8, engine.GuardLow: 0, engine.Slip: 0} {
		r := start(crosses(), headless.Options{}, map[engine.Cue]engine.Action{cue.ThreatHigh: guard})
		result := r.finish()
		if result.Attempts != 8 || result.Successes != want {
			t.Errorf("%v stopped %d of %d, want %d of 8", guard, result.Successes, result.Attempts, want)
		}
		if unhurt := r.drill.You.Health == r.drill.You.MaxHealth; unhurt != (want == 8) {
			t.Errorf("%v left %v health", guard, r.drill.You.Health)
		}
	}
}

func TestARunEndsThreeWays(t *testing.T) {
	brutal, mustFall := crosses(), crosses()
	brutal.Power, mustFall.Health = 400, 50
	for want, rules := range map[string]Rules{"STILL STANDING!": crosses(), "DOWN AND OUT": brutal, "OUT OF TIME": mustFall} {
		r := start(rules, headless.Options{}, nil)
		if won := r.finish().Outcome == engine.Won; r.drill.frame.Banner.Title != want || won != (want == "STILL STANDING!") || !r.State().Over() {
			t.Errorf("got %q and %v, want %q", r.drill.frame.Banner.Title, r.State(), want)
		}
	}
}

func TestEveryPunchKeepsThePromisedWarning(t *testing.T) {
	for _, level := range engine.Levels() {
		rules := crosses()
		rules.Power, rules.First.Warning, rules.Last.Warning = 1, 0, 0
		rules.Punches = []combat.Punch{combat.Jab, combat.Hook}
		punches, least := 0, engine.Divide(engine.Millis(600), level.Difficulty().Speed)
		rules.Twist = func(d *Drill) Twist {
			var toldAt engine.Millis
			return Twist{After: func(event combat.Event) {
				if event.Kind == combat.Told {
					toldAt = d.Run.Now()
				} else if event.Resolved() {
					punches++
					if got := d.Run.Now() - toldAt; got < least {
						t.Errorf("%v: a warning of %d ms, want %d", level, got, least)
					}
				}
			}}
		}
		if start(rules, headless.Options{Level: level}, nil).finish(); punches != 8 {
			t.Errorf("%v: %d punches, want 8", level, punches)
		}
	}
}

func TestASlipIsCalledOnlyForARealPunch(t *testing.T) {
	rules := crosses()
	rules.Slips, rules.Attacks, rules.Power = true, 10, 1
	rules.First.Feints, rules.Last.Feints = 50, 50
	r := start(rules, headless.Options{}, nil)
	punches := r.finish().Attempts
	if feints := r.heard[cue.Feint]; feints == 0 || feints+punches != 20 || r.heard[cue.SlipNow] != punches {
		t.Errorf("%d feints, %d punches and %d calls", feints, punches, r.heard[cue.SlipNow])
	}
}

func TestOneGuardCannotBeTakenBack(t *testing.T) {
	rules := crosses()
	rules.OneGuard = true
	corrected := map[engine.Cue]engine.Action{cue.ThreatHigh: engine.GuardLow, cue.GuardLow: engine.GuardHigh}
	if got := start(rules, headless.Options{}, corrected).finish(); got.Successes != 0 {
		t.Errorf("a corrected guard stopped %d punches", got.Successes)
	}
	if got := start(crosses(), headless.Options{}, corrected).finish(); got.Successes != 8 {
		t.Errorf("without the rule it stopped %d punches, want 8", got.Successes)
	}
}

func TestNothingGuardsTheBack(t *testing.T) {
	rules := crosses()
	rules.Flanks = true
	rules.Twist = func(d *Drill) Twist { return Twist{Rest: func() { d.Flank(true) }} }
	answers := map[engine.Cue]engine.Action{cue.ThreatHigh: engine.GuardHigh}
	if got := start(rules, headless.Options{}, answers).finish(); got.Successes != 2 {
		t.Errorf("without turning, %d punches were stopped; want the first 2", got.Successes)
	} else if !strings.Contains(got.Review.Tip, "hit from behind 6 times") {
		t.Errorf("the tip is %q", got.Review.Tip)
	}
	answers[StepLeft] = engine.Left
	if got := start(rules, headless.Options{}, answers).finish(); got.Successes != 8 {
		t.Errorf("with turning, %d punches were stopped; want 8", got.Successes)
	}
}

func TestAnOpeningPaysThePromptAndPunishesTheGreedy(t *testing.T) {
	rules := crosses()
	rules.Openings, rules.Health = true, 500
	rules.Twist = func(d *Drill) Twist { return Twist{Rest: func() { d.Open(2 * engine.Second) }} }
	prompt := start(rules, headless.Options{}, map[engine.Cue]engine.Action{cue.Opening: engine.Jab})
	if prompt.finish(); prompt.heard[cue.Hit] != 4 || prompt.heard[cue.TookCounter] != 0 {
		t.Errorf("a prompt jab gave %v", prompt.heard)
	}
	greedy := start(rules, headless.Options{}, map[engine.Cue]engine.Action{Closing: engine.Uppercut})
	if greedy.finish(); greedy.heard[cue.TookCounter] == 0 {
		t.Errorf("a late uppercut gave %v", greedy.heard)
	}
}

func TestWaitingModeHoldsBeforeThePunchLands(t *testing.T) {
	r := start(crosses(), headless.Options{Assists: engine.Assists{Waiting: true}}, nil)
	if r.Wait(20 * engine.Second); r.Result().Attempts != 0 {
		t.Fatal("a punch landed on a player who had not answered")
	}
	r.Press(engine.GuardHigh, r.Now)
	if r.Wait(200); r.Result().Successes != 1 {
		t.Errorf("the answer gave %+v", r.Result())
	}
}

func TestATappedGuardLastsForOnePunch(t *testing.T) {
	r := start(crosses(), headless.Options{}, nil)
	for r.heard[cue.ThreatHigh] == 0 {
		r.Step()
	}
	r.Hit(engine.GuardHigh)
	if result := r.finish(); result.Successes != 1 {
		t.Errorf("one tap stopped %d punches", result.Successes)
	}
}

func TestASlipAtTheVeryCallOutlastsThePunch(t *testing.T) {
	rules := crosses()
	rules.Slips = true
	for _, level := range engine.Levels() {
		r := start(rules, headless.Options{Level: level}, map[engine.Cue]engine.Action{cue.SlipNow: engine.Slip})
		if result := r.finish(); result.Successes != 8 {
			t.Errorf("%v: slipped %d of %d", level, result.Successes, result.Attempts)
		}
	}
}
