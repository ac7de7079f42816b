package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/debugger"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const comebackKid = "games/comeback-kid/index.html?seed=1"

// testdata/released has the tutorial and the starters as they were first published.
func TestTheReleasedTutorialAndStartersStillWork(t *testing.T) {
	t.Parallel()
	released := &learner{t: t, dir: "testdata/released"}
	// With -trimpath the build cache serves a clone in any folder.
	l := &learner{t: t, dir: t.TempDir(), env: []string{"GOFLAGS=-trimpath"}}
	l.must(os.CopyFS(l.dir, boxingarcade.Sources()))
	l.follow(released.read("tutorial.md"))
	expectFury(t, browser.Open(t, serve(t, l.archive())+comebackKid, chrome.Viewport(640, 360), chrome.FastClock()))

	// Each old starter must pass the test that a new one is given.
	l.run("go build -o arcade.exe ./tools/arcade")
	tests := "go test"
	for _, kit := range []string{"duel", "defence", "target", "rhythm", "sequence", "none"} {
		name := "old" + kit
		l.run("./arcade.exe new " + name + " -kit " + kit)
		l.write("games/"+name+"/game.go", strings.ReplaceAll(released.read(kit+".go.txt"), "starter", name))
		tests += " ./games/" + name
	}
	l.run(tests)
}

// expectReloads breaks the game and mends it, and leaves it ready.
func expectReloads(t *testing.T, l *learner, page *chrome.Page) {
	const isReady = `document.querySelector("#arcade")?.dataset.state === "ready"`
	page.WaitState("ready")
	source := l.read(gameFile)
	l.write(gameFile, source+"\nvar _ = \"<b>\" + missing\n")
	page.WaitFor(`document.title === "The build failed"`)
	if shown := page.Text("pre"); !strings.Contains(shown, gameFile) || !strings.Contains(shown, "undefined: missing") {
		t.Errorf("the page shows %q", shown)
	}
	l.write(gameFile, strings.Replace(source, "One round", "Mended", 1))
	page.WaitFor(isReady + ` && /Mended/.test(document.body.textContent)`)
	l.write(gameFile, source)
	page.WaitFor(isReady + ` && !/Mended/.test(document.body.textContent)`)
}

// The server's program is not shrunk, so this tries the map of one as linked.
func expectBreakpointsInBothModules(t *testing.T, page *chrome.Page) {
	page.WaitFor("arcade.game")
	page.Press("Enter")
	page.WaitState("playing")
	d := attachDebugger(t, page)
	nextPause := listen(t, page, debugger.Paused)
	for _, test := range []struct{ file, line, function, truth string }{
		{
			gameFile, "if event.By ==", "example.com/mine/games/comeback-kid.twist.func1",
			`/Player|Opponent/.test(arcade.args.event.By) && arcade.run.def.Name === "comeback-kid"`,
		},
		{
			"src/combat/bout.go", "func (bout *Bout) Step(", "combat.(*Bout).Step",
			`arcade.game.Bout.Boxers[0].Health > 0`,
		},
	} {
		breakpoint := d.breakAt(test.file, test.line)
		stop := nextPause()
		if got := d.describe(stop.CallFrames[0]); !strings.HasPrefix(got, "$"+test.function+" at "+test.line) {
			t.Errorf("%s stopped in %s", test.line, got)
		}
		if got := d.evaluate(stop, test.truth); got != "true" {
			t.Errorf("at %s, %s is %s", test.line, test.truth, got)
		}
		chrome.Call(page, debugger.RemoveBreakpoint, debugger.RemoveBreakpointParams{BreakpointID: breakpoint})
		chrome.Call(page, debugger.Resume, debugger.ResumeParams{})
	}
}

func expectFury(t *testing.T, page *chrome.Page) {
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")
	page.WaitFor(`parseInt(document.querySelector('[data-hud="fury-meter"]').textContent) >= 34`)
	page.Press("KeyP")
	page.WaitState("paused")
	if log := page.Text("#log"); !strings.Contains(log, "Furious") {
		t.Errorf("the log is %q", log)
	}
}
