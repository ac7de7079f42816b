package bench

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	mostCalls       = 600
	mostAllocations = 8 // a frame, on average

	warmUpFrames  = 600
	countedFrames = 1800
	timedFrames   = 20 // at a turn
	turns         = 15
)

// openWarm returns a game that has been played for a while, with sound. Given
// the same calls, every such page plays the same frames.
func openWarm(t chrome.Reporter, lab *lab, game engine.Definition, options ...chrome.Option) *chrome.Page {
	page := lab.openReady(t, game, append(options, chrome.ManualClock(), script("replay.js"), script("frames.js"))...)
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
	counted := chrome.Eval[[]struct{ Calls, Allocations int }](page, fmt.Sprintf("frameBench.count(%d)", frames))
	for _, frame := range counted {
		calls, allocations = append(calls, frame.Calls), append(allocations, frame.Allocations)
	}
	return calls, allocations
}

// frameCosts is one game's figures. Times are multiples of the floor.
type frameCosts struct {
	calls, allocations []int
	callback, painting float64
}

// measureFrames records in one tab and times in another, since a spy on the
// canvas would slow the callback. The callback and its floor take short turns,
// to share the machine's moods.
func measureFrames(t chrome.Reporter, lab *lab, game engine.Definition) (costs frameCosts) {
	recorded := alone(t, func(t chrome.Reporter) (recorded []json.RawMessage) {
		page := openWarm(t, lab, game, script("tape.js"))
		for range turns {
			recorded = append(recorded,
				chrome.Eval[json.RawMessage](page, fmt.Sprintf("frameBench.record(%d)", timedFrames)))
		}
		costs.calls, costs.allocations = countFrames(page, countedFrames)
		expectNoErrors(t, page)
		return recorded
	})
	page := openWarm(t, lab, game)
	var callback, painting []float64
	for _, frames := range recorded {
		times := chrome.Eval[struct{ Callback, Floor, Painting []float64 }](page,
			fmt.Sprintf("frameBench.time(%s)", frames))
		floor := median(times.Floor)
		callback = append(callback, median(times.Callback)/floor)
		painting = append(painting, median(times.Painting)/floor)
	}
	costs.callback, costs.painting = median(callback), median(painting)
	expectNoErrors(t, page)
	return costs
}

func reportFrames(t chrome.Reporter, lab *lab, out io.Writer) {
	printHeadings(out, "game", "most calls", "allocations, median", "mean",
		"callback over floor", "painting over floor", "verdict")
	for _, game := range lab.games {
		costs := alone(t, func(t chrome.Reporter) frameCosts { return measureFrames(t, lab, game) })
		calls, allocations := slices.Max(costs.calls), mean(costs.allocations)
		fmt.Fprintf(out, "| %s | %d | %d | %.1f | %.2f× | %.1f× | %s |\n",
			game.Name, calls, median(costs.allocations), allocations, costs.callback, costs.painting,
			verdict(calls <= mostCalls && allocations <= mostAllocations))
	}
}
