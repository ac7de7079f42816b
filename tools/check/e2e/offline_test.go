package e2e

import (
	"bytes"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func TestAppIsInstallable(t *testing.T) {
	t.Parallel()
	// Only a browser's first window is not incognito, where nothing installs.
	own, err := chrome.Launch()
	if err != nil {
		t.Fatal(err)
	}
	defer own.Close()
	page := own.Window(t)
	obstacles := func(address string) (ids []string) {
		page.Go(address)
		for _, problem := range chrome.Call(page, cdppage.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
			ids = append(ids, problem.ErrorID)
		}
		return ids
	}
	root := newAppHost(t).upload("a/b/", app(t, flagshipApp))
	for _, name := range []string{"index.html", flagship} {
		if found := obstacles(root + name); len(found) > 0 {
			t.Errorf("%s cannot be installed: %q", name, found)
		}
	}
	expectNoErrors(t, page)
	if len(obstacles(siteURL+"index.html")) == 0 {
		t.Error("the browser would install even a site with no manifest")
	}
}

func TestAppPlaysOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	host := newAppHost(t)
	root := host.upload("a/b/", app(t, wholeApp))
	page := browser.Open(t, root+"index.html", chrome.FastClock())
	waitUntilKept(page, root)
	host.unplug()

	// The one program and the stylesheets are shared, so having its page is
	// all that each of the other games needs.
	for _, def := range games.All() {
		stored := chrome.Eval[string](page, `caches.match("games/`+def.Name+`/index.html").then((r) => r?.text())`)
		if !strings.Contains(stored, `data-game="`+def.Name+`"`) {
			t.Errorf("the page of %s is not stored", def.Name)
		}
	}
	page.Go(root)
	page.Click(`a[href="records.html"]`)
	page.WaitState("ready")
	page.Go(root + "career.html")
	page.WaitState("ready")
	page.Click("#go-on")
	page.WaitFor(`document.querySelector("[data-state=ready][data-in-career]") !== null`)
	page.Go(root + sparringPage + "?contender=queen-zola&partner=signature")
	page.WaitState("ready")
	expectShown(t, page, "[name=contender]:checked + span", "Queen Zola")
	page.Go(root + "games/haymaker/index.html?difficulty=hard&seed=7#top")
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")
	expectNoErrors(t, page)
}

// prettyHost redirects x.html to x, and x/index.html to x/.
func prettyHost(files site.Files) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if pretty, isPage := strings.CutSuffix(r.URL.Path, ".html"); isPage {
			r.URL.Path = strings.TrimSuffix(pretty, "index")
			http.Redirect(w, r, r.URL.RequestURI(), http.StatusMovedPermanently)
			return
		}
		if files[r.URL.Path[1:]+".html"] != nil {
			r.URL.Path += ".html"
		}
		files.ServeHTTP(w, r)
	}
}

func TestAppAnswersEveryAddressOffline(t *testing.T) {
	t.Parallel()
	host, build := newAppHost(t), app(t, flagshipApp)
	host.answerWith(prettyHost(build))
	root, game := host.address, host.address+"games/neon-boxer/"
	page := browser.Open(t, root+"index.html")
	waitUntilKept(page, root)
	page.Go(game + "source.html")
	expectTrue(t, page, `location.pathname.endsWith("/source") && !document.querySelector("[data-unreachable]")`)
	host.unplug()

	for name, want := range build {
		if !strings.HasSuffix(name, ".html") || !bytes.Contains(build["sw.js"], []byte(`"`+name+`":`)) {
			continue
		}
		bare := strings.TrimSuffix(name, ".html")
		for _, spelling := range []string{name, bare, strings.TrimSuffix(bare, "index")} {
			if chrome.Eval[string](page, `fetch(`+chrome.Quote(root+spelling)+`).then((r) => r.text(), String)`) != string(want) {
				t.Errorf("%q is not %s", spelling, name)
			}
		}
	}
	for _, address := range []string{root + "records", root + "records.html", root + "games/neon-boxer?seed=7"} {
		page.Go(address)
		page.WaitState("ready")
	}
	expectTrue(t, page, `location.search === "?seed=7"`)

	for _, address := range []string{root + "nowhere", root + "src/engine/frame.go", root + "guides/frame.html"} {
		page.Go(address)
		expectShown(t, page, "[data-unreachable]", "cannot be reached")
		expectTrue(t, page, `!document.querySelector("main [data-return]").checkVisibility() && document.styleSheets[0].cssRules.length > 0`)
		expectTrue(t, page, `document.querySelector(".brand").href === `+chrome.Quote(root+"index.html"))
	}
	const query = "?seed=7&difficulty=hard&beat=100"
	page.Go(game + query)
	page.WaitState("ready")
	page.Click(`#intro a[href="source.html"]`)
	page.WaitFor(`document.querySelector("[data-unreachable] [data-return]:not([hidden])")`)
	expectAccessible(t, page, "the offline page")
	page.Click("main [data-return]")
	page.WaitState("ready")
	expectTrue(t, page, `location.search === `+chrome.Quote(query))
}

