package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestTheLobbyKeepsAStreakAndMarksItsGames(t *testing.T) {
	t.Parallel()
	const beaten = `const beaten = {};
		for (const ago of [1, 2, 4]) {
			const now = new Date();
			const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago));
			beaten[day.toISOString().slice(0, 10) + " haymaker medium"] = {score: 9000};
		}
		localStorage["boxingarcade:daily"] = JSON.stringify({version: 1, beaten});`
	page := open(t, "index.html")
	expectTrue(t, page, `document.querySelector("#daily-streak").hidden`)
	expectShown(t, page, "[data-game=speed-bag] .badges", "Good first game")
	expectShown(t, page, "[data-game=glass-jaw] .badges", "Two players")
	page.Run(beaten)
	page.Reload()
	expectShown(t, page, "#daily-streak", "Streak: 2 days. Win today to keep it.")
}

func TestTheLobbyStopsOfferingTheLessonOnceItIsDone(t *testing.T) {
	t.Parallel()
	expectShown(t, open(t, "index.html"), "#first-step", "New here?")
	const taught = `{"version":1,"coach":{"version":1,"lessonDone":true}}`
	page := open(t, "index.html", chrome.Stored("boxingarcade:documents", taught))
	expectTrue(t, page, `!/new here/i.test(document.body.innerText)`)
}
