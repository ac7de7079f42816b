//go:build full

package e2e

import (
	"maps"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func TestAppTakesANewBuildWholeAndNeverInMidRun(t *testing.T) {
	t.Parallel()
	host, old, next := newAppHost(t), app(t, wholeApp), app(t, flagshipApp)
	root := host.upload("a/", old)
	// The second copy shares the origin, and lies inside the first one's scope.
	neighbour := host.upload("a/b/", next)
	page := browser.Open(t, root+"index.html")
	waitUntilKept(page, root)
	page.Go(neighbour + "index.html")
	waitUntilKept(page, neighbour)
	page.Go(root + flagship)
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")
	page.Press("KeyP")
	page.WaitState("paused")
	page.Run(`window.undisturbed = true; navigator.serviceWorker.oncontrollerchange = () => { undisturbed = false; }`)

	host.upload("a/", next)
	page.Run(`navigator.serviceWorker.ready.then((r) => r.update())`)
	page.WaitFor(registration + `.waiting`)
	page.Press("KeyP")
	page.WaitState("playing")
	if !chrome.Eval[bool](page, `navigator.serviceWorker.ready.then((r) => undisturbed && r.waiting !== null)`) {
		t.Error("the new build took over in mid-run")
	}

	page.Reload()
	expectProgram(t, page, next)
	host.unplug()
	page.Reload()
	expectProgram(t, page, old)

	// With no tab left on the old build, its cache goes and the neighbour's stays.
	page.Go(neighbour + flagship)
	waitForCaches(page, "2")
	page.Reload()
	expectProgram(t, page, next)
	page.Go(root + flagship)
	expectProgram(t, page, next)
}

func TestAppKeepsNoHalfUploadedBuild(t *testing.T) {
	t.Parallel()
	old, next := app(t, flagshipApp), app(t, wholeApp)
	host := newAppHost(t)
	root := host.upload("", old)
	page := browser.Open(t, root+"index.html")
	waitUntilKept(page, root)

	for fault, spoil := range map[string]func(site.Files){
		"a missing page":      func(f site.Files) { delete(f, "settings.html") },
		"an old page":         func(f site.Files) { f[flagship] = old[flagship] },
		"a program cut short": func(f site.Files) { f[programOf(f)] = f[programOf(f)][:1000] },
	} {
		half := maps.Clone(next)
		spoil(half)
		host.upload("", half)
		outcome := chrome.Eval[string](page, `navigator.serviceWorker.ready.then((r) => r.update()).then(({ installing }) =>
			new Promise((resolve) => { installing.onstatechange = () => resolve(installing.state); }))`)
		if outcome != "redundant" {
			t.Errorf("with %s, the new worker is %s", fault, outcome)
		}
	}
	waitForCaches(page, "1")
	host.unplug()
	page.Go(root + flagship)
	expectProgram(t, page, old)
}
