package e2e

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// framed is a page with a game from another origin in its first iframe.
type framed struct {
	*chrome.Page
	t *testing.T
}

// pastedSnippet returns the snippet of docs/embedding.md, aimed at the flagship.
func pastedSnippet(t *testing.T) string {
	t.Helper()
	doc, err := os.ReadFile("../../../docs/embedding.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(doc), "```html\n")
	snippet, _, _ := strings.Cut(rest, "```")
	return strings.Replace(snippet, "https://arcade.example/"+flagship, siteURL+seededFlagship, 1)
}

func openFramed(t *testing.T, body string, options ...chrome.Option) framed {
	t.Helper()
	address := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `<!doctype html><link rel="icon" href="data:,">`+body)
	}))
	f := framed{browser.Open(t, address, append([]chrome.Option{chrome.ManualClock()}, options...)...), t}
	f.awaitInGame(`arcade.dataset.state === "ready"`)
	return f
}

// inGame reports whether an expression, awaited, is truthy in the game's frame.
func (f framed) inGame(expression string) bool {
	f.t.Helper()
	element := chrome.Call(f.Page, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.querySelector("iframe")`})
	node := chrome.Call(f.Page, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: element.Result.ObjectID}).Node
	document := chrome.Call(f.Page, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.ContentDocument.BackendNodeID})
	reply := chrome.Call(f.Page, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		FunctionDeclaration: "async () => Boolean(await (" + expression + "))",
		ObjectID:            document.Object.ObjectID,
		AwaitPromise:        new(true),
	})
	if reply.ExceptionDetails != nil {
		f.t.Fatalf("%s threw %s", expression, reply.ExceptionDetails.Exception.Description)
	}
	return string(reply.Result.Value) == "true"
}

func (f framed) awaitInGame(condition string) {
	f.t.Helper()
	f.inGame(`new Promise(function poll(met) { (` + condition + `) ? met() : setTimeout(poll, 20, met); })`)
}

// flush lets what the parent has posted arrive.
func (f framed) flush() {
	f.t.Helper()
	f.inGame(`window.flushed = false, addEventListener("message", (e) => { flushed ||= e.data === "flush"; })`)
	f.Run(`frames[0].postMessage("flush", "*")`)
	f.awaitInGame("flushed")
}

// advance flushes, then outlasts a countdown.
func (f framed) advance(wantState string) {
	f.t.Helper()
	f.flush()
	if !f.inGame(`virtualClock.advance(2400, 50), arcade.dataset.state === "` + wantState + `"`) {
		f.t.Fatalf("the game is not %s; console: %q", wantState, f.Errors())
	}
}

func (f framed) start() {
	f.t.Helper()
	f.Click("iframe")
	f.Press("Enter")
	f.advance("playing")
}

func TestTheDocumentedSnippetHostsAGameOnAnotherOrigin(t *testing.T) {
	f := openFramed(t, pastedSnippet(t), chrome.Script(offlineAudio))
	expectTrue(t, f.Page, `!boxing.matches(".drawn") && boxing.contentDocument === null`)
	f.inGame("studio.open(4)")
	f.Click("#boxing-muted")
	f.advance("ready")
	f.WaitFor(`boxing.matches(".drawn")`)
	f.start()

	f.Click("#boxing-paused")
	f.advance("paused")
	f.awaitInGame(`document.querySelector("#host-notice").checkVisibility()`)
	f.Click("#boxing-paused")
	f.advance("playing")

	f.inGame(`studio.at(2, () => new Promise((go) => { window.goOn = go; })), void (window.rendering = studio.render())`)
	f.awaitInGame("window.goOn")
	f.Click("#boxing-muted")
	f.advance("playing")
	if !f.inGame(`goOn(), await rendering, studio.peak(0, 2) === 0 && studio.peak(2, 4) > 0.01`) {
		t.Error("want silence while muted, and sound afterwards")
	}
	expectNoErrors(t, f.Page)
}

func TestAParentKeepsWhatIsSavedOnEveryPageOfItsFrame(t *testing.T) {
	const saved = `{"boxingarcade:scores":"{\"version\":1,\"games\":{\"neon-boxer\":{\"bestScore\":987}}}"}`
	f := openFramed(t, pastedSnippet(t), chrome.Script(`if (parent === window) localStorage.boxing ??= `+chrome.Quote(saved)))
	f.awaitInGame(`records.textContent.includes("987")`)

	f.Run(`new Promise((loaded) => { boxing.onload = loaded; boxing.src = "` + siteURL + `settings.html"; })`)
	f.awaitInGame(`arcade.dataset.state === "ready"`)
	f.inGame(`document.querySelector("[name=mono]").click()`)
	f.WaitFor(`localStorage.boxing.includes("mono") && localStorage.boxing.includes("987")`)
	if !f.inGame("localStorage.length === 0") {
		t.Error("the game used its own localStorage")
	}

	f.Run(`Storage.prototype.setItem = () => { throw new Error("full"); }`)
	f.inGame(`document.querySelector("[name=mono]").click()`)
	f.awaitInGame(`document.querySelector("#storage-notice").textContent.includes("refused to save")`)
	expectNoErrors(t, f.Page)
}

func TestOnlyWellFormedMessagesFromTheParentAreHeard(t *testing.T) {
	f := openFramed(t, pastedSnippet(t)+`<iframe name="sibling" srcdoc=""></iframe>`)
	f.start()
	f.inGame(`addEventListener("message", (e) => { window.fromSibling ||= e.source === parent[1]; })`)
	f.Run(`sibling.eval('parent[0].postMessage({arcade: "pause"}, "*")')`)
	f.awaitInGame("window.fromSibling")
	f.Run(`for (const junk of [null, undefined, 7, "pause", ["pause"], {arcade: ["pause"]}, {arcade: "audio", enabled: 0},
		{arcade: "loaded"}, {arcade: "saved", id: {}}, {arcade: "failed"}]) frames[0].postMessage(junk, "*")`)
	f.advance("playing")
	if !f.inGame("arcadeHost.audioEnabled() === true") {
		t.Error("a malformed message changed the mute")
	}
	expectNoErrors(t, f.Page)
}

func TestAParentThatListensLateMissesNothing(t *testing.T) {
	markup, script, _ := strings.Cut(pastedSnippet(t), `<script type="module">`)
	f := openFramed(t, markup)
	f.advance("ready")
	f.Run(`document.querySelector("#boxing-paused").checked = true; {` + strings.TrimSuffix(script, "</script>\n") + `}`)
	f.WaitFor(`boxing.matches(".drawn")`)
	f.awaitInGame(`!document.querySelector("#host-notice").hidden`)
	f.Click("#boxing-paused")
	f.advance("ready")
	f.start()
	f.awaitInGame(`document.querySelector("#storage-notice").hidden`)
}

func TestAPlainIframeHasNoHostAndFetchesNoAdapter(t *testing.T) {
	f := openFramed(t, `<iframe src="`+siteURL+flagship+`"></iframe>`)
	if f.inGame(`window.arcadeHost || performance.getEntriesByType("resource").some((r) => r.name.includes("host-"))`) {
		t.Error("a frame with no name was given a host")
	}
}
