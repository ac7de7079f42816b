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
	const paths = `"fill", "stroke", "fillRect", "fillText", "strokeText"`
	rows := []struct {
		name, watch string
		open        func(chrome.Reporter) *chrome.Page
	}{
		{"a page that clears its canvas", "whileClearing", openBlank},
		{games.All()[0].Name, "whilePlaying", duel()},
		{"the same, painting only its ready-made scenery", "whilePlaying", duel(without(paths))},
		{"the same, painting nothing", "whilePlaying", duel(without(paths + `, "drawImage"`))},
	}
	trials := make([][]float64, len(rows))
	for range paceTrials {
		for i, row := range rows {
			trials[i] = append(trials[i], dropped(t, row.open, row.watch))
		}
	}
	printHeadings(out, "frames dropped, CPU slowed 4×", "median", "each trial")
	for i, row := range rows {
		fmt.Fprintf(out, "| %s | %.1f%% | %.1f |\n", row.name, median(trials[i]), trials[i])
	}
	clearing, playing := median(trials[0]), median(trials[1])
	fmt.Fprintf(out, "\nWithin %.0f points: %s.\n", mostExtraDrops, verdict(playing-clearing <= mostExtraDrops))
}

// without makes these methods do nothing on the page's canvas. Layers are
// painted off screen, and keep them.
func without(methods string) chrome.Option {
	return chrome.Script("for (const name of [" + methods + "]) CanvasRenderingContext2D.prototype[name] = () => {};")
}
