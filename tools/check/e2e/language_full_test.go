//go:build full

package e2e

import (
	_ "embed"
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/classroom"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/pseudo"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

//go:embed testdata/proofreader.js
var proofreader string

// neverTranslated matches the letter on a key, an address and a parameter of
// one, the name of a file, a place in a file of records, and a slot
// of a sentence kept for a script.
var neverTranslated = regexp.MustCompile(
	`\b[A-Z]\b|http://\S+|“beat”|[\w./-]+\.(json|csv|wasm)\b|\bgames\.[\w.-]+|\{\$\w+\}`)

// foreignSite is the site in the pseudo-language. Its source pages and guides stay English.
type foreignSite struct {
	url   string
	pages map[string][]byte
}

func newForeignSite(t *testing.T) *foreignSite {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	templates, err := fs.Sub(boxingarcade.Sources(), "static/templates")
	must(err)
	catalogue, err := pseudo.New(t.Context())
	must(err)
	const tag = "ja" // whose dates have no Latin letters
	forBrowser, err := json.Marshal(map[string]any{"language": tag, "sentences": catalogue})
	must(err)

	built, err := os.ReadDir(filepath.Join(siteDir, "assets"))
	must(err)
	assets, digest := map[string]string{}, regexp.MustCompile(`\.[0-9a-f]{10}\.`)
	for _, file := range built {
		assets[digest.ReplaceAllString(file.Name(), ".")] = "assets/" + file.Name()
	}
	assets["words.json"] = "words.json"
	input := pages.Input{
		Templates: templates, Games: games.All(), Assets: assets,
		Language: pages.Language{Tag: tag, Catalogue: "words.json", Translate: catalogue.Translate},
	}
	site := &foreignSite{}
	site.pages, err = pages.Render(input)
	must(err)
	input.Offline, assets["icon-192.png"], assets["offline.js"] = true, "unused", "unused"
	offline, err := pages.Render(input)
	must(err)
	site.pages[pages.Unreachable] = offline[pages.Unreachable]
	delete(site.pages, "games.json")

	rest := staticHost()
	site.url = serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if page, found := site.pages[strings.TrimPrefix(r.URL.Path, "/")]; found {
			w.Write(page)
		} else if r.URL.Path == "/words.json" {
			w.Write(forBrowser)
		} else {
			rest.ServeHTTP(w, r)
		}
	}))
	return site
}

// escapedWords returns what the page has shown or said that was not translated.
func escapedWords(t *testing.T, page *chrome.Page) []string {
	t.Helper()
	met := chrome.Eval[[]string](page, "[...wordsMet]")
	if len(met) < 30 {
		t.Errorf("only %d different things were shown or said", len(met))
	}
	return slices.DeleteFunc(met, func(words string) bool {
		return !pseudo.Escaped(neverTranslated.ReplaceAllString(words, ""))
	})
}

// A visit is one thing that a player does. What they type has no Latin letters.
type visit struct {
	path, settings, scores, script string
	do                             func(t *testing.T, page *chrome.Page)
}

const (
	voiced        = `{"version":1,"selfVoicing":true,"captions":true,"guideCues":true,"boxer":{"name":"Женя"}}`
	assisted      = `{"version":1,"captions":true,"speed":90,"audioDelay":200,"tapToStep":true,"stickyGuard":true}`
	foreignScores = `{"version":1,"games":{"ринг":{"bestScore":3},"haymaker":{"bestScore":9000000},"neon-boxer":` +
		`{"assisted":{"bestScore":9000000},"bestScore":7,"longestCombo":4,"fastestReactionMs":240,"accuracy":50}}}`
)

