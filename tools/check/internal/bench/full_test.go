//go:build full

package bench

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
)

const everyGame = true

func TestRestartingLeaksNothing(t *testing.T) {
	warm, end := soak(t, shared, games.All()[0], engine.Second/2)
	for i, before := range warm {
		if before.value == 0 || !before.flatTo(end[i]) {
			t.Errorf("%s: %d, and %d after %d restarts", before.name, before.value, end[i].value, restarts)
		}
	}
}
