package rhythm

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// firstNote is when the first note of a round falls: the run's first tick
// opens the round.
const firstNote = engine.Tick + introTime

// rig is a graded game of one round, with a jab each second.
type rig struct {
	*headless.Player
	play   *Play
	grades []Grade
}

func newRig(options headless.Options, compose func(*Play, engine.Millis) engine.Millis, changes ...func(*Rules)) *rig {
	r := &rig{}
	rules := Rules{
		Moves:  []engine.Control{{Action: engine.Jab}, {Action: engine.Cross}},
		Rounds: []Round{{Title: "Test"}}, Graded: true, Contact: Leather,
		New: func(p *Play) Hooks {
			r.play = p
			return Hooks{
				Compose: func(from engine.Millis) engine.Millis { return compose(p, from) },
				Judged:  func(v Verdict) { r.grades = append(r.grades, v.Grade) },
				Draw:    func(*engine.Canvas) {},
			}
		},
	}
	for _, change := range changes {
		change(&rules)
	}
	r.Player = headless.Play(Define(engine.Definition{Cues: Specs(Climb)}, rules), options)
	return r
}

func jabs(count int) func(*Play, engine.Millis) engine.Millis {
	return func(p *Play, from engine.Millis) engine.Millis {
		if p.Phrase == count {
			return 0
		}
		p.Add(Note{At: from, Action: engine.Jab})
		return engine.Second
	}
}

// pressAt presses at a time counted from the first note.
func (r *rig) pressAt(at engine.Millis, action engine.Action) {
	at += firstNote
	for r.play.Now()+headless.FrameTime < at {
		r.Step()
	}
	stamp := r.Now + float64(at-r.play.Now())
	r.Press(action, stamp)
	r.Release(action, stamp)
	r.Step()
}

func TestAPressIsGradedByItsTimingAndTheDifficulty(t *testing.T) {
	for _, test := range []struct {
		level  engine.Level
		offset engine.Millis
		action engine.Action
		want   []Grade
	}{
		{engine.Medium, -30, engine.Jab, []Grade{WasPerfect}},
		{engine.Medium, 44, engine.Jab, []Grade{WasGood}},
		{engine.Easy, 44, engine.Jab, []Grade{WasPerfect}},
		{engine.Medium, -90, engine.Jab, []Grade{WasGood}},
		{engine.Expert, -90, engine.Jab, []Grade{Strayed, Missed}},
		{engine.Medium, 120, engine.Jab, []Grade{Missed, Strayed}},
		{engine.Medium, 0, engine.Cross, []Grade{Missed}},
		{engine.Medium, -600, engine.Jab, []Grade{Missed}},
	} {
		r := newRig(headless.Options{Level: test.level}, jabs(1))
		r.pressAt(test.offset, test.action)
		r.Wait(engine.Second)
		if !slices.Equal(r.grades, test.want) {
			t.Errorf("%+v gave %v", test, r.grades)
		}
	}
}

func TestTheWrongMoveOnTheBeatIsNotAccurate(t *testing.T) {
	r := newRig(headless.Options{}, jabs(2))
	r.pressAt(0, engine.Jab)
	r.pressAt(engine.Second, engine.Cross)
	if result := r.Result(); result.Attempts != 2 || result.Successes != 1 {
		t.Errorf("a right move and a wrong one gave %+v", result)
	}
}

func TestMashingHitsNothing(t *testing.T) {
	r := newRig(headless.Options{}, jabs(4))
	for at := engine.Millis(-500); at < 4000; at += 124 {
		r.pressAt(at, engine.Jab)
	}
	if result := r.Result(); result.Score != 0 || result.Attempts == 0 {
		t.Errorf("mashing gave %+v", result)
	}
}

func TestAFumbleIsChargedOnce(t *testing.T) {
	r := newRig(headless.Options{}, jabs(1))
	for _, at := range []engine.Millis{-400, -300, 0, 60} {
		r.pressAt(at, engine.Jab)
	}
	if want := []Grade{Strayed, WasPerfect}; !slices.Equal(r.grades, want) {
		t.Errorf("two double presses gave %v, want %v", r.grades, want)
	}
}

func TestTheWarmUpNarrowsNoteByNote(t *testing.T) {
	r := newRig(headless.Options{}, jabs(3), func(rules *Rules) { rules.WarmUp = 4 })
	for i := range 3 {
		r.pressAt(engine.Millis(i)*engine.Second-160, engine.Jab)
	}
	if want := []Grade{WasGood, WasGood, Strayed}; !slices.Equal(r.grades, want) {
		t.Errorf("pressing 160 ms early gave %v, want %v", r.grades, want)
	}
}

func TestAGambleShowsOnlyAfterItsSuspense(t *testing.T) {
	r := newRig(headless.Options{}, jabs(9), func(rules *Rules) { rules.Prizes = []int{5, 50} })
	r.play.Gamble(true, 500)
	for _, want := range []string{"0", "5"} {
		if r.Wait(300); r.HUD["pot"].Text != want {
			t.Errorf("at %d ms the pot is %s, want %s", r.play.Now(), r.HUD["pot"].Text, want)
		}
	}
}

func TestCleanPlayEarnsMistakesBack(t *testing.T) {
	for notes, want := range map[int]engine.Outcome{4: engine.Lost, 6: engine.Won} {
		r := newRig(headless.Options{}, jabs(notes))
		for i := 2; i < notes; i++ {
			r.pressAt(engine.Millis(i)*engine.Second, engine.Jab)
		}
		r.Wait(5 * engine.Second)
		if got := r.Result(); got.Outcome != want {
			t.Errorf("missing the first 2 of %d notes gave %+v", notes, got)
		}
	}
}

func TestWaitingModeHoldsOnTheNote(t *testing.T) {
	r := newRig(headless.Options{Assists: engine.Assists{Waiting: true}}, jabs(1))
	r.Wait(10 * engine.Second)
	r.Hit(engine.Jab)
	r.Step()
	if !slices.Equal(r.grades, []Grade{WasPerfect}) {
		t.Errorf("a late answer gave %v", r.grades)
	}
}

func TestTheFirstPressInItsLastStepSettlesASweep(t *testing.T) {
	r := newRig(headless.Options{}, func(p *Play, from engine.Millis) engine.Millis {
		return p.Sweeps(from, engine.Jab, Sweep{Step: 250}, Sweep{Step: 250}) + 10*engine.Second
	})
	r.pressAt(300, engine.Jab)
	if len(r.grades) > 0 {
		t.Errorf("a press low on the sweep gave %v", r.grades)
	}
	r.pressAt(800, engine.Jab)
	r.pressAt(1000, engine.Jab)
	if _, settled := r.play.Power(); settled {
		t.Error("the chain was settled with a sweep to come")
	}
	r.pressAt(2000+sweepGap, engine.Jab)
	if power, settled := r.play.Power(); power != 55 || !settled {
		t.Errorf("a miss and a perfect gave %d, from %v", power, r.grades)
	}
}