func TestEveryWordOfThePagesPassesThroughTheDoor(t *testing.T) {
	t.Parallel()
	site := newForeignSite(t)
	visits := map[string]visit{
		"every page as built": {path: "index.html", do: func(_ *testing.T, page *chrome.Page) {
			for path := range site.pages {
				page.Run("readPage(" + chrome.Quote(path) + ")")
			}
		}},
		"the lobby": {path: "index.html", settings: voiced, scores: foreignScores, script: midCareer, do: browseLobby},
		"a challenge": {
			path: shortFight + "&beat=900&by=Ада&assisted=1&with=speed-50.waiting", settings: voiced,
			scores: foreignScores, script: mockClipboard, do: playToResult,
		},
		"an assisted run": {path: shortFight, settings: assisted, script: mockClipboard, do: playToResult},
		"two players":     {path: "games/neon-boxer/versus.html", settings: voiced, do: playAndPause},
		"sparring":        {path: sparringPage + "?partner=signature", settings: voiced, do: sparAndFinish},
		"the settings":    {path: "settings.html", settings: voiced, script: mockPad, do: changeSettings},
		"the boxer":       {path: "boxer.html", settings: voiced, do: dressBoxer},
		"the records":     {path: "records.html", settings: voiced, scores: foreignScores, do: moveRecords},
		"the sounds":      {path: "games/neon-boxer/sounds.html", settings: voiced, do: takeQuiz},
		"two losses":      {path: "games/slip-city/index.html", settings: voiced, do: loseTwice},
		"the players":     {path: "players.html", settings: voiced, do: changePlayers},
		"the career":      {path: "career.html", settings: voiced, script: midCareer, do: followCareer},
		"a career bout": {
			path: "career/index.html?difficulty=expert", settings: voiced, script: midCareer, do: loseBout,
		},
		"a run to resume": {path: "games/title-run/index.html", script: leftTitleRun, do: tabThrough},
		"a bad address":   {path: flagship + "?seed=ы&difficulty=ы&beat=ы", do: tabThrough},
		"damaged storage": {path: flagship, settings: "{", scores: "{", do: playAndPause},
		"blocked storage and no sound": {path: flagship, do: playAndPause, script: `delete window.AudioContext;
			Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})`},
		"a host's pause": {path: flagship, script: mockHost, do: func(t *testing.T, page *chrome.Page) {
			page.WaitState("ready")
			page.Run("host.pause()")
			expectShown(t, page, "#host-notice", "")
		}},
		"no WebAssembly": {path: flagship, script: "delete window.WebAssembly", do: awaitFailure},
		"no program": {
			path: flagship, script: "fetch = async () => new Response('', {status: 404})", do: awaitFailure,
		},
	}
	for name, v := range visits {
		t.Run(name, func(t *testing.T) {
			options := []chrome.Option{chrome.Viewport(800, 600), chrome.ManualClock(), chrome.Script(proofreader)}
			for key, value := range map[string]string{settingsKey: v.settings, scoresKey: v.scores} {
				if value != "" {
					options = append(options, chrome.Stored(key, value))
				}
			}
			page := browser.Open(t, site.url+v.path, append(options, chrome.Script(mockDate+v.script))...)
			v.do(t, page)
			if escaped := escapedWords(t, page); len(escaped) > 0 {
				t.Errorf("these were joined in code, or went round the door:\n%s", strings.Join(escaped, "\n"))
			}
		})
	}

	t.Run("a word that goes round is caught", func(t *testing.T) {
		page := browser.Open(t, site.url+"index.html", chrome.Script(proofreader+mockDate))
		page.Run(`tally.textContent = "written"; tally.title = "labelled"; tally.title = "";
			speechSynthesis.speak(new SpeechSynthesisUtterance("spoken"));
			document.createElement("canvas").getContext("2d").fillText("lettered", 0, 0)`)
		want := []string{"labelled", "lettered", "spoken", "written"}
		if got := slices.Sorted(slices.Values(escapedWords(t, page))); !slices.Equal(got, want) {
			t.Errorf("caught %q, want %q", got, want)
		}
	})
}

// focusOnAll has self-voicing read every control that is on show.
func focusOnAll(page *chrome.Page) {
	page.Run(`(async () => {
		for (const control of document.querySelectorAll("a, button, input, summary, [tabindex]")) {
			control.focus();
			await null; // the announcer's turn
		}
	})()`)
}

func tabThrough(_ *testing.T, page *chrome.Page) {
	page.WaitState("ready")
	page.Advance(longFrame, longFrame)
	focusOnAll(page)
}

func takeQuiz(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	page.Click("#quiz-start")
	for range 10 {
		page.Press("KeyR", "KeyW", "KeyS", "KeyJ", "KeyH", "KeyD")
	}
	expectShown(t, page, "#quiz-start", "")
}

func loseTwice(t *testing.T, page *chrome.Page) {
	page.WaitState("ready")
	for range 2 {
		pressAndStep(page, "Enter")
		loseAgain(t, page)
	}
	expectShown(t, page, "#help", "")
}

func awaitFailure(_ *testing.T, page *chrome.Page) { page.WaitFor("arcade.dataset.error") }

func browseLobby(_ *testing.T, page *chrome.Page) {
	focusOnAll(page)
	searchFor(page, "bag")
	searchFor(page, "tennis")
}

// playAndPause asks for every status, and looks over the pause screen.
func playAndPause(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	page.Click("#start")
	runUntil(t, page, "countdown", nil)
	awaitBell(t, page)
	for _, key := range []string{"Digit1", "Digit2", "Digit3", "Digit4"} {
		pressAndStep(page, key)
	}
	pressAndStep(page, "Tab")
	expectState(t, page, "paused")
	focusOnAll(page)
}

