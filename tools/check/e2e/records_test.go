package e2e

import (
	"encoding/binary"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	devtools "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	// someRecords is as the store would write it, so texts can be compared.
	someRecords = `{"games":{"<b>käfig</b>":{"bestScore":3,"stars":"★🥊"},` +
		`"neon-boxer":{"assisted":{"bestScore":9000000},"bestScore":7,"longestCombo":4}},"version":1}`
	flagshipEntry = `.entry[data-game="neon-boxer"]`
)

func openRecords(t *testing.T, options ...chrome.Option) *chrome.Page {
	t.Helper()
	return openReady(t, "records.html", options...)
}

// importFile chooses a real file, and returns what the page says of it.
func importFile(t *testing.T, page *chrome.Page, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.json")
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	page.Run("outcome.hidden = true")
	input := chrome.Call(page, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.querySelector("#import")`})
	chrome.Call(page, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: input.Result.ObjectID})
	page.WaitFor(`!outcome.hidden && announcer.textContent.includes(outcome.firstChild.textContent)`)
	return page.Text("#outcome")
}

func exportFile(t *testing.T, page *chrome.Page, button string) string {
	t.Helper()
	return downloadFile(t, page, button, "boxing-arcade-records.json")
}

// downloadFile clicks a button, and returns the file that the browser saves.
func downloadFile(t *testing.T, page *chrome.Page, button, name string) string {
	t.Helper()
	folder := t.TempDir()
	chrome.Call(page, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{
		Behavior:         devtools.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chrome.Call(page, target.GetTargetInfo, target.GetTargetInfoParams{}).TargetInfo.BrowserContextID,
		DownloadPath:     folder,
	})
	page.Click(button)
	for deadline := time.Now().Add(chrome.Patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if saved, _ := os.ReadFile(filepath.Join(folder, name)); len(saved) > 0 {
			return string(saved)
		}
	}
	t.Fatal("no file was downloaded")
	return ""
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func expectStoredRecords(t *testing.T, page *chrome.Page, want string) {
	t.Helper()
	if got := storedText(page, scoresKey); got != want {
		t.Errorf("stored %s\nwant   %s", got, want)
	}
}

func TestTheRecordsPageListsEveryGameAndFollowsOtherTabs(t *testing.T) {
	t.Parallel()
	page := openRecords(t, chrome.Stored(scoresKey, someRecords))
	expectTrue(t, page, `document.querySelectorAll(".entry").length > 1`)
	page.WaitFor(`fetch("games.json").then((r) => r.json()).then((games) => games.length === document.querySelectorAll(".entry").length)`)
	expectShown(t, page, flagshipEntry, "Gold medal, assisted")
	expectShown(t, page, flagshipEntry+" dl", "9000000")
	expectShown(t, page, `.haul [data-medal="gold"]`, "and 1 assisted")
	expectShown(t, page, "#strangers", "<b>käfig</b>")

	page.OpenTab(siteURL + "index.html").Run(`localStorage.setItem("` + scoresKey + `", '{"version":1,"games":{"neon-boxer":{"bestScore":9000000}}}')`)
	page.WaitFor(`document.querySelector('.haul [data-medal="gold"] b').textContent === "1" && strangers.hidden`)
	expectNoErrors(t, page)
}

func TestAnExportImportsHoweverAnEditorSavesIt(t *testing.T) {
	t.Parallel()
	page := openRecords(t, chrome.Stored(scoresKey, someRecords))
	exported := exportFile(t, page, "#export")
	windows := strings.ReplaceAll(exported, "\n", "\r\n")
	if strings.Count(exported, "\n") < 5 {
		t.Errorf("the export is not laid out for reading: %s", exported)
	}
	for form, contents := range map[string]string{
		"as exported":  exported,
		"BOM and CRLF": "\uFEFF" + windows,
		"UTF-16 LE":    inUTF16(windows, binary.LittleEndian),
		"UTF-16 BE":    inUTF16(exported, binary.BigEndian),
		"over 1 MB":    exported + strings.Repeat("\n", 1_000_000),
	} {
		page.Run("localStorage.clear()")
		if said := importFile(t, page, contents); !strings.Contains(said, "better records in 2 games") {
			t.Errorf("%s: %s", form, said)
		}
		expectStoredRecords(t, page, someRecords)
	}
	expectNoErrors(t, page)
}

func TestAnImportSaysWhatItChangedOrWhyItWasRefused(t *testing.T) {
	t.Parallel()
	page := openRecords(t, chrome.Stored(scoresKey, someRecords))
	const better = `{"version":1,"games":{"neon-boxer":{"bestScore":80,"longestCombo":2}}}`
	for _, file := range []struct{ contents, want string }{
		{better + strings.Repeat(" ", 16_000_001-len(better)), "mine.json was not imported: it is over 16 MB"},
		{"", "it is empty"},
		{better[:30], "it has been cut short or damaged"},
		{"<!doctype html>", "it is not a file of records"},
		{strings.Replace(better, "1", "2", 1), "a later version"},
		{strings.Replace(better, "80", `"<i>"`, 1), `games.neon-boxer.bestScore must be a whole number, 0 or more, not "<i>"`},
		{`{"games":` + strings.Repeat("[", 100_000) + strings.Repeat("]", 100_000) + "}", "it is nested"},
		{someRecords, "No record in mine.json is better than yours"},
	} {
		if said := importFile(t, page, file.contents); !strings.Contains(said, file.want) {
			t.Errorf("got %q, want %q", said, file.want)
		}
		expectStoredRecords(t, page, someRecords)
	}
	if said := importFile(t, page, better); !strings.HasSuffix(said, "Neon Boxer: score 80 (was 7).") {
		t.Errorf("got %q", said)
	}
	expectShown(t, page, flagshipEntry+" dl", "80")
	expectNoErrors(t, page)
}

func TestClearingAsksFirstOffersAnExportAndCanBeUndone(t *testing.T) {
	t.Parallel()
	const settings = `{"mono":true,"version":1}`
	page := openRecords(t, chrome.Stored(scoresKey, someRecords), chrome.Stored(settingsKey, settings))
	page.Click("#clear")
	expectShown(t, page, ":focus", "2 games")
	page.Press("Escape")
	expectTrue(t, page, `question.hidden && document.activeElement.id === "clear"`)
	page.Press("Enter")
	if saved := exportFile(t, page, "#question [data-do=export]"); !strings.Contains(saved, "9000000") {
		t.Errorf("exported %s", saved)
	}
	expectStoredRecords(t, page, someRecords)

	page.Click("#confirm")
	expectStoredRecords(t, page, `{"games":{},"version":1}`)
	expectShown(t, page, flagshipEntry, "No record yet")
	expectTrue(t, page, `announcer.textContent.includes("cleared") && document.activeElement.id === "clear"`)
	page.Press("Tab", "Enter")
	expectStoredRecords(t, page, someRecords)
	expectTrue(t, page, `undo.hidden && document.activeElement.id === "clear"`)
	if got := storedText(page, settingsKey); got != settings {
		t.Errorf("the settings became %s", got)
	}
	expectNoErrors(t, page)
}

func TestTheRecordsPageIsAccessibleAndReflows(t *testing.T) {
	t.Parallel()
	const width = 320
	page := openRecords(t, chrome.Stored(scoresKey, someRecords), chrome.Viewport(width, 568))
	page.Click("#clear")
	importFile(t, page, `{"version":1,"games":{"neon-boxer":{"bestScore":8000000}}}`)
	expectAccessible(t, page, "the records, with a question and an outcome")
	for _, size := range []string{"100%", "200%"} {
		page.Run(`document.documentElement.style.fontSize = "` + size + `"`)
		expectTrue(t, page, "document.documentElement.scrollWidth <= "+strconv.Itoa(width))
	}
}

// persistSpy counts the requests for persistent storage, and gives them the
// answer in the global "grant".
const persistSpy = `var asked = 0, grant = false; StorageManager.prototype.persist = async () => (asked++, grant);`

func TestPersistentStorageIsAskedForOnceThereIsSomethingToKeep(t *testing.T) {
	t.Parallel()
	page := openStepped(t, smallWindow(), chrome.Script(persistSpy))
	stepIntoPlay(t, page)
	stepUntilScored(t, page)
	expectTrue(t, page, "asked === 0")
	stepToQuit(t, page)
	expectTrue(t, page, "asked === 1")

	page.Go(siteURL + "records.html")
	page.WaitState("ready")
	expectShown(t, page, "#evictable", "Safari")
	expectTrue(t, page, "asked === 1 && framed.hidden")
	page.Run(`document.querySelector("#clear").click(); document.querySelector("#confirm").click()`)
	expectTrue(t, page, "evictable.hidden")

	page.Apply(chrome.Script("grant = true"))
	page.Reload()
	page.WaitState("ready")
	expectTrue(t, page, "asked === 0")
	importFile(t, page, someRecords)
	page.WaitFor("asked === 1 && evictable.hidden")
}

func TestInAnotherSitesFrameTheRecordsPageSaysThatRecordsMayGo(t *testing.T) {
	t.Parallel()
	outer := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `<!doctype html><iframe src="`+siteURL+`records.html"></iframe>`)
	}))
	const tellWhenShown = `if (top !== window) setInterval(() => window.framed?.checkVisibility() && top.postMessage("shown", "*"), 20);
		else addEventListener("message", (event) => { window.warning = event.data; });`
	page := browser.Open(t, outer, chrome.Stored(scoresKey, someRecords), chrome.Script(tellWhenShown))
	page.WaitFor(`window.warning === "shown"`)
}
