package e2e

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/classroom"
)

const (
	rosterKey  = "boxingarcade:players"
	twoPlayers = `{"current":1,"players":{"1":{"name":"Ана"},"2":{"name":"Бен"}},"version":1}`
	playing    = "#roster [aria-current=true]"
)

// sendName types into a form's box, and presses Enter.
func sendName(page *chrome.Page, form, name string) {
	page.Run(`{ const box = document.querySelector("` + form + ` input"); box.focus(); box.select(); }`)
	chrome.Call(page, input.InsertText, input.InsertTextParams{Text: name})
	page.Press("Enter")
}

func TestPlayersAreAddedChosenRenamedAndDeletedByKeyboard(t *testing.T) {
	t.Parallel()
	page := openReady(t, "players.html", chrome.Stored(scoresKey, someRecords))
	expectTrue(t, page, `!document.querySelector("#delete, [data-playing]").checkVisibility()`)
	sendName(page, "#rename", "Ana")
	sendName(page, "#add", "ana")
	expectShown(t, page, "#new-name-problem", "already a player called ana")
	sendName(page, "#add", "<b>Ben</b>")
	page.Run(`document.querySelector('#roster [value="2"]').focus()`)
	page.Press("Enter")
	expectShown(t, page, playing+":focus", "<b>Ben</b>")
	expectShown(t, page, "#announcer", "<b>Ben</b> is playing.")

	lobby := page.OpenTab(siteURL + "index.html")
	lobby.WaitFor(`document.querySelector("[data-playing]")?.textContent === "Playing: <b>Ben</b>"`)
	expectShown(t, lobby, `.card[data-game="neon-boxer"]`, "No record yet")
	page.Click(`#roster [value="1"]`)
	lobby.WaitFor(`document.querySelector('.card[data-game="neon-boxer"]').textContent.includes("Best 7")`)

	page.Click("#delete")
	expectTrue(t, page, `document.activeElement.textContent === "Delete Ana?"`)
	page.Press("Tab", "Tab", "Tab", "Enter")
	expectStoredRecords(t, page, "")
	expectShown(t, page, ":focus", "Undo deleting Ana")
	page.Press("Enter")
	expectStoredRecords(t, page, someRecords)
	expectShown(t, page, playing, "Ana")
	expectNoErrors(t, page)
}

func TestARunBelongsToWhoeverBeganItAndThePageThenFollows(t *testing.T) {
	t.Parallel()
	game := openStepped(t, smallWindow(), chrome.Stored(rosterKey, twoPlayers))
	expectShown(t, game, "#intro [data-playing]", "Ана")
	stepIntoPlay(t, game)
	stepUntilScored(t, game)
	game.Run(`addEventListener("storage", (event) => { window.heard ||= event.key === "` + rosterKey + `"; })`)
	players := game.OpenTab(siteURL + "players.html")
	players.WaitState("ready")
	players.Click(`#roster [value="2"]`)
	game.WaitFor("window.heard")

	if game.State() == "paused" {
		pressAndStep(game, "KeyP")
	}
	score := stepUntilScored(t, game)
	pressAndStep(game, "KeyP")
	game.Click("#paused [data-do=quit]")
	game.WaitFor(`!window.heard && document.querySelector("#intro [data-playing]")?.textContent.includes("Бен")`)
	expectBestScore(t, storedText(game, scoresKey), score)
	expectTrue(t, game, `!Object.keys(localStorage).some((key) => key.includes(":player:2:"))`)

	players.Click(`#roster [value="1"]`)
	players.Click("#all-runs summary")
	players.WaitFor(`runs.rows.length === 1 && runs.rows[0].cells[2].textContent === "` + score + `"`)
}

func TestAHostCarriesEveryPlayerInOneSave(t *testing.T) {
	t.Parallel()
	page := openReady(t, "players.html", chrome.Script(mockHost))
	importFile(t, page, classroom.File(3))
	expectTrue(t, page, "host.saved.length === 1 && localStorage.length === 0")
	page.Click(`#roster [value="3"]`)

	stored := chrome.Quote(chrome.Eval[string](page, "host.stored"))
	game := openStepped(t, smallWindow(), chrome.Script(mockHost+"host.stored = "+stored))
	expectShown(t, game, "#intro [data-playing]", "Боксёр 3")
	expectShown(t, game, "#records", "123456")
}

func TestProgressIsAPlotWordsAndATableAndThePageReflows(t *testing.T) {
	t.Parallel()
	const width = 320
	page := openReady(t, "players.html", chrome.Viewport(width, 568))
	importFile(t, page, classroom.File(2))
	page.Run(`document.querySelectorAll(".skill:first-child summary, #all-runs summary").forEach((s) => s.click())`)
	page.WaitFor(`runs.rows.length === 50 && document.querySelector(".skill tbody").rows.length > 1`)
	page.Click("#more-runs")
	expectTrue(t, page, `runs.rows.length === 100 && document.activeElement === runs.rows[50].cells[0]`)

	marks := chrome.Eval[[]int](page,
		`[...document.querySelector(".skill tbody").rows].map((row) => parseInt(row.cells[3].textContent))`)
	best := 0
	for _, mark := range marks {
		best = max(best, mark)
	}
	expectShown(t, page, ".skill [data-trend]", fmt.Sprintf("%d runs, the best at %d%%", len(marks), best))
	expectTrue(t, page,
		`document.querySelector(".skill .dots").getAttribute("d").match(/M/g).length === `+strconv.Itoa(len(marks)))

	page.Run(`document.querySelector("#delete").click()`)
	expectAccessible(t, page, "the players, with a question and tables")
	for _, size := range []string{"100%", "200%"} {
		page.Run(`document.documentElement.style.fontSize = "` + size + `"`)
		expectTrue(t, page, "document.documentElement.scrollWidth <= "+strconv.Itoa(width))
	}
}
