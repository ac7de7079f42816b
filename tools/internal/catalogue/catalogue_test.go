package catalogue

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const spanish = `# Model-translated.
msgid ""
msgstr ""
"Language: es\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

# Ask a coach.
#: a.go
msgid "Press {jab}, {$name}."
msgstr "{$name}, pulsa "
"{jab} \"ya\"."

msgctxt "correct"
msgid "Right"
msgstr "Bien"

msgid "One life."
msgid_plural "{$count} lives."
msgstr[0] "{$count} vida."
msgstr[1] "{$count} vidas."

#, fuzzy
msgid "Unsure"
msgstr "Dudoso"

#~ msgid "Old"
#~ msgstr "Viejo"
`

func tree(name, content string) fstest.MapFS {
	return fstest.MapFS{Folder + "/" + name: {Data: []byte(content)}}
}

func expectTranslations(t *testing.T, l *Language, count int, want map[string]string) {
	t.Helper()
	for sentence, translation := range want {
		if got := l.Translate(sentence, count); got != translation {
			t.Errorf("%q for %d is %q, want %q", sentence, count, got, translation)
		}
	}
}

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	for name, content := range map[string]string{
		"clean":                 spanish,
		"on Windows":            "\ufeff" + strings.ReplaceAll(spanish, "\n", "\r\n"),
		"with no blank lines":   strings.ReplaceAll(spanish, "\n\n", "\n"),
		"indented and padded":   strings.ReplaceAll(spanish, "\n", " \n\n\t"),
		"with no last line end": strings.Split(spanish, "\n\n#~")[0],
		"with no header":        spanish[strings.Index(spanish, "# Ask"):],
		"as Weblate has plurals": strings.NewReplacer("nplurals=2; plural=(n != 1)",
			"nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2",
			`msgstr[1] `, `msgstr[1] "{$count} de vidas."`+"\nmsgstr[2] ").Replace(spanish),
	} {
		t.Run(name, func(t *testing.T) {
			l, err := Load("es", tree("es.po", content))
			if err != nil {
				t.Fatal(err)
			}
			expectTranslations(t, l, 1, map[string]string{
				"Press {jab}, {$name}.": `{$name}, pulsa {jab} "ya".`, "{@correct}Right": "Bien", "Right": "Right",
				"One life.": "{$count} vida.", "Unsure": "Unsure", "Old": "Old",
			})
			expectTranslations(t, l, 0, map[string]string{"{$count} lives.": "{$count} vidas."})
		})
	}
}

func TestABrokenFileGetsItsNameLineAndCause(t *testing.T) {
	for _, fault := range []struct{ old, next, want string }{
		{`"Bien"`, `"Bien`, `es.po:15: the text needs a plain "`},
		{`"Bien"`, `"Bien\"`, `es.po:15: the text needs a plain "`},
		{`"Bien"`, `“Bien”`, `es.po:15: the text needs a plain "`},
		{`"Bien"`, `"Muy "bien""`, `es.po:15: the text needs a plain "`},
		{`"Bien"`, "\"\xa1Bien!\"", "es.po:15: this is not UTF-8"},
		{`msgstr "Bien"`, `msgtr "Bien"`, "es.po:15: a line must begin with"},
		{`msgstr "Bien"`, ``, "es.po:17: msgid comes twice"},
		{`msgid "Right"`, ``, "es.po:13: an entry needs a msgid"},
		{`"Unsure"`, `"Press {jab}, {$name}."`, `es.po:23: "Press {jab}, {$name}." has an entry already, at line 9`},
		{`"{$name}, pulsa`, `"{$nombre}, pulsa`, `es.po:9: the translation of "Press {jab}, {$name}." lacks the slot {$name}`},
		{`"Bien"`, `"Bien {hook}"`, "es.po:13: the translation of \"Right\" has the slot {hook}"},
		{`{$count} vidas`, `{$count vidas`, "es.po:17: the translation of \"One life.\" has a brace without"},
		{`(n != 1)`, `(n !! 1)`, "es.po:2: Plural-Forms is wrong"},
		{`(n != 1)`, `n`, "es.po:2: Plural-Forms is wrong: it gives"},
		{"Model", strings.Repeat("x", largestFile), "es.po: it is over 10 MB"},
	} {
		_, err := Load("es", tree("es.po", strings.Replace(spanish, fault.old, fault.next, 1)))
		if err == nil || !strings.Contains(err.Error(), Folder+"/"+fault.want) {
			t.Errorf("with %.30s: %v, want %s", fault.next, err, fault.want)
		}
	}
}

