//go:build full

package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
)

func TestServeFollowsTheSchoolsFileDownToOneGame(t *testing.T) {
	t.Parallel()
	followSchoolRecipe(t, func(l *learner, address string) {
		const listen = `window.said = []; speechSynthesis.speak = (utterance) => said.push(utterance.text);`
		page := browser.Open(t, address, chrome.Viewport(640, 360), chrome.FastClock(), chrome.Script(listen))
		page.WaitFor(`document.title === "Boxeo del Colegio Miramar"`)

		l.write(config.Name, "title = 'a'\ngames = ['neon-boxr']")
		page.WaitFor(`document.querySelector("pre")?.textContent.includes('arcade.toml:2: there is no game "neon-boxr"')`)

		l.write(config.Name, "title = 'Club {jab} <b>'\ngames = ['neon-boxer']\nsettings.self_voicing = true")
		page.WaitFor(`document.querySelector("#arcade")?.dataset.state === "ready"`)
		page.WaitFor(`said.some((words) => words.toLowerCase().includes("club {jab} <b>"))`)
		expectAccessible(t, page, "a site of one game")

		page.Click(`.links a[href$="records.html"]`)
		page.WaitFor(`document.querySelector("#arcade[data-page=records]")?.dataset.state === "ready"`)
		downloadFile(t, page, "#export", "club-jab-b-records.json")
		page.Click("[data-return]")
		page.WaitFor(`document.querySelector("#arcade[data-page=game]")?.dataset.state === "ready"`)

		page.Go(address + "es/index.html?seed=1&beat=10&difficulty=easy")
		page.WaitState("ready")
		page.Press("Enter")
		page.WaitState("playing")
		if beat := page.HUD("challenge"); !strings.Contains(beat, "10") {
			t.Errorf("the score to beat is %q", beat)
		}
		page.Go("about:blank")
	})
}
