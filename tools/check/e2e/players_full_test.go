//go:build full

package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/classroom"
)

func TestFortyPlayersWithFullHistoriesFitAndMove(t *testing.T) {
	t.Parallel()
	page := openReady(t, "players.html")
	if said := importFile(t, page, classroom.File(40)); !strings.Contains(said, "Imported 40 players") {
		t.Fatal(said)
	}
	used := chrome.Eval[int](page, "Object.entries(localStorage).flat().join('').length")
	t.Logf("storage holds %d characters", used)
	if used > 2_500_000 { // 5 MB, at two bytes each
		t.Errorf("storage holds %d characters", used)
	}
	sendName(page, "#add", "Late")
	expectShown(t, page, "#outcome", "room for only 40")

	rows := strings.Split(downloadFile(t, page, "#export-histories", "boxing-arcade-history.csv"), "\r\n")
	if len(rows) != 1+40*500+1 || !strings.HasPrefix(rows[0], "\ufeffplayer,date,") {
		t.Errorf("the CSV has %d rows, and begins %q", len(rows), rows[0])
	}
	file := downloadFile(t, page, "#export-all", "boxing-arcade-players.json")
	other := openReady(t, "players.html")
	importFile(t, other, file)
	const everything = `JSON.stringify(Object.entries(localStorage).sort())`
	if chrome.Eval[string](other, everything) != chrome.Eval[string](page, everything) {
		t.Error("the players were changed by moving")
	}

	// What keeps the pages quick is that each reads one player, however many there are.
	page.Click(`#roster [value="40"]`)
	page.Apply(chrome.Script(`var read = new Set(); const { getItem } = Storage.prototype;
		Storage.prototype.getItem = function (key) { read.add(key); return getItem.call(this, key); };`))
	for _, path := range []string{"players.html", "records.html", flagship} {
		page.Go(siteURL + path)
		page.WaitState("ready")
		expectTrue(t, page, `read.size > 1 && [...read].every((key) => /:players$|:player:40:/.test(key))`)
	}
	expectNoErrors(t, page)
}
