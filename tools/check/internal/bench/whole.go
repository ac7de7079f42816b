package bench

import (
	"fmt"
	"io"
	"slices"

	"github.com/chromedp/cdproto/performance"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	mostOfEarlier = 0.75 // of a whole frame's time in the earlier build
	mostAtRest    = 0.1  // of play's time

	wholeTurns, wholeFrames = 12, 40
	restMillis              = 10_000
)

// threadSeconds returns the processor time that the page's thread takes over a script,
// and all that the browser does there meanwhile: style, layout and painting.
func threadSeconds(page *chrome.Page, script string) float64 {
	read := func() float64 {
		metrics := chrome.Call(page, performance.GetMetrics, struct{}{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })].Value
	}
	chrome.Call(page, performance.Enable, performance.EnableParams{})
	before := read()
	page.Run(script)
	return read() - before
}

// measureWhole plays a game in both builds, by short turns so that they share
// the machine's moods. It returns the mean milliseconds of a frame in each. The
// virtual clock drops no frame, so neither lowers its resolution.
func measureWhole(t chrome.Reporter, lab *lab, game engine.Definition) (earlier, now float64) {
	var pages []*chrome.Page
	for _, address := range []string{lab.earlierSite(t), lab.probedSite(t)} {
		page := lab.openReadyAt(t, address, game, chrome.ManualClock(), script("pace.js"))
		startWithSound(page)
		page.Run(fmt.Sprintf("player.hurryAudio(); pace.backToBack(%d)", warmUpFrames))
		pages = append(pages, page)
	}
	var seconds [2]float64
	for range wholeTurns {
		for i, page := range pages {
			seconds[i] += threadSeconds(page, fmt.Sprintf("pace.oneEachFrame(%d)", wholeFrames))
		}
	}
	const frames = wholeTurns * wholeFrames
	return 1000 * seconds[0] / frames, 1000 * seconds[1] / frames
}

func reportWhole(t chrome.Reporter, lab *lab, out io.Writer) {
	printHeadings(out, "a whole frame", "ms at "+lab.against, "ms now", "ratio", "verdict")
	for _, game := range lab.games {
		if game.Kit != "duel" {
			continue
		}
		times := alone(t, func(t chrome.Reporter) (times [2]float64) {
			times[0], times[1] = measureWhole(t, lab, game)
			return times
		})
		ratio := times[1] / times[0]
		fmt.Fprintf(out, "| %s | %.2f | %.2f | %.2f | %s |\n",
			game.Name, times[0], times[1], ratio, verdict(ratio <= mostOfEarlier))
	}
}

// reportRest times a Ready screen from the moment that it appears, and a pause
// from the press. Play comes between them.
func reportRest(t chrome.Reporter, lab *lab, out io.Writer) {
	page := lab.openReady(t, lab.games[0], script("pace.js"))
	wait := fmt.Sprintf("new Promise((resolve) => setTimeout(resolve, %d))", restMillis)
	ready := threadSeconds(page, wait)
	page.Press("Enter")
	page.WaitState("playing")
	playing := threadSeconds(page, fmt.Sprintf("pace.whilePlaying(%d)", restMillis))
	page.WaitState("playing")
	page.Press("KeyP")
	paused := threadSeconds(page, wait)

	printHeadings(out, lab.games[0].Name, "share of play's processor time", "verdict")
	fmt.Fprintf(out, "| Ready | %.3f | %s |\n", ready/playing, verdict(ready/playing < mostAtRest))
	fmt.Fprintf(out, "| paused | %.3f | %s |\n", paused/playing, verdict(paused/playing < mostAtRest))
}
