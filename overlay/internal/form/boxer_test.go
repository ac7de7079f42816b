package form

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestEverySuggestedNameIsNewAndFits(t *testing.T) {
	rand, name := engine.NewRand(1), ""
	for range 2000 {
		next := RingName(rand, name)
		if next == name || engine.TidyName(next) != next || len(next) > engine.LongestName {
			t.Fatalf("%q came after %q", next, name)
		}
		name = next
	}
}
