package engine

import (
	"slices"
	"testing"
)

func TestOnlyTheListedTransitionsOfAll49AreAllowed(t *testing.T) {
	allowed := map[string][]string{
		"loading":   {"ready"},
		"ready":     {"countdown"},
		"countdown": {"playing", "paused"},
		"playing":   {"paused", "gameover", "victory"},
		"paused":    {"playing", "countdown", "ready"},
		"gameover":  {"countdown", "ready"},
		"victory":   {"countdown", "ready"},
	}
	for from := range State(7) {
		for to := range State(7) {
			s := NewSession(Definition{New: func(*Run) Game { return nil }}, Platform{})
			s.state = from
			want := slices.Contains(allowed[from.String()], to.String())
			if got := s.enter(to); got != want {
				t.Errorf("%v to %v: allowed is %v, want %v", from, to, got, want)
			}
			if want && s.state != to || !want && s.state != from {
				t.Errorf("%v to %v: ended in %v", from, to, s.state)
			}
		}
	}
}
