package shot

import (
	"fmt"
	"io"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
)

// Spans of virtual time, in milliseconds.
const (
	frameTime  = 50 // the longest frame that the engine does not slow down
	settleTime = 1000
	longestRun = 20 * 60 * 1000
)

// finishTransitions jumps to the end of CSS animations, which follow the real
// clock and would otherwise be caught at a different point each time.
const finishTransitions = `document.getAnimations()
	.filter((a) => Number.isFinite(a.effect.getComputedTiming().endTime))
	.forEach((a) => a.finish())`

// capture returns the frames, as PNGs.
func (r *request) capture(
	t chrome.Reporter, game engine.Definition, browser *chrome.Browser, origin string, out io.Writer,
) [][]byte {
	options := []chrome.Option{chrome.Viewport(r.width, r.height), chrome.ManualClock()}
	if r.phone {
		options = append(options, chrome.Phone(r.width, r.height))
	}
	if r.settings != "" {
		options = append(options, chrome.Stored("boxingarcade:settings", r.settings))
	}
	path := r.page
	if path == "" {
		path = fmt.Sprintf("games/%s/index.html?seed=%d&difficulty=%s", game.Name, r.seed, r.difficulty)
	}
	page := browser.Open(t, origin+"/"+path, options...)
	hands := &hands{page: page}
	if r.page == "" {
		r.reachState(t, game, hands)
	} else {
		page.WaitFor(`!document.querySelector('[data-state="loading"]')`)
		hands.play(frameTime)
	}

	frames := make([][]byte, r.frames)
	for i := range frames {
		if i > 0 {
			hands.play(int(r.every.Milliseconds()))
		}
		page.Run(finishTransitions)
		frames[i] = page.Screenshot()
	}
	if state := page.State(); r.page == "" && state != r.state {
		fmt.Fprintf(out, "The last frame of %s is in the state %s.\n", game.Name, state)
	}
	for _, message := range page.Errors() {
		fmt.Fprintln(out, "Console error:", message)
	}
	return frames
}

func (r *request) reachState(t chrome.Reporter, game engine.Definition, hands *hands) {
	page := hands.page
	page.WaitFor(`document.querySelector("#arcade:is([data-error], [data-state=ready])")`)
	if page.State() != "ready" {
		t.Fatalf("the game did not load: %q", page.Console())
	}
	// A real frame lets the page's resize observer size the canvas.
	page.Screenshot()
	hands.play(frameTime)
	if r.state == "ready" {
		return
	}
	page.Press(chrome.KeyFor(engine.Start))
	hands.play(2 * frameTime)
	if r.state == "countdown" {
		return
	}
	hands.playWhile(t, "countdown", frameTime)
	if !r.idle {
		hands.masher = mash.New(game, r.seed)
	}
	if r.state == "result" {
		hands.playWhile(t, "playing", settleTime)
		hands.letGo()
		hands.play(settleTime)
		return
	}
	hands.play(int(r.play.Milliseconds()))
	if r.state == "paused" {
		hands.letGo()
		page.Press(chrome.KeyFor(engine.Pause))
		hands.play(frameTime)
	}
}

// hands moves the page's clock, pressing a masher's keys as it goes.
type hands struct {
	page   *chrome.Page
	masher *mash.Masher // nil to press nothing
	held   string
	rest   int // after the held key comes up
	wait   int // until the next key goes down or comes up
}

func (h *hands) play(millis int) {
	for h.masher != nil && millis >= h.wait {
		h.page.Advance(h.wait, frameTime)
		millis -= h.wait
		h.nextEdge()
	}
	h.page.Advance(millis, frameTime)
	h.wait = max(h.wait-millis, 0)
}

func (h *hands) nextEdge() {
	if h.held != "" {
		h.page.KeyUp(h.held)
		h.held, h.wait = "", h.rest
		return
	}
	move := h.masher.Next()
	h.wait, h.rest = int(move.Hold), int(move.Rest)
	// Once the run is over, a key could work a button on the result screen.
	if move.Action != engine.NoAction && h.page.State() == "playing" {
		h.held = chrome.KeyFor(move.Action)
		h.page.KeyDown(h.held)
	}
}

func (h *hands) letGo() {
	if h.held != "" {
		h.page.KeyUp(h.held)
	}
	h.masher, h.held = nil, ""
}

func (h *hands) playWhile(t chrome.Reporter, state string, step int) {
	for played := 0; h.page.State() == state; played += step {
		if played > longestRun {
			t.Fatalf("the state is still %s after %d minutes of game time", state, longestRun/60_000)
		}
		h.play(step)
	}
}
