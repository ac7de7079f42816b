package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// saboteur replaces features of the browser. The names of those that the page
// has not yet reached for are in "unmet".
const saboteur = `
var unmet = new Set();
function plant(owner, name, give) {
	unmet.add(name);
	Object.defineProperty(owner, name, {get: () => (unmet.delete(name), give())});
}
function plantAll(give) {
	for (const name of ["AudioContext", "speechSynthesis", "matchMedia", "ResizeObserver", "OffscreenCanvas"]) plant(window, name, give);
	for (const name of ["getGamepads", "keyboard", "clipboard", "share", "storage", "wakeLock"]) plant(navigator, name, give);
	plant(Intl, "Segmenter", give);
	plant(WebAssembly, "compileStreaming", give);
	plant(HTMLElement.prototype, "togglePopover", give);
}
function refuse() { throw new DOMException("planted fault", "SecurityError"); }
var host = {};
window.arcadeHost = {onPause: (listener) => host.pause = listener, onResume: (listener) => host.resume = listener};`

// smallWindow makes frames cheap to draw.
func smallWindow() chrome.Option { return chrome.Viewport(640, 360) }

// expectStarted fails at once, and with the cause, if the page cannot start.
func expectStarted(t *testing.T, page *chrome.Page) {
	t.Helper()
	page.WaitFor(`arcade.dataset.state === "ready" || arcade.dataset.error`)
	if cause := page.Text("#failure-cause"); cause != "" {
		t.Fatalf("%s\nconsole: %q", cause, page.Console())
	}
}

func TestABrokenFeatureCostsOnlyItself(t *testing.T) {
	t.Parallel()
	for name, sabotage := range map[string]string{
		"missing":   `plantAll(() => undefined)`,
		"forbidden": `plantAll(refuse)`,
		"throwing":  `plantAll(() => Object.assign(refuse, {speak: refuse, cancel: refuse, getLayoutMap: refuse}))`,
		"failing later": `
			plant(AudioContext.prototype, "createOscillator", () => undefined);
			plant(OffscreenCanvas.prototype, "getContext", () => () => null);
			plant(window, "matchMedia", () => () => null);
			plant(navigator, "getGamepads", () => () => null);
			plant(navigator.keyboard, "getLayoutMap", () => async () => refuse());
			plant(WebAssembly, "compileStreaming", () => async () => refuse());
			plant(speechSynthesis, "speak", () => (utterance) => setTimeout(() =>
				utterance.dispatchEvent(new SpeechSynthesisErrorEvent("error", {utterance, error: "synthesis-failed"}))));`,
	} {
		t.Run(name, func(t *testing.T) {
			page := open(t, seededFlagship, smallWindow(), chrome.ManualClock(), chrome.Script(saboteur+sabotage),
				chrome.Stored(settingsKey, `{"version":1,"selfVoicing":true,"boxer":{"name":"Al"}}`))
			expectStarted(t, page)
			page.Advance(longFrame, longFrame)
			expectShown(t, page, `#instructions [data-key="jab"]`, "J")
			stepIntoPlay(t, page)
			waitForNotice(page, "audio", "sound")
			pressAndStep(page, "Digit3")
			page.WaitFor(`announcer.textContent.includes("Score 0")`)

			page.Run("host.pause()")
			expectState(t, page, "paused")
			page.Run("host.resume()")
			stepUntilScored(t, page)

			page.Apply(chrome.Viewport(480, 270))
			page.WaitFor(`(virtualClock.advance(1, 1), surface.firstChild.width === 480)`)
			expectTrue(t, page, `surface.firstChild.getContext("2d").getImageData(240, 20, 1, 1).data[3] === 255`)
			score := stepToQuit(t, page)
			expectBestScore(t, storedText(page, scoresKey), score)
			page.Run(`document.querySelector("#copy-link").click()`)
			page.WaitFor(`/Link copied|It is selected/.test(announcer.textContent)`)
			if unmet := chrome.Eval[[]string](page, "[...unmet]"); len(unmet) > 0 {
				t.Errorf("the page never used %q, so this shows nothing about them", unmet)
			}

			page.Go(siteURL + "index.html")
			expectShown(t, page, "[data-game=neon-boxer] [data-record]", score)
			page.Run(`search.value = "neon"; search.dispatchEvent(new Event("input", {bubbles: true}))`)
			page.WaitFor(`announcer.textContent.includes("Showing")`)
			expectNoErrors(t, page)
		})
	}
}

func TestWithNoFileReaderOnlyImportsAreRefused(t *testing.T) {
	t.Parallel()
	page := open(t, "records.html", chrome.Stored(scoresKey, someRecords), chrome.Script("delete window.FileReader"))
	expectStarted(t, page)
	expectShown(t, page, flagshipEntry, "7")
	if said := importFile(t, page, someRecords); !strings.Contains(said, "will not read files") {
		t.Errorf("the page says %q", said)
	}
	expectNoErrors(t, page)
}

// withHeader is a host that adds one header to every answer.
func withHeader(name, value string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set(name, value)
		staticHost().ServeHTTP(w, r)
	})
}

// Here it is the browser that refuses storage, pads and the keyboard's layout.
func TestAGamePlaysInASandboxedFrame(t *testing.T) {
	t.Parallel()
	site := serve(t, withHeader("Access-Control-Allow-Origin", "*"))
	f := openFramed(t, `<iframe sandbox="allow-scripts" allow="gamepad 'none'; keyboard-map 'none'"
		width="640" height="360" src="`+site+seededFlagship+`"></iframe>`)
	for _, use := range []string{"localStorage", "navigator.getGamepads()", "navigator.keyboard.getLayoutMap()"} {
		if !f.inGame(`(async () => ` + use + `)().then(() => false, (error) => error.name === "SecurityError")`) {
			t.Errorf("the browser allows %s, so this shows nothing about it", use)
		}
	}
	f.awaitInGame(`document.querySelector("#storage-notice").textContent.includes("blocking storage")`)
	f.advance("ready")
	f.start()
	f.Press("KeyP")
	f.advance("paused")
}

func TestAGameInAHiddenFrameDrawsOnceItIsShown(t *testing.T) {
	t.Parallel()
	f := openFramed(t, `<iframe hidden width="640" height="360" src="`+siteURL+seededFlagship+`"></iframe>`)
	f.advance("ready")
	if !f.inGame("surface.firstChild.width === 1") {
		t.Error("the hidden stage has a size")
	}
	f.Run(`document.querySelector("iframe").hidden = false`)
	f.awaitInGame("virtualClock.advance(1, 1), surface.firstChild.width > 100")
	f.start()
	expectNoErrors(t, f.Page)
}
