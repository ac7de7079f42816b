package chrome_test

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const fixture = `<!doctype html><html lang="en"><title>Fixture</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="touch-action: none"><button>Go</button>
<script>
var heard = [];
function listen(describe, ...types) {
	for (const type of types) addEventListener(type, (e) => e.isTrusted && heard.push(type + " " + describe(e)));
}
</script>`

// The browser tests are only as good as their driver, so each of its senses
// is tried here on a page whose behaviour is known.
func TestDriver(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, fixture)
	}))
	defer server.Close()
	browser, err := chrome.Launch()
	if err != nil {
		t.Fatal(err)
	}
	defer browser.Close()

	expectHeard := func(t *testing.T, page *chrome.Page, want ...string) {
		t.Helper()
		page.WaitFor(fmt.Sprintf("heard.length >= %d", len(want)))
		if diff := cmp.Diff(want, chrome.Eval[[]string](page, "heard")); diff != "" {
			t.Errorf("events (-want +got):\n%s", diff)
		}
	}

	t.Run("keys", func(t *testing.T) {
		page := browser.Open(t, server.URL)
		page.Run(`listen((e) => [e.code, e.repeat, e.shiftKey], "keydown", "keyup")`)
		page.KeyDown("KeyJ")
		page.Press("KeyJ")
		page.KeyDown("ShiftLeft")
		page.Press("ArrowLeft")
		expectHeard(t, page, "keydown KeyJ,false,false", "keydown KeyJ,true,false", "keyup KeyJ,false,false",
			"keydown ShiftLeft,false,true", "keydown ArrowLeft,false,true", "keyup ArrowLeft,false,true")
	})

	t.Run("keys and mouse work a button", func(t *testing.T) {
		page := browser.Open(t, server.URL)
		page.Run(`listen((e) => e.target.tagName, "click")`)
		page.Press("Tab", "Enter", "Space")
		page.Click("button")
		expectHeard(t, page, "click BUTTON", "click BUTTON", "click BUTTON")
	})

	t.Run("two fingers", func(t *testing.T) {
		page := browser.Open(t, server.URL, chrome.Phone(360, 740))
		page.Run(`document.documentElement.style.touchAction = "none";
			listen((e) => e.clientX, "pointerdown", "pointerup"); listen((e) => e.pointerType, "pointercancel")`)
		page.TouchDown(0, chrome.Point{X: 50, Y: 300})
		page.TapAt(chrome.Point{X: 300, Y: 300})
		page.TouchCancel()
		expectHeard(t, page, "pointerdown 50", "pointerdown 300", "pointerup 300", "pointercancel touch")

		size, err := png.DecodeConfig(bytes.NewReader(page.Screenshot()))
		if err != nil || size.Width != 720 {
			t.Errorf("screenshot is %d wide (error %v), want 720", size.Width, err)
		}
	})

	t.Run("storage", func(t *testing.T) {
		first := browser.Open(t, server.URL, chrome.Stored("key", `a "value"`))
		if got := chrome.Eval[string](first.OpenTab(server.URL), `localStorage.getItem("key")`); got != `a "value"` {
			t.Errorf("a second tab read %q", got)
		}
		if got := chrome.Eval[int](browser.Open(t, server.URL), "localStorage.length"); got != 0 {
			t.Errorf("a separate page shares %d stored values", got)
		}
	})

	t.Run("clocks", func(t *testing.T) {
		const record = `requestAnimationFrame(function frame(now) {
			heard.push(String(now));
			if (heard.length < 3) requestAnimationFrame(frame);
		})`
		manual := browser.Open(t, server.URL, chrome.ManualClock())
		manual.Run(record)
		manual.Advance(40, 16)
		expectHeard(t, manual, "16", "32", "40")

		fast := browser.Open(t, server.URL, chrome.FastClock())
		fast.Run(record)
		fast.WaitFor("heard.length == 3")
		if got := chrome.Eval[int](fast, "heard[2] - heard[0]"); got != 100 {
			t.Errorf("two fast frames took %d ms, want 100", got)
		}
	})

	t.Run("console errors", func(t *testing.T) {
		page := browser.Open(t, server.URL, chrome.Script(`console.log("calm"); console.error("loud"); throw new Error("thrown")`))
		got := page.Errors()
		if len(got) != 2 || !strings.Contains(got[0], "loud") || !strings.Contains(got[1], "thrown") {
			t.Errorf("errors = %q", got)
		}
	})

	t.Run("axe", func(t *testing.T) {
		page := browser.Open(t, server.URL)
		if got := page.Violations(); len(got) != 0 {
			t.Errorf("a sound page has violations: %q", got)
		}
		page.Run(`document.querySelector("button").textContent = ""`)
		if got := strings.Join(page.Violations(), "\n"); !strings.Contains(got, "button-name") {
			t.Errorf("a nameless button went unreported: %q", got)
		}
	})
}
