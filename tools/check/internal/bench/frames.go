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

	warmUpFrames  = 600
	countedFrames = 1800
	timedFrames   = 150
)

// openWarm returns a game that has been played for a while, with sound. Given
// the same calls, every such page plays the same frames.
func openWarm(t chrome.Reporter, lab *lab, game engine.Definition, options ...chrome.Option) *chrome.Page {
	page := lab.openReady(t, game, append(options, chrome.ManualClock(), script("frames.js"))...)
	startWithSound(page)
	page.Run("player.hurryAudio()")
	countFrames(page, warmUpFrames)
	return page
}

// startWithSound starts a run under the manual clock.
func startWithSound(page *chrome.Page) {
	page.Press("Enter") // a real key, since sound needs a gesture
	page.WaitFor("player.audioTime() > 0")
}

// countFrames returns the Canvas calls and the Go allocations of each frame.
func countFrames(page *chrome.Page, frames int) (calls, allocations []int) {
	for _, frame := range chrome.Eval[[]struct{ Calls, Allocations int }](page, fmt.Sprintf("frameBench.count(%d)", frames)) {
		calls, allocations = append(calls, frame.Calls), append(allocations, frame.Allocations)
	}
	return calls, allocations
}

// timeCallback returns the median milliseconds of the frame's callback.
func timeCallback(t chrome.Reporter, lab *lab, game engine.Definition) float64 {
	return alone(t, func(t chrome.Reporter) float64 {
		page := openWarm(t, lab, game)
		return median(chrome.Eval[[]float64](page, fmt.Sprintf("frameBench.timeCallback(%d)", timedFrames)))
	})
}

// taped is what is learnt with a spy on the canvas, which would slow the callback.
type taped struct {
	calls, allocations []int
	floor, paint       float64 // median milliseconds
}

func tape(t chrome.Reporter, lab *lab, game engine.Definition) taped {
	return alone(t, func(t chrome.Reporter) taped {
		page := openWarm(t, lab, game, script("tape.js"))
		times := chrome.Eval[struct{ Floor, Paint []float64 }](page, fmt.Sprintf("frameBench.timeFloor(%d)", timedFrames))
		calls, allocations := countFrames(page, countedFrames)
		expectNoErrors(t, page)
		return taped{calls: calls, allocations: allocations, floor: median(times.Floor), paint: median(times.Paint)}
	})
}

func reportFrames(t chrome.Reporter, lab *lab, out io.Writer) {
	printHeadings(out, "game", "most calls", "allocations, median", "mean", "callback over floor", "painting over floor", "verdict")
	for _, game := range lab.games {
		seen := tape(t, lab, game)
		ratio := timeCallback(t, lab, game) / seen.floor
		calls, allocations := slices.Max(seen.calls), mean(seen.allocations)
		fmt.Fprintf(out, "| %s | %d | %d | %.1f | %.2f× | %.1f× | %s |\n",
			game.Name, calls, median(seen.allocations), allocations, ratio, seen.paint/seen.floor,
			verdict(calls <= mostCalls && allocations <= mostAllocations && ratio <= mostOverFloor))
	}
}