func sparAndFinish(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	page.Click("#start")
	runUntil(t, page, "countdown", nil)
	for i := range 16 {
		pressAndStep(page, []string{"KeyH", "KeyW", "KeyS", "KeyK"}[i%4])
		page.Advance(800, longFrame)
	}
	pressAndStep(page, "Digit3", "Tab")
	page.Click("#paused [data-do=quit]")
	expectShown(t, page, "#practised", "")
	focusOnAll(page)
}

func playToResult(t *testing.T, page *chrome.Page) {
	playAndPause(t, page)
	page.Click("[data-do=resume]")
	runUntil(t, page, "countdown", nil)
	runUntil(t, page, "playing", func() { page.Press("KeyJ") })
	page.Advance(1000, longFrame)
	focusOnAll(page)
	page.Run(`const lockOver = performance.now() + 1000; performance.now = () => lockOver`)
	page.Click("#copy-link")
	page.Click("#send-link")
	page.Run("refusing = true")
	page.Click("#copy-link")
	page.Click("#replay")
	page.Click("#result [data-do=quit]")
	expectState(t, page, "ready")
}

func changeSettings(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	page.Click("[name=mono]")
	page.Click("#calibrate")
	page.Click("[data-remap=jab]")
	page.Press("KeyK", "ShiftLeft", "Backspace") // taken, not allowed, and free
	page.Click("[data-remap=cross]")
	page.Press("Tab")
	page.Click("#reset-bindings")

	page.Run(`Object.assign(pad, {id: "Пульт", mapping: "", axes: [0, -1, 9 / 7]}); plug(true)`)
	page.Advance(longFrame, longFrame)
	page.Click("#set-up-pad")
	page.Advance(longFrame, longFrame)
	page.Run(`for (const [axis, value] of [[0, -1], [2, -1]]) {
		const rest = pad.axes[axis];
		for (pad.axes[axis] of [value, rest]) virtualClock.advance(200, 50);
	}
	tap(3); tap(3)`)
	page.Press("Escape")
	page.Click("#forget-pad")
}

func dressBoxer(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	for _, name := range []string{strings.Repeat("ж", 15), "\u200b\u3164", "ж" + strings.Repeat("\u0301", 500), ""} {
		typeName(page, name)
	}
	for _, button := range []string{"#surprise", "#suggest", "#undo"} {
		page.Click(button)
		page.Advance(longFrame, longFrame)
	}
}

func moveRecords(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	exportFile(t, page, "#export")
	for _, button := range []string{"#clear", "#confirm", "#clear", "#undo"} {
		page.Click(button)
	}
	page.Run("speechSynthesis.speak = () => { throw new Error(); }") // so that the live region tells of each file
	const better = `{"version":1,"games":{"neon-boxer":{"bestScore":80},"blackout":{"assisted":{"bestScore":5}}}}`
	for _, contents := range []string{
		"", better[:30], "<>", strings.Replace(better, "1", "2", 1), strings.Replace(better, "80", `"ы"`, 1),
		foreignScores, better,
	} {
		importFile(t, page, contents)
	}
}

const midCareer = `;localStorage["` + documentsKey + `"] ??= '` + beforeTheCityBelt + `';`

const leftTitleRun = `localStorage["` + documentsKey + `"] ??= '` + beforeOlaf + `';`

func followCareer(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	page.Run(`document.querySelector("[data-wear]").click()`)
}

func loseBout(t *testing.T, page *chrome.Page) {
	page.WaitState("ready")
	beginFight(t, page)
	runUntil(t, page, "playing", nil)
	focusOnAll(page)
}

// changePlayers is the pseudo-language's visit.
func changePlayers(t *testing.T, page *chrome.Page) {
	tabThrough(t, page)
	for _, name := range []string{"Ана", "ана", "\u200b", strings.Repeat("ж", 15)} {
		sendName(page, "#add", name)
	}
	sendName(page, "#rename", "Бен")
	page.Run("speechSynthesis.speak = () => { throw new Error(); }") // so that the live region tells of each file
	for _, file := range []string{classroom.File(2), classroom.File(1), foreignScores, `{"version":1,"players":[7]}`} {
		importFile(t, page, file)
	}
	page.Run(`document.querySelector('#roster [value="3"]').click();
		document.querySelectorAll("summary").forEach((summary) => summary.click())`)
	page.WaitFor("runs.rows.length > 0")
	focusOnAll(page)
	page.Run(`for (const id of ["delete", "confirm", "undo", "undo"]) document.getElementById(id).click()`)
	downloadFile(t, page, "#export-all", "boxing-arcade-players.json")
	downloadFile(t, page, "#export-histories", "boxing-arcade-history.csv")
}
