package bench

import (
	"context"
	"maps"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

// These hold the sizes and the counts. Times are for the command alone.

var shared = &lab{ctx: context.Background()}

func TestMain(m *testing.M) {
	defer shared.close()
	m.Run() // the test binary exits with its result
}

func TestDownloadsKeepToTheirBudgets(t *testing.T) {
	d := measureDownloads(t, shared)
	if size, _ := weigh(t, shared, d.secondGame); size == 0 || size > secondGameBudget {
		t.Errorf("a second game fetches %d bytes: %v", size, slices.Collect(maps.Keys(d.secondGame)))
	}
	if size, program := weigh(t, shared, d.lobby); size == 0 || size > lobbyBudget || program > 0 {
		t.Errorf("the lobby fetches %d bytes, %d of them the program", size, program)
	}
	if size, program := weigh(t, shared, d.firstGame); program == 0 || size > firstGameCeiling {
		t.Errorf("a first game fetches %d bytes, %d of them the program: see docs/performance.md", size, program)
	}
}

func TestAFrameKeepsToItsCounts(t *testing.T) {
	kits := map[string]bool{}
	for _, game := range games.All() {
		if kits[game.Kit] && !everyGame {
			continue
		}
		kits[game.Kit] = true
		t.Run(game.Name, func(t *testing.T) {
			calls, allocations := countFrames(openWarm(t, shared, game, script("tape.js")), 300)
			if median(calls) == 0 || slices.Max(calls) > mostCalls {
				t.Errorf("a frame makes %d Canvas calls, and the busiest %d", median(calls), slices.Max(calls))
			}
			if made := median(allocations); made == 0 || made > mostAllocations {
				t.Errorf("a frame makes %d allocations, want 1 to %d", made, mostAllocations)
			}
		})
	}
}

func TestAPressShowsInTheNextFrame(t *testing.T) {
	for _, game := range games.All() {
		// Some presses rightly wait, such as those made during an impact's freeze.
		if delays := pressDelays(game); len(delays) == 0 || median(delays) != 1 {
			t.Errorf("%s: presses showed after %v frames", game.Name, delays)
		}
	}
}

func TestPoolsAreCapped(t *testing.T) {
	calls := func(times int) int { return len(crowdedPlayer(times).Picture.Calls) }
	usual, tenfold, absurd := calls(1), calls(10), calls(1000)
	if tenfold <= usual || tenfold > 10*usual || absurd > 10*usual {
		t.Errorf("frames of %d, %d and %d calls, with 1, 10 and 1000 times the targets and sparks", usual, tenfold, absurd)
	}
}