func FuzzAFileIsReadOrRefused(f *testing.F) {
	f.Add(spanish)
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := Load("es", tree("es.po", content)); err != nil && !strings.HasPrefix(err.Error(), Folder+"/es.po:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

func TestALanguageWithMoreFormsGetsThemAll(t *testing.T) {
	const lives = "{$count} lives."
	file := New("pl")
	file.Update([]Sentence{{English: "One life.", Plural: lives}}, &Language{}, false)
	text, _ := file.Text()
	polish := strings.NewReplacer(`[0] ""`, `[0] "życie"`, `[1] ""`, `[1] "życia"`, `[2] ""`, `[2] "żyć"`).Replace(string(text))
	l, err := Load("pl", tree("pl.po", polish))
	if err != nil {
		t.Fatal(err)
	}
	for count, want := range map[int]string{1: "życie", 3: "życia", 22: "życia", 5: "żyć", 12: "żyć", 0: "żyć"} {
		expectTranslations(t, l, count, map[string]string{lives: want})
	}
	if !slices.Equal(l.plurals.examples, []int{1, 2, 5}) {
		t.Errorf("the browser is told of %v", l.plurals.examples)
	}
}

func TestASitesOwnCatalogueStandsOverTheArcades(t *testing.T) {
	own := tree("ES.po", "msgctxt \"correct\"\nmsgid \"Right\"\nmsgstr \"Olé\"\n\nmsgid \"One life.\"\nmsgstr \"\"")
	own[Folder+"/fr_CA.po"], own[Folder+"/._es.po"] = &fstest.MapFile{}, &fstest.MapFile{}
	l, err := Load("es", tree("es.po", spanish), own)
	if err != nil {
		t.Fatal(err)
	}
	expectTranslations(t, l, 1, map[string]string{"{@correct}Right": "Olé", "One life.": "{$count} vida."})
	if codes, err := Codes(tree("es.po", spanish), own); err != nil || !slices.Equal(codes, []string{"en", "es", "fr-ca"}) {
		t.Errorf("the languages are %q: %v", codes, err)
	}
	if _, err := Codes(tree("spanish.po", spanish)); err == nil || !strings.Contains(err.Error(), "named after its language") {
		t.Errorf("a misnamed file gave %v", err)
	}
}

func TestAnUpdateLosesNothingUnlessItPrunes(t *testing.T) {
	sentences := []Sentence{
		{English: "New", Files: []string{"b.go"}, Field: "Callout"},
		{English: "Press {jab}, {$name}.", Files: []string{"c.go"}},
		{English: "One life.", Plural: "{$count} lives left.", Files: []string{"c.go"}},
		{English: "Unsure", Files: []string{"c.go"}},
		{English: "Inherited", Files: []string{"c.go"}},
	}
	under := &Language{sentences: map[string][]string{"Inherited": {"Heredado"}}}
	update := func(content string, prune bool) (string, Standing) {
		file, err := Open(tree("es.po", content), "es")
		if err != nil {
			t.Fatal(err)
		}
		standing := file.Update(sentences, under, prune)
		text, _ := file.Text()
		return string(text), standing
	}

	text, standing := update(spanish, false)
	if standing.Translated != 1 || !slices.Equal(standing.Missing, []string{"New", "One life.", "Unsure"}) ||
		!slices.Equal(standing.Stale, []string{"Right"}) {
		t.Errorf("the standing is %+v", standing)
	}
	for _, kept := range []string{
		"# Model-translated.", "plural=(n != 1)", "#. Callout\n#: b.go\nmsgid \"New\"", "# Ask a coach.\n#: c.go",
		"#, fuzzy\nmsgid \"One life.\"", "vidas", "Dudoso", "Bien", `#~ msgstr "Viejo"`,
	} {
		if !strings.Contains(text, kept) {
			t.Errorf("it has lost %q:\n%s", kept, text)
		}
	}
	if again, _ := update(text, false); again != text || strings.Contains(text, "Inherited") {
		t.Errorf("a second update made\n%s\nof\n%s", again, text)
	}
	if pruned, standing := update(text, true); strings.Contains(pruned, "Bien") || standing.Stale != nil {
		t.Errorf("pruning left\n%s", pruned)
	}
}
