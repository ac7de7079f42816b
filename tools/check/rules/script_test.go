package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
)

// script is a player with set habits: keys on a clock, and answers to cues.
type script struct {
	*headless.Player
	frameGap float64
	planned  []step // in order of time
	habits   map[engine.Cue]func()
	cues     []engine.Cue
	captions []string
	said     []string
}

type step struct {
	at float64
	do func()
}

func named(t *testing.T, name string) engine.Definition {
	t.Helper()
	all := games.All()
	index := slices.IndexFunc(all, func(game engine.Definition) bool { return game.Name == name })
	if index < 0 {
		t.Fatalf("there is no game %q", name)
	}
	return all[index]
}

// begin starts a game, and stops as the countdown ends.
func begin(game engine.Definition, options headless.Options) *script {
	s := &script{frameGap: headless.FrameTime, habits: map[engine.Cue]func(){}}
	options.Platform.Say = func(text string) { s.said = append(s.said, text) }
	options.Platform.Log = func(spec *engine.CueSpec, caption string) {
		s.cues, s.captions = append(s.cues, spec.Cue), append(s.captions, caption)
		if habit := s.habits[spec.Cue]; habit != nil {
			habit()
		}
	}
	s.Player = headless.Play(game, options)
	return s
}

// after plans something. Presses made by it are stamped with that very moment.
func (s *script) after(wait float64, do func()) {
	planned := step{s.Now + wait, do}
	index, _ := slices.BinarySearchFunc(s.planned, planned, func(a, b step) int {
		if a.at <= b.at {
			return -1
		}
		return 1
	})
	s.planned = slices.Insert(s.planned, index, planned)
}

// on taps a key so long after each time that a cue is presented.
func (s *script) on(cue engine.Cue, wait float64, action engine.Action) *script {
	s.habits[cue] = func() { s.after(wait, func() { s.Hit(action) }) }
	return s
}

// holdOn is on for a key that then stays down, in place of another.
func (s *script) holdOn(cue engine.Cue, wait float64, action, instead engine.Action) *script {
	s.habits[cue] = func() {
		s.after(wait, func() {
			s.Release(instead, s.Now)
			s.Release(action, s.Now)
			s.Press(action, s.Now)
		})
	}
	return s
}

// every taps some keys in turn, for ever.
func (s *script) every(gap float64, actions ...engine.Action) *script {
	s.after(gap, func() {
		s.Hit(actions[0])
		s.every(gap, append(actions[1:], actions[0])...)
	})
	return s
}

func (s *script) hold(action engine.Action) *script {
	s.Press(action, s.Now)
	return s
}

func (s *script) frame() {
	end := s.Now + s.frameGap
	for len(s.planned) > 0 && s.planned[0].at <= end {
		next := s.planned[0]
		s.planned, s.Now = s.planned[1:], next.at
		next.do()
	}
	s.Now = max(s.Now, end)
	s.Frame(s.Now)
}

func (s *script) pass(span float64) {
	for end := s.Now + span; s.Now < end && !s.State().Over(); {
		s.frame()
	}
}

// until plays on until something is so.
func (s *script) until(t *testing.T, what string, so func() bool) {
	t.Helper()
	const patience = 15 * 60 * 1000
	for end := s.Now + patience; !so(); s.frame() {
		if s.Now > end || s.State().Over() {
			t.Fatalf("no %s; the run stands at %+v", what, s.Result())
		}
	}
}

// await plays on to the next time that a cue is presented.
func (s *script) await(t *testing.T, cue engine.Cue) {
	t.Helper()
	from := len(s.cues)
	s.until(t, string(cue), func() bool { return slices.Contains(s.cues[from:], cue) })
}

func (s *script) finish(t *testing.T) engine.Result {
	t.Helper()
	s.until(t, "result", func() bool { return s.State().Over() })
	return s.Result()
}

func (s *script) count(cue engine.Cue) (times int) {
	for _, presented := range s.cues {
		if presented == cue {
			times++
		}
	}
	return times
}

// lettered returns the latest frame's text that begins so, and where it is.
func (s *script) lettered(prefix string) (headless.Call, bool) {
	index := slices.IndexFunc(s.Picture.Calls, func(call headless.Call) bool {
		return call.Name == "Text" && strings.HasPrefix(call.Text, prefix)
	})
	if index < 0 {
		return headless.Call{}, false
	}
	return s.Picture.Calls[index], true
}

// figure returns the value of one of a review's figures.
func figure(result engine.Result, label string) string {
	for _, figure := range result.Review.Figures {
		if figure.Label == label {
			return figure.Value
		}
	}
	return ""
}

// wantWords checks that a text has each of some phrases, or lacks those marked with "!".
func wantWords(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if words, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(text, words) == unwanted {
			t.Errorf("want %q of %q", phrase, text)
		}
	}
}

// told returns all that a result says.
func told(result engine.Result) string {
	return result.Summary + " | " + figure(result, "Cost you most") + " | " + result.Review.Tip
}
