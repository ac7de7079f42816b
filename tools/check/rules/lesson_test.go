package rules

import (
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const lessonSteps = 14

// takeLesson does as the coach says, up to the start of a step.
func takeLesson(t *testing.T, assists engine.Assists, upTo int) *script {
	s := begin(named(t, "first-lesson"), headless.Options{Assists: assists}).hold(engine.Right)
	for step := 1; step < upTo; step++ {
		takeStep(t, s, step)
	}
	return s
}

func takeStep(t *testing.T, s *script, step int) {
	t.Helper()
	key := map[int]engine.Action{
		2: engine.Jab, 3: engine.Cross, 4: engine.Hook, 5: engine.Uppercut, 6: engine.Hook,
		12: engine.Jab, 13: engine.Cross, 14: engine.Special,
	}[step]
	blocking(s).on(cue.SlipNow, 300, engine.Slip)
	if step == 11 {
		s.on(cue.Opening, 250, engine.Jab)
	}
	if step == 13 {
		s.pass(2000) // to walk back from the corner
	}
	next := s.Now + 1500
	s.until(t, "the end of step "+strconv.Itoa(step), func() bool {
		if key != engine.NoAction && s.Now >= next {
			s.Hit(key)
			next = s.Now + 1300
		}
		return s.count(cue.Bell) > step
	})
	clear(s.habits)
	s.Release(engine.GuardHigh, s.Now)
	s.Release(engine.GuardLow, s.Now)
}

func TestTheLessonSaysWhatWorks(t *testing.T) {
	clean := takeLesson(t, engine.Assists{}, lessonSteps+1)
	clean.finish(t)
	wantWords(t, strings.Join(clean.said, " "), "Hold guard-high", "Wait for the chime", "!at once", "!Wrong key")
	for _, taught := range []engine.Cue{cue.Breath, cue.YouGoDown, cue.Count, cue.MeterFilled} {
		if clean.count(taught) == 0 {
			t.Errorf("the pupil never met %s", taught)
		}
	}
	sticky := takeLesson(t, engine.Assists{StickyGuard: true}, lessonSteps+1)
	wantWords(t, strings.Join(sticky.said, " "), "Press guard-high", "!Hold", "!Wrong key")

	fumbled := takeLesson(t, engine.Assists{}, 2)
	for range 12 {
		fumbled.pass(3500)
		fumbled.Hit(engine.Cross)
	}
	for step := 2; step <= lessonSteps; step++ {
		takeStep(t, fumbled, step)
	}
	fumbled.finish(t)
	best, worse, gold := clean.Result().Score, fumbled.Result().Score, named(t, "first-lesson").Medals.Gold
	if best < gold || worse >= gold {
		t.Errorf("a clean lesson scored %d, and a fumbled one %d; gold is %d", best, worse, gold)
	}
	wantWords(t, told(clean.Result()), "Nothing")
	wantWords(t, told(fumbled.Result()), "12 fumbles")
}

func TestTheLessonSaysWhatWasWrongAndThenGoesOn(t *testing.T) {
	for name, test := range map[string]struct {
		step int
		err  func(s *script)
		want string
	}{
		"a step back": {1, func(s *script) {
			s.Release(engine.Right, s.Now)
			s.hold(engine.Left)
		}, "Wrong key: that was a step back."},
		"another punch": {2, func(s *script) { s.every(2000, engine.Hook) }, "Wrong key: that was the hook."},
		"a short hook": {4, func(s *script) {
			s.Release(engine.Right, s.Now)
			s.hold(engine.Left).every(2000, engine.Hook)
		}, "Right key, but out of reach."},
		"no rest":         {7, func(s *script) { s.every(1300, engine.Uppercut) }, "Wrong key: that was the uppercut."},
		"no guard":        {8, func(*script) {}, "Late: my punch got there first."},
		"a late guard":    {8, func(s *script) { s.on(cue.TookHit, 100, engine.GuardHigh) }, "Guard late by"},
		"the other guard": {9, func(s *script) { s.hold(engine.GuardHigh) }, "Wrong key: that was the high guard."},
		"an early slip":   {10, func(s *script) { s.on(cue.ThreatUnblockable, 50, engine.Slip) }, "Slip early by"},
		"a late slip":     {10, func(s *script) { s.on(cue.SlipNow, 650, engine.Slip) }, "Slip late by"},
		"an early counter": {
			11, func(s *script) { s.on(cue.ThreatLow, 200, engine.Jab) }, "Early: my punch comes first.",
		},
		"a late counter": {11, func(s *script) { blocking(s).on(cue.Opening, 1500, engine.Jab) }, "Counter late by"},
		"no counter":     {11, func(s *script) { blocking(s) }, "Late: the chance went by."},
		"lying down":     {12, func(*script) {}, "Late: ten is a knockout."},
	} {
		t.Run(name, func(t *testing.T) {
			s := takeLesson(t, engine.Assists{}, test.step)
			test.err(s)
			var answers []string
			s.until(t, "two answers", func() bool {
				for _, said := range s.said {
					if strings.HasPrefix(said, test.want) {
						answers = append(answers, said)
					}
				}
				s.said = nil
				return len(answers) == 2
			})
			if answers[0] == answers[1] {
				t.Errorf("said %q twice running", answers[0])
			}
			s.planned = nil
			clear(s.habits)
			s.Release(engine.Left, s.Now)
			takeStep(t, s.hold(engine.Right), test.step)
		})
	}
}
