//go:build full && linux

package orca

import (
	"net/http/httptest"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// gameKeys are the default keys of play, by X name and by KeyboardEvent.code.
var gameKeys = [][2]string{
	{"a", "KeyA"}, {"d", "KeyD"}, {"w", "KeyW"}, {"s", "KeyS"}, {"h", "KeyH"}, {"space", "Space"},
	{"j", "KeyJ"}, {"k", "KeyK"}, {"l", "KeyL"}, {"i", "KeyI"}, {"u", "KeyU"},
	{"Left", "ArrowLeft"}, {"Right", "ArrowRight"}, {"Up", "ArrowUp"}, {"Down", "ArrowDown"},
}

// recordKeys notes each key that reaches the play surface and is used there.
const recordKeys = `window.keysUsed = [];
	document.querySelector("#surface").addEventListener("keydown", (event) =>
		setTimeout(() => event.defaultPrevented && keysUsed.push(event.code)), true)`

// The test acts only through the keyboard. It uses the DevTools protocol to
// watch the page, never to work it.
func TestFromTheLobbyToAResultWithOrca(t *testing.T) {
	orca, page := openLobby(t)

	orca.waitToHear("Finished loading Boxing Arcade")
	orca.stopReading()
	tabTo(orca, page, `a[href$="neon-boxer/index.html"]`)
	orca.waitToHear("Neon Boxer link")
	orca.press("Return")
	page.WaitState("ready")
	instructions := chrome.Eval[[]string](page, `[...document.querySelectorAll("#instructions li")].map((li) => li.textContent)`)
	if len(instructions) == 0 {
		t.Fatal("the page has no instructions")
	}
	for _, line := range instructions {
		orca.waitToHear(line)
	}
	orca.stopReading()

	page.Run(recordKeys)
	orca.press("Return")
	orca.waitToHear("Focus mode")
	page.WaitState("playing")
	for _, key := range gameKeys {
		orca.press(key[0])
		page.WaitFor("keysUsed.includes(" + chrome.Quote(key[1]) + ")")
	}

	orca.press("1")
	orca.waitToHear("percent")

	// One pause proves little, since Orca can hear a heading by luck.
	const pauses = 8
	for pause := range pauses {
		if pause == pauses/2 {
			page.Apply(chrome.Viewport(500, 400)) // a small or zoomed window hides more
		}
		orca.press("p")
		orca.waitToHear("Paused heading")
		orca.waitToHear("Browse mode")
		orca.press("Tab")
		orca.waitToHear("Resume")
		orca.press("Return")
		orca.waitToHear("Focus mode")
		page.WaitState("playing")
	}

	// A boxer who stands still is soon beaten.
	page.WaitState("gameover")
	orca.waitToHear(page.Text("#result-title") + " heading")
	orca.waitToHear(page.Text("#summary"))
	orca.waitToHear("Browse mode")
	for _, message := range page.Errors() {
		t.Errorf("console: %s", message)
	}
}

// Orca's own words, such as "link", are in the desktop's language.
func TestFromTheLobbyToAResultWithOrcaInSpanish(t *testing.T) {
	spanish, err := catalogue.Load("es", boxingarcade.Sources())
	if err != nil {
		t.Fatal(err)
	}
	inSpanish := text.NewDoor(spanish.Translate, nil).Say
	orca, page := openLobby(t)
	orca.waitToHear("Finished loading Boxing Arcade")
	orca.stopReading()
	tabTo(orca, page, ".languages [lang=es]")
	orca.waitToHear("Español link")
	orca.press("Return")
	orca.waitToHear(inSpanish("Learn the sounds"))
	orca.stopReading()
	tabTo(orca, page, `a[href$="neon-boxer/index.html"]`)
	orca.waitToHear(inSpanish("Neon Boxer") + " link")
	orca.press("Return")
	page.WaitState("ready")
	orca.waitToHear(inSpanish("How to play"))
	orca.waitToHear(page.Text("#instructions li:last-child"))
	orca.stopReading()

	orca.press("Return")
	orca.waitToHear("Focus mode")
	page.WaitState("playing")
	orca.press("1")
	orca.waitToHear(inSpanish("Your health"))
	page.WaitState("gameover")
	orca.waitToHear(page.Text("#result-title") + " heading")
	orca.waitToHear(page.Text("#summary"))
	if !chrome.Eval[bool](page, `document.documentElement.lang === "es"`) || orca.heard("Cost you most") {
		t.Error("the result is not in Spanish")
	}
}

func TestOrcaReadsTheCareer(t *testing.T) {
	orca, page := openLobby(t)
	orca.waitToHear("Finished loading Boxing Arcade")
	orca.stopReading()
	tabTo(orca, page, "#career-link")
	orca.waitToHear("Start your career link")
	orca.press("Return")
	page.WaitState("ready")
	for _, words := range []string{
		"You versus Kit Comet", "Kit Comet, on the way to the gym belt", "You are ranked number 13", "Kit Comet says",
	} {
		orca.waitToHear(words)
	}
	orca.stopReading()

	tabTo(orca, page, "[data-set]:nth-child(2) a")
	orca.waitToHear("Kit Comet tests your guard")
	orca.press("h")
	orca.waitToHear("Tale of the tape heading")
	orca.press("t")
	orca.waitToHear("table with 6 rows 3 columns")
	orca.press("h")
	orca.waitToHear("The gym circuit heading")
	orca.press("h")
	orca.waitToHear("Kit Comet heading")

	orca.press("1")
	orca.waitToHear("You versus Kit Comet heading")
	tabTo(orca, page, "#go-on")
	orca.waitToHear("Train: First Lesson link")
	orca.press("Return")
	orca.waitToHear("Camp for Kit Comet, set 1 of 2")
	for _, message := range page.Errors() {
		t.Errorf("console: %s", message)
	}
}

func openLobby(t *testing.T) (*reader, *chrome.Page) {
	if err := setup.ScreenReader(); err != nil {
		t.Fatal(err)
	}
	files, err := site.Build(t.Context(), site.Options{Sources: boxingarcade.Sources(), Games: games.All()})
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(files)
	t.Cleanup(server.Close)

	orca := startOrca(newDesktop(t))
	browser, err := chrome.LaunchOnDesktop(server.URL+"/index.html", orca.env)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(browser.Close)
	page := browser.Window(t)
	page.WaitFor(`document.querySelector(".card") && document.readyState == "complete" && document.hasFocus()`)
	return orca, page
}

// tabTo presses Tab until an element has the focus.
func tabTo(orca *reader, page *chrome.Page, selector string) { pressUntil(orca, page, "Tab", selector) }

func pressUntil(orca *reader, page *chrome.Page, key, selector string) {
	const mostTabs = 50
	for range mostTabs {
		page.Run(`window.tabbed = false; addEventListener("keyup", () => tabbed = true, {once: true})`)
		orca.press(key)
		page.WaitFor("tabbed")
		if chrome.Eval[bool](page, "document.activeElement.matches("+chrome.Quote(selector)+")") {
			return
		}
	}
	orca.t.Fatalf("%s never reached %s", key, selector)
}
