package bench

import (
	"fmt"
	"io"

	"github.com/chromedp/cdproto/emulation"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	slowdown    = 4
	mostDropped = 10.0 // percent
	watchMillis = 8000
	paceTrials  = 3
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
	duelAt := func(site string) func(chrome.Reporter) *chrome.Page {
		return func(t chrome.Reporter) *chrome.Page {
			page := lab.openReadyAt(t, site, lab.games[0], script("pace.js"))
			page.Press("Enter")
			page.WaitState("playing")
			return page
		}
	}
	rows := []struct {
		name, watch string
		open        func(chrome.Reporter) *chrome.Page
	}{
		{lab.games[0].Name, "whilePlaying", duelAt(lab.probedSite(t))},
		{"the same at " + lab.against, "whilePlaying", duelAt(lab.earlierSite(t))},
		{"a page that clears its canvas", "whileClearing", openBlank},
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
	fmt.Fprintf(out, "\nAt most %.0f%%: %s.\n", mostDropped, verdict(median(trials[0]) <= mostDropped))
}
