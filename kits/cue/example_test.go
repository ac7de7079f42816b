package cue_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// A game declares the shared cues that it emits, so they mean what they do elsewhere.
func Example() {
	for _, spec := range cue.Specs(cue.ThreatLow, cue.Opening) {
		fmt.Println(spec.Caption + ": " + spec.Meaning)
	}
	// Output:
	// Low punch: A low, falling buzz. A punch is coming at your body: guard low.
	// Opening: A bright chime. Their punch has failed: answer it now.
}
