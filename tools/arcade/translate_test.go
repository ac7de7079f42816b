package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// It fails once a sentence is added, changed or dropped. Run "arcade translate", and see to what that counts.
func TestTheShippedCataloguesAreCompleteAndCurrent(t *testing.T) {
	expectRun(t, 0, "pt-br.po", "translate", "-check")
}

const wordsOfEveryKind = `package lighthouse

import (
	"cmp"
	"errors"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

type keeper struct {
	id, line string
	shout    func(int) string
}

type speaker interface{ words() (string, bool) }

func (keeper) words() (string, bool) { return "By an interface", true }

const long = "Written in " + "two parts"

var gull = review.Fault{Name: "stolen chip", Tip: "A gull got one #."}

func Speak(run *engine.Run, s speaker) {
	keepers := []keeper{{id: "not-said", line: "By a field", shout: func(int) string { return "By a hook" }}}
	for _, k := range keepers {
		run.Say(cmp.Or(k.line, k.shout(1), map[string]string{"not-a-word": "By a map"}[k.id], long))
	}
	words, _ := s.words()
	run.Say(text.Join(words, errors.New("by an error").Error(), text.Verbatim("Never translated")))
	run.Say(text.Count(2, "{$count} ship", "{$count} ships"))
	run.Say("{@of a lamp}Light")
	run.Say("Paused")
}
`

func TestAModulesOwnWordsAreFoundAndTranslated(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mine")
	expectRun(t, 0, "Made", "init", dir, "-module", "example.com/mine")
	t.Chdir(dir)
	expectRun(t, 0, "Wrote", "new", "lighthouse", "-kit", "none")
	write(t, "games/lighthouse/words.go", wordsOfEveryKind)
	expectRun(t, 0, "static/languages/fr.po: 0 translated", "translate", "-new", "FR")

	files := readAll(t, os.DirFS("static/languages"))
	spanish := files["es.po"]
	for _, found := range []string{
		"Lighthouse", "By an interface", "Written in two parts", "By a field", "By a hook", "By a map", "by an error",
		"{$count} stolen chip\"\nmsgid_plural \"{$count} stolen chips", "A gull got one {$times}.",
		"{$count} ship\"\nmsgid_plural \"{$count} ships", "of a lamp\"\nmsgid \"Light",
	} {
		if !strings.Contains(spanish, `"`+found+`"`) {
			t.Errorf("the catalogue lacks %s", found)
		}
	}
	for _, unwanted := range []string{"not-said", "not-a-word", "Never translated", `"Paused"`} {
		if strings.Contains(spanish, unwanted) {
			t.Errorf("the catalogue has %s", unwanted)
		}
	}
	if !strings.Contains(files["fr.po"], `"Paused"`) {
		t.Error("a new language is not given the arcade's own sentences")
	}

	const title = "msgid \"Lighthouse\"\nmsgstr "
	write(t, "static/languages/es.po", strings.Replace(spanish, title+`""`, title+`"El faro"`, 1))
	expectRun(t, 1, "\"By a hook\"", "translate", "-check")
	expectRun(t, 0, "Wrote", "build", "-compress=false", "-shrink=false", "-offline=false", "-languages", "es,fr")
	site := readAll(t, os.DirFS("dist"))
	const page = "games/lighthouse/index.html"
	if !strings.Contains(site[page], ">El faro<") || strings.Contains(site[page], ">How to play<") ||
		!strings.Contains(site["fr/"+page], ">How to play<") {
		t.Errorf("the pages are\n%s\n%s", site[page], site["fr/"+page])
	}

	write(t, "static/languages/fr.po", "msgid \"Paused\"\nmsgstr \"En pause")
	expectRun(t, 1, "static/languages/fr.po:2: ", "build")
	expectRun(t, 1, "static/languages/fr.po:2: ", "translate")
}

func TestABadLanguageIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, 1, `"french" is not the code of a language`, "translate", "-new", "french")
	expectRun(t, 1, "needs no catalogue", "translate", "-new", "en")
	expectRun(t, 1, "-check writes nothing", "translate", "-check", "-prune")
	expectRun(t, 1, "no catalogue for the language de, only for en, es, pt-br", "build", "-languages", "es,de")
}
