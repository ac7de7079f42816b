package e2e

import (
	"bytes"
	"encoding/json"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
)

// followSchoolRecipe returns someone who has followed the hosting page's recipe with the installed tool.
func followSchoolRecipe(t *testing.T, whileServing func(l *learner, address string)) *learner {
	repository, err := setup.Root()
	l := &learner{t: t, dir: repository, installed: filepath.Join(t.TempDir(), "arcade")}
	l.must(err)
	l.run("go build -o " + l.installed + " ./tools/arcade")
	_, recipe, _ := strings.Cut(l.read("docs/hosting.md"), "\n## A school's site\n")
	recipe, _, _ = strings.Cut(recipe, "\n## ")
	if l.dir = t.TempDir(); whileServing != nil {
		l.whileServing = func(address string) { whileServing(l, address) }
	}
	l.follow(recipe)
	return l
}

// editing serves a site with a change made to each page.
func editing(site http.Handler, pattern, replacement string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".html") {
			site.ServeHTTP(w, r)
			return
		}
		reply := httptest.NewRecorder()
		site.ServeHTTP(reply, r)
		_, _ = w.Write(regexp.MustCompile(pattern).ReplaceAllLiteral(reply.Body.Bytes(), []byte(replacement)))
	}
}

func TestTheSchoolsRecipeWorksAsWritten(t *testing.T) {
	t.Parallel()
	l := followSchoolRecipe(t, nil)
	school, everySetting := hostOf(filepath.Join(l.dir, "dist")), startingWithEverySetting(l)
	origin := http.NewServeMux()
	for folder, site := range map[string]http.Handler{
		"/usual": staticHost(), "/school": school,
		"/sharing": editing(school, ` data-store="[^"]*"`, ""),
		"/every":   editing(school, ` data-starting="[^"]*"`, everySetting),
	} {
		origin.Handle(folder+"/", http.StripPrefix(folder, site))
	}
	root := serve(t, origin)
	const (
		noWorker   = `delete Navigator.prototype.serviceWorker;` // which would fetch every page
		choices    = `[document.querySelector("#by-ear").checked, document.querySelector("[name=difficulty]:checked").value].join()`
		background = `getComputedStyle(document.body).backgroundColor`
	)
	visit := func(t *testing.T, path string, options ...chrome.Option) *chrome.Page {
		return browser.Open(t, root+path, append(options, chrome.Script(noWorker), chrome.ManualClock())...)
	}
	expectChoices := func(t *testing.T, page *chrome.Page, folder, want string) {
		t.Helper()
		page.Go(root + folder + flagship)
		page.WaitState("ready")
		if got := chrome.Eval[string](page, choices); got != want {
			t.Errorf("in %s, play by ear and the difficulty are %s, want %s", folder, got, want)
		}
	}

	t.Run("is the school's, in Spanish", func(t *testing.T) {
		page := visit(t, "school/index.html", chrome.Phone(360, 740))
		expectTrue(t, page, `document.documentElement.lang === "es" && document.title === "Boxeo del Colegio Miramar"`)
		expectTrue(t, page, `[...document.querySelectorAll(".card")].map((card) => card.dataset.game).join() ===
			"first-lesson,slip-city,focus-mitts,speed-bag,combo-caller,neon-boxer"`)
		expectTrue(t, page, background+` === "rgb(11, 37, 69)" && document.documentElement.scrollWidth <= 360`)
		expectAccessible(t, page, "the school's lobby")
		expectChoices(t, page, "school/", "true,easy")
		expectAccessible(t, page, "the school's game")
		expectTrue(t, page, `document.querySelector("#start").textContent !== "Start"`)
		page.Run(`addEventListener("click", (event) => event.preventDefault()); document.querySelector(".own-links a").click()`)
		expectTrue(t, page, `document.querySelector(".own-links a").href === "https://example.com/"`)
		expectNoErrors(t, page)
	})

	t.Run("keeps its records apart", func(t *testing.T) {
		const record = `{"version":1,"games":{"neon-boxer":{"bestScore":987}}}`
		page := visit(t, "school/index.html", chrome.Stored(scoresKey, record),
			chrome.Stored(settingsKey, `{"version":1,"difficulty":"expert"}`))
		expectTrue(t, page, `!document.body.textContent.includes("987")`)
		expectChoices(t, page, "school/", "true,easy")
		page.Click(`[name=difficulty][value=hard]`)
		expectTrue(t, page, `JSON.parse(localStorage["miramar/`+settingsKey+`"]).difficulty === "hard"`)

		other := page.OpenTab(root+"school/index.html", chrome.Script(noWorker))
		other.Run(`localStorage["miramar/` + scoresKey + `"] = '` + strings.Replace(record, "987", "654", 1) + `'`)
		page.WaitFor(`document.querySelector("#records").textContent.includes("654")`)
		other.Reload()
		expectTrue(t, other, `document.querySelector("[data-game=neon-boxer]").textContent.includes("654")`)
		expectChoices(t, other, "usual/", "false,expert")
	})

	t.Run("gives way to a player's choice, and leaves a neighbour alone", func(t *testing.T) {
		page := visit(t, "sharing/index.html", chrome.Stored(settingsKey, `{"version":1,"highContrast":true}`))
		expectTrue(t, page, background+` === "rgb(0, 0, 0)"`)
		expectChoices(t, page, "sharing/", "true,easy")
		page.Click(`[name=difficulty][value=medium]`)
		expectChoices(t, page, "usual/", "false,medium")
		expectChoices(t, page, "sharing/", "true,medium")
		page.Click("#by-ear")
		expectChoices(t, page, "sharing/", "false,medium")
	})

	t.Run("can start with any setting", func(t *testing.T) {
		const listen = `window.said = []; speechSynthesis.speak = (utterance) => said.push(utterance.text + utterance.rate);`
		page := visit(t, "every/index.html", chrome.Script(listen))
		page.WaitFor(`said[0]?.startsWith("Boxeo del Colegio Miramar") && said[0].endsWith("2") && ` + background + ` === "rgb(0, 0, 0)"`)

		// Only what has no key in the file is as it would be elsewhere.
		const controls = `[...document.querySelectorAll(".setting :is(input:not([type=radio]), :checked)[name]")]
			.map((input) => input.name + "=" + (input.type === "checkbox" ? input.checked : input.value))`
		page.Go(root + "usual/settings.html")
		page.WaitState("ready")
		usual := chrome.Eval[[]string](page, controls)
		page.Go(root + "every/settings.html")
		page.WaitState("ready")
		same := ""
		for i, control := range chrome.Eval[[]string](page, controls) {
			if control == usual[i] {
				same += control
			}
		}
		if same != "audioDelay=0" {
			t.Errorf("of %q, these have not changed: %s", usual, same)
		}
	})
}

// startingWithEverySetting returns the attribute of a site whose file changes them all.
func startingWithEverySetting(l *learner) string {
	folder := l.t.TempDir()
	text := bytes.ReplaceAll([]byte(`[settings] play_by_ear=true fewer_guide_sounds=true self_voicing=true speech_rate=200
		terse_speech=true waiting_mode=true game_speed=25 cue_volume=5 effects_volume=0 crowd_volume=100 mono=true
		captions=true high_contrast=true screen_shake=false flashes=false on_screen_buttons="on" rumble=false`),
		[]byte(" "), []byte("\n"))
	l.must(os.WriteFile(filepath.Join(folder, config.Name), text, 0o644))
	site, err := config.Load(folder, config.Choices{})
	l.must(err)
	settings, err := json.Marshal(site.Settings)
	l.must(err)
	return ` data-starting="` + html.EscapeString(string(settings)) + `"`
}
