package e2e

import (
	"bytes"
	"context"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// The other tests' site has no service worker, so that they do not each fill a
// cache. These have: the whole site, and a later build with another program.
var (
	wholeApp = sync.OnceValues(func() (site.Files, error) {
		return site.Build(context.Background(), site.Options{Sources: boxingarcade.Sources(), Games: games.All(), Offline: true})
	})
	flagshipApp = sync.OnceValues(func() (site.Files, error) {
		const only = "neon-boxer,haymaker" // with one game there would be no lobby
		options := site.Options{Sources: boxingarcade.Sources(), Games: games.All(), Only: only, Offline: true}
		return site.Build(context.Background(), options)
	})
)

func app(t *testing.T, build func() (site.Files, error)) site.Files {
	t.Helper()
	files, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func programOf(files site.Files) string {
	for name := range files {
		if path.Ext(name) == ".wasm" {
			return name
		}
	}
	return ""
}

// appHost takes uploads, and can lose its network. It refuses folders, and
// forbids HTTP caching, so that only a service worker can stand in for it.
type appHost struct {
	address string // ending in a slash

	mutex     sync.Mutex
	files     map[string][]byte
	intercept http.HandlerFunc
	asked     []string
}

func newAppHost(t *testing.T) *appHost {
	h := &appHost{files: map[string][]byte{}}
	h.address = serve(t, h)
	return h
}

// upload replaces a folder, such as "a/b/", and returns its address.
func (h *appHost) upload(folder string, files site.Files) string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for name := range h.files {
		if strings.HasPrefix(name, "/"+folder) {
			delete(h.files, name)
		}
	}
	for name, data := range files {
		h.files["/"+folder+name] = data
	}
	return h.address + folder
}

// answerWith has another handler answer everything, or none if it is nil.
func (h *appHost) answerWith(handler http.HandlerFunc) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.intercept = handler
}

func (h *appHost) unplug() {
	h.answerWith(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
}

func (h *appHost) wasAskedFor(name string) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.Contains(h.asked, name)
}

func (h *appHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	h.asked = append(h.asked, path.Base(r.URL.Path))
	data, found := h.files[r.URL.Path]
	intercept := h.intercept
	h.mutex.Unlock()

	w.Header().Set("Cache-Control", "no-store")
	switch {
	case intercept != nil:
		intercept(w, r)
	case strings.HasSuffix(r.URL.Path, "/"):
		http.Error(w, "no folder listings", http.StatusForbidden)
	case !found:
		http.NotFound(w, r)
	default:
		http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(data))
	}
}

const registration = `(await navigator.serviceWorker.getRegistration())`

// waitUntilKept waits for the worker of the page's own copy of the site.
func waitUntilKept(page *chrome.Page, root string) {
	page.WaitFor(registration + `.scope === ` + chrome.Quote(root) + ` && ` + registration + `.active.state === "activated"`)
}

func waitForCaches(page *chrome.Page, count string) {
	page.WaitFor(`(await caches.keys()).length === ` + count)
}

// expectProgram waits for Ready, and checks whose program got the page there.
func expectProgram(t *testing.T, page *chrome.Page, build site.Files) {
	t.Helper()
	page.WaitState("ready")
	if got := chrome.Eval[string](page, `document.querySelector("[data-wasm]").dataset.wasm`); !strings.HasSuffix(got, programOf(build)) {
		t.Errorf("the page runs %s, want %s", got, programOf(build))
	}
}
