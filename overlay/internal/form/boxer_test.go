package form

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func TestEverySuggestedNameIsNewAndFits(t *testing.T) {
	rand, name := engine.NewRand(1), ""
	for range 2000 {
		next := RingName(rand, new(text.Door), name)
		if next == name || engine.TidyName(next) != next || len(next) > engine.LongestName {
			t.Fatalf("%q came after %q", next, name)
		}
		name = next
	}
}
