//go:build full && linux

package browsers

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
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

func TestFirefox(t *testing.T) { playEverything(launchFirefox(t)) }
func TestWebKit(t *testing.T)  { playEverything(launchWebKit(t)) }

func playEverything(b browser) {
	address := serveWatched(b.t)
	b.playOneGameOfEachKit(address)
	b.run("career", func(b browser) { b.takeAStepOfTheCareer(address) })
	b.run("import", func(b browser) { b.importAFile(address) })
}

func (b browser) run(name string, test func(browser)) {
	b.t.Run(name, func(t *testing.T) { test(browser{t, b.send}) })
}

func (b browser) playOneGameOfEachKit(address string) {
	var kits []string // the games on no kit count as one
	for _, game := range games.All() {
		// In Quick Draw, a key pressed at random is a false start.
		if slices.Contains(kits, game.Kit) || game.Name == "quick-draw" {
			continue
		}
		kits = append(kits, game.Kit)
		b.run(game.Name, func(b browser) {
			b.visit(address + "games/" + game.Name + "/index.html?difficulty=easy")
			b.waitState("ready")
			b.playUntilScored(game)
			b.screenshot("playing")
			if colours := eval[int](b, countColours); colours < 100 {
				b.t.Errorf("the stage has only %d colours", colours)
			}

			b.hurryToTheResult()
			b.screenshot("result")
			final := eval[string](b, score)
			stored := eval[string](b, `String(JSON.parse(localStorage["boxingarcade:scores"]).games["`+game.Name+`"].bestScore)`)
			if stored != final {
				b.t.Errorf("the score is %s, and the stored record %s", final, stored)
			}

			b.visit(address + "index.html")
			if card := eval[string](b, `document.querySelector("[data-game=`+game.Name+`] [data-record]").textContent`); card != "Best "+final {
				b.t.Errorf("the lobby says %q after a score of %s", card, final)
			}
			b.state()
		})
	}
}

func (b browser) hurryToTheResult() {
	eval[bool](b, "watch.hurrying = true")
	b.waitState("gameover", "victory")
	eval[bool](b, "watch.hurrying = false")
}

// takeAStepOfTheCareer skips the first camp, loses the bout, and finds that on the poster.
func (b browser) takeAStepOfTheCareer(address string) {
	b.visit(address + "career.html")
	b.waitState("ready")
	b.screenshot("poster")
	eval[any](b, `document.querySelector("#skip-camp").click()`)
	until(b.t, "the bout", func() bool {
		return eval[bool](b, `document.querySelector("[data-bout][data-state=ready]") !== null`)
	})
	b.press(enterKey, 0, 200)
	b.hurryToTheResult()
	b.visit(address + "career.html")
	b.waitState("ready")
	if standing := eval[string](b, `document.querySelector("#standing").textContent`); !strings.Contains(standing, "lost 1") {
		b.t.Errorf("after a loss, the poster says %q", standing)
	}
}

func (b browser) importAFile(address string) {
	path := filepath.Join(b.t.TempDir(), "mine.json")
	if err := os.WriteFile(path, []byte(`{"version":1,"games":{"roadwork":{"bestScore":4321}}}`), 0o644); err != nil {
		b.t.Fatal(err)
	}
	b.visit(address + "records.html")
	b.waitState("ready")
	var found struct{ Value map[string]string }
	b.call("FindElement", object{"using": "css selector", "value": "#import"}, &found)
	for _, id := range found.Value {
		b.call("ElementSendKeys", object{"id": id, "text": path}, nil)
	}
	until(b.t, "the imported record", func() bool {
		return b.state() == "ready" && eval[bool](b, `String(localStorage["boxingarcade:scores"]).includes("4321")`)
	})
	b.screenshot("records")
}

const countColours = `((canvas) => new Set(new Uint32Array(
	canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size)(document.querySelector("canvas"))`

// playUntilScored presses the game's keys at random, in real time, starting as
// many runs as that takes.
func (b browser) playUntilScored(game engine.Definition) {
	masher, keys := mash.New(game, 1), keymap.DefaultKeys()
	until(b.t, "a score", func() bool {
		if state := b.state(); state != "playing" && state != "countdown" {
			b.press(enterKey, 0, 200)
		} else if move := masher.Next(); state == "playing" {
			code := string(keys.Inputs(move.Action)[0])
			b.press(strings.NewReplacer("key", "", "space", " ").Replace(strings.ToLower(code)), int(move.Hold), int(move.Rest))
		}
		return !slices.Contains([]string{"", "0"}, eval[string](b, score))
	})
}

// state also ends the test at the page's first error.
func (b browser) state() string {
	b.t.Helper()
	page := eval[struct {
		State, Failure string
		Errors         []string
	}](b, `{
		state: document.querySelector("#arcade")?.dataset.state,
		failure: document.querySelector("#failure-cause")?.textContent,
		errors: watch.errors,
	}`)
	if page.Failure != "" || len(page.Errors) > 0 {
		b.t.Fatalf("the page failed: %+v", page)
	}
	return page.State
}

func (b browser) waitState(states ...string) {
	b.t.Helper()
	until(b.t, "the state "+strings.Join(states, " or "), func() bool { return slices.Contains(states, b.state()) })
}
