package bench

import (
	"fmt"
	"io"

	"github.com/chromedp/cdproto/emulation"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	slowdown       = 4
	mostExtraDrops = 2.0 // percentage points
	watchMillis    = 8000
	paceTrials     = 3
)

// dropped returns the percentage of frames dropped by a page with a slowed CPU.
func dropped(t chrome.Reporter, open func(chrome.Reporter) *chrome.Page, watch string) float64 {
	return alone(t, func(t chrome.Reporter) float64 {
		page := open(t)
		page.Run(fmt.Sprintf("pace.%s(%d)", watch, watchMillis/2)) // to warm up
		chrome.Call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
		return 100 * chrome.Eval[float64](page, fmt.Sprintf("pace.%s(%d)", watch, watchMillis))
	})
}

func reportPace(t chrome.Reporter, lab *lab, out io.Writer) {
	openBlank := func(t chrome.Reporter) *chrome.Page {
		return lab.open(t, "data:text/html,<body style=margin:0>", script("player.js"), script("pace.js"))
	}
	duel := func(options ...chrome.Option) func(chrome.Reporter) *chrome.Page {
		return func(t chrome.Reporter) *chrome.Page {
			page := lab.openReady(t, games.All()[0], append(options, script("pace.js"))...)
			page.Press("Enter")
			page.WaitState("playing")
			return page
		}
	}
	const paintNothing = `for (const name of ["fill", "stroke", "fillRect", "fillText", "strokeText", "drawImage"])
		CanvasRenderingContext2D.prototype[name] = () => {};`
	var clearing, playing, unpainted []float64
	for range paceTrials {
		clearing = append(clearing, dropped(t, openBlank, "whileClearing"))
		playing = append(playing, dropped(t, duel(), "whilePlaying"))
		unpainted = append(unpainted, dropped(t, duel(chrome.Script(paintNothing)), "whilePlaying"))
	}
	printHeadings(out, "frames dropped, CPU slowed 4×", "median", "each trial")
	fmt.Fprintf(out, "| a page that clears its canvas | %.1f%% | %.1f |\n", median(clearing), clearing)
	fmt.Fprintf(out, "| %s | %.1f%% | %.1f |\n", games.All()[0].Name, median(playing), playing)
	fmt.Fprintf(out, "| the same, with the calls that paint doing nothing | %.1f%% | %.1f |\n", median(unpainted), unpainted)
	fmt.Fprintf(out, "\nWithin %.0f points: %s.\n", mostExtraDrops, verdict(median(playing)-median(clearing) <= mostExtraDrops))
}
