package bench

import (
	"fmt"
	"io"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	restarts = 200
	// soakRound is the play before each restart: 30 minutes in all.
	soakRound    = 9 * engine.Second
	warmRestarts = 50
)

// A gauge is something that a leak would raise.
type gauge struct {
	name  string
	value int
	slack int // how much it may rise and still count as flat
}

func readGauges(page *chrome.Page) []gauge {
	const kilobyte = 1000
	// Sounds keep real time. Once they are over, the countdown's next beep sweeps them up.
	const longestSound = 3 // seconds
	page.WaitFor(fmt.Sprint("player.audioTime() > ", chrome.Eval[float64](page, "player.audioTime()")+longestSound))
	page.Advance(1100, 50)
	// Go lets go of a JavaScript value in a finalizer, after one collection.
	page.Run("goProbe.liveBytes(); player.realFrame()")
	goHeap := chrome.Eval[int](page, "goProbe.liveBytes()")
	for range 3 { // each frees what the last cut loose
		page.Run("player.realFrame()")
		chrome.Call(page, heapprofiler.CollectGarbage, cdp.Empty{})
	}
	metrics := map[string]int{}
	for _, metric := range chrome.Call(page, performance.GetMetrics, cdp.Empty{}).Metrics {
		metrics[metric.Name] = int(metric.Value)
	}
	return []gauge{
		// The memory grows in steps, and never shrinks. It may take one while the history of runs fills.
		{"wasm memory, bytes", chrome.Eval[int](page, "soak.wasmBytes()"), 1 << 20},
		{"Go's live heap, bytes", goHeap, 50 * kilobyte},
		{"JavaScript's heap, bytes", metrics["JSHeapUsedSize"], 200 * kilobyte},
		{"listeners", metrics["JSEventListeners"], 0},
		{"DOM nodes", metrics["Nodes"], 40},           // the fight log varies in length
		{"audio nodes", metrics["AudioHandlers"], 40}, // some are always sounding
	}
}

// soak returns the gauges after a warm-up, and again after all the restarts.
func soak(t chrome.Reporter, lab *lab, game engine.Definition, round engine.Millis) (warm, end []gauge) {
	page := lab.openReady(t, game, chrome.ManualClock(), script("soak.js"))
	chrome.Call(page, performance.Enable, performance.EnableParams{})
	startWithSound(page)
	for i := range warmRestarts + restarts {
		if i == warmRestarts {
			warm = readGauges(page)
		}
		if state := chrome.Eval[string](page, fmt.Sprintf("soak.round(%d)", round)); state != "countdown" {
			t.Fatalf("restart %d left the game in %s", i, state)
		}
	}
	expectNoErrors(t, page)
	return warm, readGauges(page)
}

func reportSoak(t chrome.Reporter, lab *lab, out io.Writer) {
	warm, end := soak(t, lab, games.All()[0], soakRound)
	printHeadings(out, "gauge", "after warm-up", "after 30 minutes and 200 restarts more", "verdict")
	for i, before := range warm {
		fmt.Fprintf(out, "| %s | %d | %d | %s |\n",
			before.name, before.value, end[i].value, verdict(before.flatTo(end[i])))
	}
}

func (g gauge) flatTo(later gauge) bool { return later.value <= g.value+g.slack }
