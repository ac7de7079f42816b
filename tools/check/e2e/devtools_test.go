package e2e

import (
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/profiler"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

func TestDevtoolsFindThePublishedGoFilesUnderASubPath(t *testing.T) {
	site := serve(t, http.StripPrefix("/a/b", staticHost())) + "a/b/"
	page := browser.Open(t, site+flagship)
	page.WaitState("ready")
	d := attachDebugger(t, page)

	for _, want := range []string{"games/neon-boxer/game.go", "src/kits/duel/match.go", "src/engine/frame.go", "src/static/wasm/main.go"} {
		if !slices.Contains(d.sources, site+want) {
			t.Errorf("the map lacks %s", want)
		}
	}
	root, err := setup.Root()
	if err != nil {
		t.Fatal(err)
	}
	for i, address := range d.sources {
		if !strings.HasPrefix(address, site) || strings.Contains(address+d.texts[i], root+"/") || strings.Contains(address, os.TempDir()) {
			t.Errorf("%s is outside the site, or names a folder of this computer", address)
		}
		if path.Ext(address) == ".go" && fetchText(t, address) != d.texts[i] {
			t.Errorf("the map's text of %s is not the published one", address)
		}
	}
}

func TestDevtoolsStopOnAGoLine(t *testing.T) {
	page := openPlaying(t, flagship, chrome.FastClock())
	d := attachDebugger(t, page)
	nextPause := listen(t, page, debugger.Paused)
	for _, test := range []struct{ file, line, function, caller string }{
		{
			"src/combat/bout.go", "func (bout *Bout) Step(", "combat.(*Bout).Step",
			"kits/duel.",
		},
		{ // small enough to inline
			"src/engine/clock.go", "func (c *clock) nextTick(", "engine.(*clock).nextTick",
			"engine.(*Session).Frame at for s.clock.nextTick()",
		},
		{
			"src/engine/stage.go", "game.Draw(c)", "engine.(*Stage).draw",
			"engine.(*Session).Frame at s.Stage.draw(",
		},
		{ // inside a loop and an if
			"src/engine/frame.go", "s.tick()", "engine.(*Session).Frame",
			"overlay/internal/browser.(*Page).frame at p.game.session.Frame(",
		},
	} {
		breakpoint := d.breakAt(test.file, test.line)
		stack := nextPause().CallFrames
		for strings.Contains(stack[1].FunctionName, "wasm_pc_f_loop") { // the scheduler has unwound the callers
			chrome.Call(page, debugger.Resume, debugger.ResumeParams{})
			stack = nextPause().CallFrames
		}
		if got := d.describe(stack[0]); !strings.HasPrefix(got, "$"+test.function+" at "+test.line) {
			t.Errorf("%s stopped in %s", test.line, got)
		}
		if got := d.describe(stack[1]); !strings.HasPrefix(got, "$"+test.caller) {
			t.Errorf("%s was called from %s", test.function, got)
		}
		chrome.Call(page, debugger.RemoveBreakpoint, debugger.RemoveBreakpointParams{BreakpointID: breakpoint})
		chrome.Call(page, debugger.Resume, debugger.ResumeParams{})
	}
	expectNoErrors(t, page)
}

func TestDevtoolsProfilesHaveGoNames(t *testing.T) {
	page := openReady(t, flagship, chrome.ManualClock())
	chrome.Call(page, profiler.Enable, cdp.Empty{})
	chrome.Call(page, profiler.Start, cdp.Empty{})
	page.Advance(3000, 16)
	var names []string
	for _, node := range chrome.Call(page, profiler.Stop, cdp.Empty{}).Profile.Nodes {
		names = append(names, node.CallFrame.FunctionName)
	}
	for _, want := range []string{"engine.(*Session).Frame", "kits/duel.engineGame.Draw"} {
		if !slices.Contains(names, want) {
			t.Errorf("the profile lacks %s; it has %.2000s", want, strings.Join(names, " "))
		}
	}
}

func TestPlayersDownloadNothingMeantForReaders(t *testing.T) {
	var mutex sync.Mutex
	var asked []string
	site := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		asked = append(asked, r.URL.Path)
		mutex.Unlock()
		staticHost().ServeHTTP(w, r)
	}))
	page := browser.Open(t, site+"index.html", chrome.FastClock())
	page.Go(site + flagship)
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")

	mutex.Lock()
	defer mutex.Unlock()
	programs := 0
	for _, name := range asked {
		if path.Ext(name) == ".wasm" {
			programs++
		}
		for _, forReaders := range []string{".map", ".go", "/src/", "/guides/", "/source.html", "/reading.", "-values."} {
			if strings.Contains(name, forReaders) {
				t.Errorf("a player fetched %s", name)
			}
		}
	}
	if programs != 1 {
		t.Errorf("the program was fetched %d times", programs)
	}
}
