package music

import (
	"strings"
	"testing"
)

func TestEveryPatternFillsABar(t *testing.T) {
	for _, track := range Tracks() {
		for _, pattern := range append([]string{track.kick, track.snare, track.hat, track.stab, track.bass}, track.phrases...) {
			if len(pattern) != StepsPerBar || strings.Trim(pattern, ".x012345678") != "" {
				t.Errorf("%s has the pattern %q", track.Title, pattern)
			}
		}
	}
}

func TestAHigherRegisterAlwaysSoundsHigher(t *testing.T) {
	track := Tracks()[0]
	track.phrases = []string{"0235.68."}
	for step, want := range map[int]Note{0: {Low, 0}, 1: {Low, 5}, 2: {Middle, 7}, 3: {Middle, 12}, 5: {High, 15}, 6: {High, 19}} {
		if got, found := track.Tune(0, step); got != want || !found {
			t.Errorf("step %d is %v, want %v", step, got, want)
		}
	}
	if _, found := track.Tune(0, 4); found {
		t.Error("a rest has a note")
	}
}
