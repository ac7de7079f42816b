package e2e

import (
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// withProgram is a host that answers for the wasm file in its own way.
func withProgram(t *testing.T, answer func(w http.ResponseWriter, program []byte)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			answer(w, builtFile(t, r.URL.Path))
		} else {
			staticHost().ServeHTTP(w, r)
		}
	})
}

func withPolicy(policy string) http.Handler { return withHeader("Content-Security-Policy", policy) }

func TestALoadingFailureNamesItsCause(t *testing.T) {
	t.Parallel()
	goal, _, _ := strings.Cut(neonboxer.Game().Instructions[0], "{")
	wrongGame := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/"+flagship {
			w.Write([]byte(strings.Replace(string(builtFile(t, flagship)), `data-game="`, `data-game="no-`, 1)))
		} else {
			staticHost().ServeHTTP(w, r)
		}
	})
	for name, test := range map[string]struct {
		host       http.Handler
		script     string
		kind, says string
	}{
		"missing": {kind: "missing", says: "404", host: withProgram(t, func(w http.ResponseWriter, _ []byte) {
			w.WriteHeader(http.StatusNotFound)
		})},
		"a page in its place": {kind: "missing", says: "something else", host: withProgram(t, func(w http.ResponseWriter, _ []byte) {
			w.Write([]byte("<!doctype html>"))
		})},
		"half uploaded": {kind: "truncated", says: "cut short", host: withProgram(t, func(w http.ResponseWriter, program []byte) {
			w.Write(program[:len(program)/2])
		})},
		"connection lost": {kind: "truncated", says: "cut short", host: withProgram(t, func(w http.ResponseWriter, program []byte) {
			w.Header().Set("Content-Length", strconv.Itoa(len(program)))
			w.Write(program[:len(program)/2])
		})},
		"compiling forbidden": {kind: "blocked", says: "Content Security Policy", host: withPolicy("script-src 'self'")},
		"fetching forbidden":  {kind: "blocked", says: "Content Security Policy", host: withPolicy("connect-src 'none'")},
		"exited":              {kind: "exited", says: "exited", host: wrongGame},
		"sandboxed":           {kind: "blocked", says: "allow-same-origin", host: withPolicy("sandbox allow-scripts")},
		"no WebAssembly":      {kind: "unsupported", says: "no WebAssembly", host: staticHost(), script: "delete window.WebAssembly"},
		"no canvas":           {kind: "unsupported", says: "canvas", host: staticHost(), script: "HTMLCanvasElement.prototype.getContext = () => null"},
	} {
		t.Run(name, func(t *testing.T) {
			page := browser.Open(t, serve(t, test.host)+flagship, chrome.Script(test.script))
			page.WaitFor("arcade.dataset.error")
			expectTrue(t, page, `arcade.dataset.error === "`+test.kind+`"`)
			expectShown(t, page, "#failure-cause", test.says)
			expectShown(t, page, "#announcer", test.says)
			expectShown(t, page, "#instructions", goal)
			expectTrue(t, page, `document.activeElement.id === "failure-title"`)
		})
	}
}

func TestAPageOpenedAsAFileAsksForAServer(t *testing.T) {
	t.Parallel()
	page := browser.Open(t, "file://"+filepath.ToSlash(siteDir)+"/"+flagship)
	page.WaitFor("arcade.dataset.error")
	expectShown(t, page, "#failure-cause", "web server")
}

func TestLoadingShowsRealProgressWhateverTheContentType(t *testing.T) {
	t.Parallel()
	sendRest := make(chan struct{})
	host := withProgram(t, func(w http.ResponseWriter, program []byte) {
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Write(program[:len(program)/2])
		w.(http.Flusher).Flush()
		select {
		case <-sendRest:
			w.Write(program[len(program)/2:])
		case <-t.Context().Done():
		}
	})
	page := browser.Open(t, serve(t, host)+flagship)
	page.WaitFor("Math.abs(progress.position - 0.5) < 0.01")
	expectTrue(t, page, `arcade.dataset.state === "loading" && progress.checkVisibility()`)
	expectAccessible(t, page, "loading")
	close(sendRest)
	page.WaitState("ready")
	expectNoErrors(t, page)
}

func TestEveryKindOfPageRunsUnderAStrictPolicyAndASubPath(t *testing.T) {
	t.Parallel()
	const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; connect-src 'self'"
	page := browser.Open(t, serve(t, http.StripPrefix("/a/b", withPolicy(strict)))+"a/b/index.html")
	for _, link := range []struct{ selector, leadsTo string }{
		{`a[href="settings.html"]`, "/a/b/settings.html"},
		{`a[href="sounds.html"]`, "/a/b/sounds.html"},
		{`a[href="games/neon-boxer/sounds.html"]`, "/a/b/games/neon-boxer/sounds.html"},
		{"a[data-play]", "/a/b/" + flagship},
	} {
		page.Click(link.selector)
		page.WaitFor(`location.pathname === "` + link.leadsTo + `" && arcade.dataset.state === "ready"`)
	}
	expectNoErrors(t, page)
}
