package music_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/kits/music"
)

// The first bar of a tune. A game emits each note's Event when it is hit.
func Example() {
	track := music.Tracks()[0]
	for step := range music.StepsPerBar {
		if note, sounds := track.Tune(0, step); sounds {
			fmt.Println(track.Title, "step", step, "pitch", note.Pitch)
		}
	}
	// Output:
	// Southpaw Strut step 0 pitch 15
	// Southpaw Strut step 4 pitch 15
}
