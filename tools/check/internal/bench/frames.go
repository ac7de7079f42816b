package bench

import (
	"fmt"
	"io"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	mostCalls       = 600
	mostAllocations = 8 // a frame, on average
	mostOverFloor   = 2.0

	warmUpFrames  = 300
	countedFrames = 1800
	timedFrames   = 150
)

// frameCounts lists, for each frame of play, its Canvas calls and Go allocations.
type frameCounts struct{ Calls, Allocations []int }

// frameTimes lists milliseconds for each frame: the callback, its floor, and
// painting its calls in software.
type frameTimes struct{ Go, Floor, Paint []float64 }

// openWarm returns a game that has been played for a while, with sound.
func openWarm(t chrome.Reporter, lab *lab, game engine.Definition) *chrome.Page {
	page := lab.openReady(t, game, script("tape.js"), chrome.ManualClock(), script("frames.js"))
	startWithSound(page)
	countFrames(page, warmUpFrames)
	return page
}

// startWithSound starts a run under the manual clock.
func startWithSound(page *chrome.Page) {
	page.Press("Enter") // a real key, since sound needs a gesture
	page.WaitFor("player.audible()")
	page.Run("player.hurryAudio()")
}

func countFrames(page *chrome.Page, frames int) frameCounts {
	return chrome.Eval[frameCounts](page, fmt.Sprintf("frameBench.count(%d)", frames))
}

func reportFrames(t chrome.Reporter, lab *lab, out io.Writer) {
	printHeadings(out, "game", "most calls", "allocations, median", "mean", "callback, ms", "over its floor", "painting, ms", "verdict")
	for _, game := range lab.games {
		// A Try of its own closes each tab, so that it does not slow the next.
		err := chrome.Try(func(t chrome.Reporter) {
			page := openWarm(t, lab, game)
			counts := countFrames(page, countedFrames)
			times := chrome.Eval[frameTimes](page, fmt.Sprintf("frameBench.time(%d)", timedFrames))
			expectNoErrors(t, page)

			calls, allocations := slices.Max(counts.Calls), mean(counts.Allocations)
			ratio := median(times.Go) / median(times.Floor)
			fmt.Fprintf(out, "| %s | %d | %d | %.1f | %.2f | %.2f× | %.1f | %s |\n",
				game.Name, calls, median(counts.Allocations), allocations, median(times.Go), ratio, median(times.Paint),
				verdict(calls <= mostCalls && allocations <= mostAllocations && ratio <= mostOverFloor))
		})
		if err != nil {
			t.Fatalf("%s: %v", game.Name, err)
		}
	}
}
