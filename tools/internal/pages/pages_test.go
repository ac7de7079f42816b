package pages

import (
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

// inputFor uses the real templates and assets' names.
func inputFor(t *testing.T, games ...engine.Definition) Input {
	t.Helper()
	in := Input{Templates: os.DirFS("../../../static/templates"), Games: games, Assets: map[string]string{}}
	entries, err := os.ReadDir("../../../static/assets")
	if err != nil {
		t.Fatal(err)
	}
	names := []string{"wasm_exec.js", "arcade.wasm"}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	for _, def := range games {
		names = append(names, def.Name+".svg")
	}
	for _, name := range names {
		in.Assets[name] = "assets/" + name
	}
	return in
}

func render(t *testing.T, games ...engine.Definition) map[string][]byte {
	t.Helper()
	files, err := Render(inputFor(t, games...))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAGamesWordsStayText(t *testing.T) {
	const hostile = `<img src=x style="a">`
	files := render(t, engine.Definition{
		Name: "a", Title: hostile, Pitch: hostile, Instructions: []string{hostile + " {jab} {nothing} {"},
		Cues: []engine.CueSpec{{Cue: "c", Caption: hostile, Meaning: hostile}},
	})
	inline := regexp.MustCompile(`<img src=x|<style| style="|<script>| on[a-z]+="|ZgotmplZ`)
	for path, contents := range files {
		if found := inline.Find(contents); found != nil {
			t.Errorf("%s has %s", path, found)
		}
	}
	if want := `<kbd translate="no" data-key="jab">J</kbd> {nothing} {</li>`; !strings.Contains(string(files["games/a/index.html"]), want) {
		t.Errorf("the instructions lack %s", want)
	}
}

func TestAMissingAssetIsNamed(t *testing.T) {
	in := inputFor(t, engine.Definition{Name: "a"})
	delete(in.Assets, "a.svg")
	if _, err := Render(in); err == nil || !strings.Contains(err.Error(), "a.svg") {
		t.Errorf("error = %v", err)
	}
}

func TestTheLobbyShelvesEveryGameAndPointsToTheLesson(t *testing.T) {
	var games []engine.Definition
	for i := range 29 {
		games = append(games, engine.Definition{Name: "game-" + strconv.Itoa(i), Kit: []string{"duel", "rhythm", "", "unheard-of"}[i%4]})
	}
	if strings.Contains(string(render(t, games...)["index.html"]), "New here?") {
		t.Error("the lobby points to a lesson that is not in the build")
	}
	lobby := string(render(t, append(games, engine.Definition{Name: tutorial, Kit: "duel"})...)["index.html"])
	cards, shelves := strings.Count(lobby, `class="card"`), strings.Count(lobby, `class="shelf"`)
	if cards != 30 || shelves != 3 || !strings.Contains(lobby, "New here?") {
		t.Errorf("%d cards on %d shelves, want 30 on 3 and a pointer to the lesson", cards, shelves)
	}
}

func TestOnlyCommonCuesAreTaughtAtTheTopLevel(t *testing.T) {
	common, rare := engine.CueSpec{Cue: "common"}, engine.CueSpec{Cue: "rare"}
	files := render(t,
		engine.Definition{Name: "a", Cues: []engine.CueSpec{common, rare}},
		engine.Definition{Name: "b", Cues: []engine.CueSpec{common}},
		engine.Definition{Name: "c"},
	)
	count := func(path, cue string) int { return strings.Count(string(files[path]), `data-cue="`+cue+`"`) }
	got := []int{count("sounds.html", "common"), count("sounds.html", "rare"), count("games/a/sounds.html", "rare")}
	if !reflect.DeepEqual(got, []int{1, 0, 1}) {
		t.Errorf("buttons for common, rare, and rare on its game's page = %v", got)
	}
}

func TestReadoutsAreStyledByName(t *testing.T) {
	for want, field := range map[string]engine.Field{
		"bar health": {Name: "player-health", Bar: true},
		"bar meter":  {Name: "opponent-meter", Bar: true},
		"bar gauge":  {Name: "fuse", Bar: true},
		"name":       {Name: "opponent-name"},
		"clock":      {Name: "clock"},
		"text":       {Name: "opponent-score"},
	} {
		if got := readoutKind(field); got != want {
			t.Errorf("%s is styled %q, want %q", field.Name, got, want)
		}
	}
}

func TestBothThumbsGetButtons(t *testing.T) {
	jab, cross, slip := engine.Control{Action: engine.Jab}, engine.Control{Action: engine.Cross}, engine.Control{Action: engine.Slip}
	for _, test := range []struct{ controls, left []engine.Control }{
		{controls: []engine.Control{jab, cross, slip}, left: []engine.Control{slip}},
		{controls: []engine.Control{jab, cross}, left: []engine.Control{jab}},
	} {
		thumbs := game{Definition: engine.Definition{Controls: test.controls}}.Thumbs()
		if !reflect.DeepEqual(thumbs[0].Controls, test.left) || len(thumbs[1].Controls) != len(test.controls)-1 {
			t.Errorf("%v were split as %v", test.controls, thumbs)
		}
	}
}
