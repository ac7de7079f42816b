package bench

import (
	"fmt"
	"io"
	"net/http/httptest"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/classroom"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// reportPlayers times the pages in a browser that has nothing stored and in one
// that has forty full players, turn about.
func reportPlayers(t chrome.Reporter, lab *lab, out io.Writer) {
	const turns, players = 7, 40
	server := httptest.NewServer(lab.build(t, site.Options{Sources: boxingarcade.Sources()}))
	t.Cleanup(server.Close)
	empty := lab.open(t, "about:blank", script("stopwatch.js"))
	full := lab.open(t, server.URL+"/players.html", script("stopwatch.js"))
	full.WaitState("ready")
	importing := chrome.Eval[float64](full, "stopwatch.importFile("+chrome.Quote(classroom.File(players))+")")
	full.WaitFor(fmt.Sprint("roster.children.length === ", players))
	var switches []float64
	for turn := range turns {
		switches = append(switches, chrome.Eval[float64](full, fmt.Sprintf(`stopwatch.click('[value="%d"]')`, turn+2)))
	}

	printHeadings(out, "to Ready", "ms, nothing stored", "ms, forty players", "ratio")
	for _, path := range []string{"players.html", "records.html", pathOf(games.All()[0])} {
		var times [2][]float64
		for range turns {
			for i, page := range []*chrome.Page{empty, full} {
				page.Go(server.URL + "/" + path)
				times[i] = append(times[i], chrome.Eval[float64](page, "stopwatch.ready"))
				page.Go("about:blank") // a game would go on drawing
			}
		}
		floor, cost := median(times[0]), median(times[1])
		fmt.Fprintf(out, "| %s | %.0f | %.0f | %.2f |\n", path, floor, cost, cost/floor)
	}
	fmt.Fprintf(out, "\nImporting them took %.0f ms, and a switch of player %.0f ms.\n", importing, median(switches))
	expectNoErrors(t, full)
}
