package bench

import (
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"testing/fstest"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const seed = 1

var (
	//go:embed scripts
	scripts embed.FS
	//go:embed testdata/probe_js.go
	probeSource []byte
)

// lab holds what the sections share. Each part is made when it is first needed.
type lab struct {
	ctx     context.Context
	games   []engine.Definition
	against string // the commit to measure beside

	browser         *chrome.Browser
	probed, earlier *httptest.Server
	scratch         string // where the earlier site is built
}

func (l *lab) close() {
	if l.browser != nil {
		l.browser.Close()
	}
	if l.probed != nil {
		l.probed.Close()
	}
	if l.earlier != nil {
		l.earlier.Close()
	}
	os.RemoveAll(l.scratch)
}

func (l *lab) open(t chrome.Reporter, address string, options ...chrome.Option) *chrome.Page {
	if l.browser == nil {
		var err error
		if l.browser, err = chrome.Launch(); err != nil {
			t.Fatalf("%v", err)
		}
		context.AfterFunc(l.ctx, l.browser.Close)
	}
	return l.browser.Open(t, address, options...)
}

// probedSite returns the address of the site, with the probe in its program.
func (l *lab) probedSite(t chrome.Reporter) string {
	if l.probed == nil {
		l.probed = httptest.NewServer(isolated(l.build(t, site.Options{Sources: probedSources(t)})))
	}
	return l.probed.URL
}

// isolated gives a site's pages a clock that reads to 5 microseconds, in place of 100.
func isolated(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		site.ServeHTTP(w, r)
	})
}

func (l *lab) openReady(t chrome.Reporter, game engine.Definition, options ...chrome.Option) *chrome.Page {
	return l.openReadyAt(t, l.probedSite(t), game, options...)
}

// openReadyAt opens a game on a site, and gives player.js its moves.
func (l *lab) openReadyAt(t chrome.Reporter, site string, game engine.Definition, options ...chrome.Option) *chrome.Page {
	options = append([]chrome.Option{script("player.js")}, options...)
	page := l.open(t, site+"/"+pathOf(game)+"?seed="+strconv.Itoa(seed), options...)
	page.WaitState("ready")
	page.Run("player.learn(" + movesFor(game) + "); player.realFrame()")
	return page
}

func (l *lab) build(t chrome.Reporter, options site.Options) site.Files {
	options.Games, options.Shrink = games.All(), true
	files, err := site.Build(l.ctx, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return files
}

// alone closes the tabs that measure opens, so that they do not slow the next.
func alone[T any](t chrome.Reporter, measure func(chrome.Reporter) T) (result T) {
	if err := chrome.Try(func(t chrome.Reporter) { result = measure(t) }); err != nil {
		t.Fatalf("%v", err)
	}
	return result
}

func pathOf(game engine.Definition) string { return "games/" + game.Name + "/index.html" }

func probedSources(t chrome.Reporter) fs.FS {
	sources := fstest.MapFS{"static/wasm/probe_js.go": {Data: probeSource}}
	err := fs.WalkDir(boxingarcade.Sources(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[name] = &fstest.MapFile{}
			sources[name].Data, err = fs.ReadFile(boxingarcade.Sources(), name)
		}
		return err
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return sources
}

func script(name string) chrome.Option {
	source, err := scripts.ReadFile("scripts/" + name)
	if err != nil {
		panic(err)
	}
	return chrome.Script(string(source))
}

// movesFor returns random presses of a game's keys, as JSON.
func movesFor(game engine.Definition) string {
	masher := mash.New(game, seed)
	moves := make([]map[string]any, 200)
	for i := range moves {
		move := masher.Next()
		moves[i] = map[string]any{"code": chrome.KeyFor(move.Action), "hold": move.Hold, "rest": move.Rest}
	}
	text, _ := json.Marshal(moves) // any strings and numbers can be marshalled
	return string(text)
}

func expectNoErrors(t chrome.Reporter, page *chrome.Page) {
	if errors := page.Errors(); len(errors) > 0 {
		t.Fatalf("console: %q", errors)
	}
}
