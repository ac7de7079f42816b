//go:build full && linux

package firefox

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const (
	enterKey = "\ue006" // in WebDriver's code, where the next one is the numpad's
	score    = `document.querySelector("[data-hud=score]").textContent`
)

// serveWatched serves the site with testdata/watch.js at the head of each page.
func serveWatched(t *testing.T) string {
	files, err := site.Build(t.Context(), site.Options{Sources: boxingarcade.Sources(), Games: games.All(), Shrink: true})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/watch.js":
			http.ServeFile(w, r, "testdata/watch.js")
		case strings.HasSuffix(r.URL.Path, ".html"):
			page := httptest.NewRecorder()
			files.ServeHTTP(page, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
			io.WriteString(w, strings.Replace(page.Body.String(), "<title>", `<script src="/watch.js"></script><title>`, 1))
		default:
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

func TestOneGameOfEachKitIsPlayedToAResult(t *testing.T) {
	address := serveWatched(t)
	f := launch(t)
	var kits []string // the games on no kit count as one
	for _, game := range games.All() {
		// In Quick Draw, a key pressed at random is a false start.
		if slices.Contains(kits, game.Kit) || game.Name == "quick-draw" {
			continue
		}
		kits = append(kits, game.Kit)
		t.Run(game.Name, func(t *testing.T) {
			f := f
			f.t = t
			f.call("Navigate", object{"url": address + "games/" + game.Name + "/index.html?difficulty=easy"}, nil)
			f.waitState("ready")
			f.playUntilScored(game)
			f.screenshot("playing")
			if colours := eval[int](f, countColours); colours < 100 {
				t.Errorf("the stage has only %d colours", colours)
			}

			eval[bool](f, "watch.hurrying = true")
			f.waitState("gameover", "victory")
			eval[bool](f, "watch.hurrying = false")
			f.screenshot("result")
			final := eval[string](f, score)
			stored := eval[string](f, `String(JSON.parse(localStorage["boxingarcade:scores"]).games["`+game.Name+`"].bestScore)`)
			if stored != final {
				t.Errorf("the score is %s, and the stored record %s", final, stored)
			}

			f.call("Navigate", object{"url": address + "index.html"}, nil)
			if card := eval[string](f, `document.querySelector("[data-game=`+game.Name+`] [data-record]").textContent`); card != "Best "+final {
				t.Errorf("the lobby says %q after a score of %s", card, final)
			}
			f.state()
		})
	}
}

const countColours = `((canvas) => new Set(new Uint32Array(
	canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size)(document.querySelector("canvas"))`

// playUntilScored presses the game's keys at random, in real time, starting as
// many runs as that takes.
func (f firefox) playUntilScored(game engine.Definition) {
	masher, keys := mash.New(game, 1), keymap.DefaultKeys()
	f.until("a score", func() bool {
		if state := f.state(); state != "playing" && state != "countdown" {
			f.press(enterKey, 0, 200)
		} else if move := masher.Next(); state == "playing" {
			code := string(keys.Inputs(move.Action)[0])
			f.press(strings.NewReplacer("key", "", "space", " ").Replace(strings.ToLower(code)), int(move.Hold), int(move.Rest))
		}
		return !slices.Contains([]string{"", "0"}, eval[string](f, score))
	})
}

// state also ends the test at the page's first error.
func (f firefox) state() string {
	f.t.Helper()
	page := eval[struct {
		State, Failure string
		Errors         []string
	}](f, `{
		state: document.querySelector("#arcade")?.dataset.state,
		failure: document.querySelector("#failure-cause")?.textContent,
		errors: watch.errors,
	}`)
	if page.Failure != "" || len(page.Errors) > 0 {
		f.t.Fatalf("the page failed: %+v", page)
	}
	return page.State
}

func (f firefox) waitState(states ...string) {
	f.t.Helper()
	f.until("the state "+strings.Join(states, " or "), func() bool { return slices.Contains(states, f.state()) })
}
