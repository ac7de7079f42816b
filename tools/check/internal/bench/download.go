package bench

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// The budgets, in bytes after brotli.
const (
	firstGameBudget  = 820_000
	secondGameBudget = 15_000
	lobbyBudget      = 100_000

	// A first game misses its budget: see docs/performance.md. The test holds it
	// to this instead, so that it grows no further unnoticed.
	firstGameCeiling = 1_000_000
)

// downloads is the files that Chromium really asked for.
type downloads struct{ lobby, firstGame, secondGame, inSpanish site.Files }

// tollgate serves a site and notes what is fetched.
type tollgate struct {
	files site.Files

	mutex   sync.Mutex
	fetched site.Files
}

func (g *tollgate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// The offline cache fills after a page is ready, outside the budgets.
	if r.Header.Get("Service-Worker") != "" {
		http.NotFound(w, r)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	g.mutex.Lock()
	g.fetched[name] = g.files[name]
	g.mutex.Unlock()
	if path.Ext(name) != ".wasm" {
		g.files.ServeHTTP(w, r)
		return
	}
	// Compressed, as a host would send it: a test's tab caches in memory, and
	// will not keep a file of much over 6 MB.
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write(g.files[name]) // a Buffer cannot fail
	packer.Close()
	w.Header().Set("Content-Encoding", "gzip")
	site.Files{name: packed.Bytes()}.ServeHTTP(w, r)
}

// collect returns what has been fetched since it was last called.
func (g *tollgate) collect() site.Files {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	fetched := g.fetched
	g.fetched = site.Files{}
	return fetched
}

func measureDownloads(t chrome.Reporter, lab *lab) (d downloads) {
	gate := &tollgate{
		files: lab.build(t, site.Options{Sources: boxingarcade.Sources(), Offline: true}), fetched: site.Files{},
	}
	server := httptest.NewServer(gate)
	t.Cleanup(server.Close)

	const tallEnoughForEveryPicture = 8000
	lab.open(t, server.URL+"/index.html", chrome.Viewport(1280, tallEnoughForEveryPicture))
	d.lobby = gate.collect()

	first, second := games.All()[0], games.All()[1]
	for _, game := range games.All()[1:] {
		if len(gate.files[pathOf(game)]) > len(gate.files[pathOf(second)]) {
			second = game
		}
	}
	page := lab.open(t, server.URL+"/"+pathOf(first))
	page.WaitState("ready")
	d.firstGame = gate.collect()
	page.Go(server.URL + "/" + pathOf(second))
	page.WaitState("ready")
	d.secondGame = gate.collect()
	lab.open(t, server.URL+"/es/"+pathOf(first)).WaitState("ready")
	d.inSpanish = gate.collect()
	return d
}

// weigh returns the bytes that a server with the .br twins would send for the
// files, and the part of those that is the program.
func weigh(t chrome.Reporter, lab *lab, files site.Files) (all, program int) {
	packed := maps.Clone(files)
	if err := packed.AddTwins(lab.ctx); err != nil {
		t.Fatalf("%v", err)
	}
	for name, data := range files {
		size := cmp.Or(len(packed[name+".br"]), len(data))
		all += size
		if path.Ext(name) == ".wasm" {
			program += size
		}
	}
	return all, program
}

func reportDownloads(t chrome.Reporter, lab *lab, out io.Writer) {
	d := measureDownloads(t, lab)
	printHeadings(out, "visit", "files", "KB, brotli", "of which wasm", "budget", "verdict")
	row := func(visit string, files site.Files, budget int) {
		all, program := weigh(t, lab, files)
		fmt.Fprintf(out, "| %s | %d | %.1f | %.1f | %.0f | %s |\n",
			visit, len(files), kilobytes(all), kilobytes(program), kilobytes(budget), verdict(all <= budget))
	}
	row("a first game", d.firstGame, firstGameBudget)
	row("a first game in Spanish", d.inSpanish, firstGameBudget)
	row("a second game, the one with the largest page", d.secondGame, secondGameBudget)
	row("the lobby", d.lobby, lobbyBudget)
}
