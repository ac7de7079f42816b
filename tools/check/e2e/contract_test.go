package e2e

import (
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func builtFile(t *testing.T, path string) []byte {
	t.Helper()
	contents, err := os.ReadFile(filepath.Join(siteDir, filepath.FromSlash(path)))
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func TestGamesJSONListsEveryGame(t *testing.T) {
	t.Parallel()
	var listed []map[string]string
	if err := json.Unmarshal(builtFile(t, "games.json"), &listed); err != nil || len(listed) != len(games.All()) {
		t.Fatalf("%d games listed, error %v", len(listed), err)
	}
	for i, def := range games.All() {
		if got := listed[i]; len(got) != 3 || got["name"] != def.Name || got["title"] != def.Title || got["kit"] != def.Kit {
			t.Errorf("%s is listed as %v", def.Name, got)
		}
	}
}

func TestEveryLinkIsRelativeAndNamesAFile(t *testing.T) {
	t.Parallel()
	paths := []string{"index.html", "settings.html", "sounds.html"}
	for _, def := range games.All() {
		paths = append(paths, "games/"+def.Name+"/index.html", "games/"+def.Name+"/sounds.html")
	}
	reference := regexp.MustCompile(` (?:href|src|data-wasm)="([^"]*)"`)
	for _, path := range paths {
		links := reference.FindAllSubmatch(builtFile(t, path), -1)
		if len(links) == 0 {
			t.Errorf("%s has no links", path)
		}
		for _, match := range links {
			link := html.UnescapeString(string(match[1]))
			if strings.HasPrefix(link, "data:") {
				continue
			}
			file, _, _ := strings.Cut(link, "?")
			info, err := os.Stat(filepath.Join(siteDir, filepath.Dir(path), file))
			if err != nil || info.IsDir() || strings.HasPrefix(link, "/") {
				t.Errorf("%s links to %q", path, link)
			}
		}
	}
}

func TestTheAddressChoosesDifficultyAndABadValueIsNoted(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship+"?difficulty=hard&seed=many", chrome.ManualClock())
	page.Advance(50, 50)
	expectTrue(t, page, `document.querySelector("[name=difficulty]:checked").value === "hard"`)
	expectShown(t, page, "#address-notice", "seed")
	expectShown(t, page, "#announcer", "seed")
	expectTrue(t, page, `document.querySelectorAll("#arcade canvas").length === 1`)
	for field, want := range map[string]string{"score": "0", "combo": "0", "player-health": "100", "opponent-health": "100"} {
		if got := page.HUD(field); got != want {
			t.Errorf("%s reads %q, want %q", field, got, want)
		}
	}
	page.Click("[name=difficulty][value=easy]")
	pressAndStep(page, "Enter")
	expectTrue(t, page, `arcade.dataset.state === "countdown"`)
}

func TestInstructionsAreReadableWithScriptsOff(t *testing.T) {
	t.Parallel()
	page := open(t, flagship, chrome.NoScripts())
	expectShown(t, page, "#instructions [data-key=jab]", "J")
	expectShown(t, page, "#by-ear-lines", "repeats the last message")
	expectShown(t, page, "#intro .controls", "Uppercut")
	expectShown(t, page, "noscript p", "scripts are switched off")
	expectTrue(t, page, `!/[{}]/.test(document.body.innerText) && !document.querySelector("#start").checkVisibility()`)
}

func TestEverySoundHasAButtonThatPlaysIt(t *testing.T) {
	t.Parallel()
	const countVoices = `window.voices = 0;
		for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
			const start = kind.prototype.start;
			kind.prototype.start = function (...args) { voices++; return start.apply(this, args); };
		}`
	def := games.All()[0]
	page := openReady(t, "games/"+def.Name+"/sounds.html", chrome.Script(countVoices))
	page.Run(`document.querySelectorAll("details").forEach((group) => { group.open = true; })`)
	for _, spec := range def.AllCues() {
		expectShown(t, page, `button:enabled[data-cue="`+string(spec.Cue)+`"]`, new(text.Door).Say(spec.Caption))
	}
	for _, button := range []string{`[data-pan="-100"]`, "[data-cue=victory]"} {
		page.Run("voices = 0")
		page.Click(button)
		page.WaitFor("voices > 0")
	}
	expectNoErrors(t, page)
}