func TestAppStandsInForAServerThatIsDownOrSilent(t *testing.T) {
	t.Parallel()
	host, build := newAppHost(t), app(t, flagshipApp)
	root := host.upload("", build)
	page := browser.Open(t, root+"index.html")
	waitUntilKept(page, root)
	for _, failing := range []http.HandlerFunc{
		func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		func(http.ResponseWriter, *http.Request) { <-t.Context().Done() },
	} {
		host.answerWith(failing)
		page.Go(root + flagship)
		expectProgram(t, page, build)
	}
}

func TestAppFillsItsCacheOnlyOnceThePageIsReady(t *testing.T) {
	t.Parallel()
	host := newAppHost(t)
	root := host.upload("", app(t, flagshipApp))
	page := browser.Open(t, root+flagship, chrome.Script(`
		const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
		navigator.serviceWorker.register = (script) => {
			window.registeredIn = arcade.dataset.state;
			return register(script);
		};
		const compile = WebAssembly.compile;
		const loaded = new Promise((resolve) => addEventListener("load", () => setTimeout(resolve)));
		WebAssembly.compile = (bytes) => loaded.then(() => compile(bytes));`))
	waitUntilKept(page, root)
	expectTrue(t, page, `registeredIn === "ready"`)
}

func TestAppLeftOnAPortNeverHidesTheDevelopmentServer(t *testing.T) {
	t.Parallel()
	host, build := newAppHost(t), app(t, flagshipApp)
	root := host.upload("", build)
	page := browser.Open(t, root+"index.html")
	waitUntilKept(page, root)

	edited := maps.Clone(build)
	delete(edited, "sw.js")
	edited["index.html"] = bytes.ReplaceAll(edited["index.html"], []byte("Neon Boxer"), []byte("Edited"))
	host.answerWith(edited.ServeHTTP)
	page.Reload()
	expectTrue(t, page, `navigator.serviceWorker.controller !== null && document.querySelector("h3").textContent === "Edited"`)

	host.answerWith(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "compile error", http.StatusInternalServerError)
	})
	page.Reload()
	expectTrue(t, page, `document.body.textContent.includes("compile error")`)
}

func TestAppWithNoServiceWorkerCostsOnlyOfflinePlay(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"missing":   `delete Navigator.prototype.serviceWorker`,
		"forbidden": `Object.defineProperty(navigator, "serviceWorker", { get() { throw new DOMException("no", "SecurityError"); } })`,
		"refused":   `navigator.serviceWorker.register = () => Promise.reject(new DOMException("no", "NotSupportedError"))`,
	} {
		t.Run(name, func(t *testing.T) {
			host := newAppHost(t)
			page := browser.Open(t, host.upload("", app(t, flagshipApp))+flagship, chrome.Script(script), chrome.FastClock())
			page.WaitState("ready")
			page.Press("Enter")
			page.WaitState("playing")
			expectNoErrors(t, page)
			if host.wasAskedFor("sw.js") {
				t.Error("the worker was not kept away, so this shows nothing")
			}
		})
	}
}
