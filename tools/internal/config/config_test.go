package config

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const repository = "../../../"

// load reads a file in a folder that has some pictures, good and bad.
func load(t *testing.T, text string) (Site, error) {
	t.Helper()
	var small, wide, moving bytes.Buffer
	_ = png.Encode(&small, image.NewGray(image.Rect(0, 0, 8, 8))) // a buffer takes anything
	_ = png.Encode(&wide, image.NewGray(image.Rect(0, 0, 5000, 1)))
	_ = gif.Encode(&moving, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	folder := t.TempDir()
	for name, data := range map[string]string{
		Name: text, "logo.png": small.String(), "wide.png": wide.String(), "moving.gif": moving.String(),
		"cut.png": small.String()[:50], "heavy.png": strings.Repeat(" ", mostLogoBytes+1), "page.svg": "<html></html>",
		"crest.svg": `<?xml version="1.0" encoding="iso-8859-1"?><svg xmlns="http://www.w3.org/2000/svg"/>`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Load(folder, Choices{
		Games: []string{"neon-boxer", "first-lesson", "slip-city"}, Languages: []string{"en", "es", "pt-br"},
	})
}

func mustLoad(t *testing.T, text string) Site {
	t.Helper()
	site, err := load(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(repository + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const school = `title = "“Ñu” <b>{jab}"
tagline = { pt_BR = "Olá", es = "Hola" }
games = ["slip-city", "neon-boxer"]
default_language = "ES"
base_url = "https://example.com/a"
sources = false
store = "school"

[settings]
tap_to_step = false
play_by_ear = true
screen_shake = true
flashes = false
game_speed = 75

[[links]]
label = "Mail"
url = "mailto:a@example.com"
`

func TestAFileIsReadHoweverAnEditorSavesIt(t *testing.T) {
	want := Site{
		Title: Words{"": "“Ñu” <b>{jab}"}, Tagline: Words{"": "Olá", "pt-br": "Olá", "es": "Hola"},
		Games: []string{"slip-city", "neon-boxer"}, Languages: []string{"es", "en", "pt-br"},
		BaseURL: "https://example.com/a/", NoSources: true, Store: "school",
		Settings: map[string]any{"guideCues": true, "stickyGuard": true, "noFlash": true, "speed": int64(75)},
		Links:    []Link{{Label: Words{"": "Mail"}, URL: "mailto:a@example.com"}},
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(school)
	for how, text := range map[string]string{
		"plainly": school, "with a mark": "\ufeff" + school, "in UTF-16": wide,
		"with CRLF": strings.ReplaceAll(school, "\n", "\r\n"),
	} {
		if got := mustLoad(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("saved %s, it gives\n%+v, want\n%+v", how, got, want)
		}
	}
}

func TestAMistakeGetsItsLineAndItsCause(t *testing.T) {
	const alt = "\nlogo_alt = 'A crest'"
	for text, want := range map[string]string{
		"\ntitel = 'a'":                             `:2: there is no key "titel"; did you mean "title"?`,
		"[colors]\ntext = 'red'":                    `:1: there is no key "colors"; did you mean "colours"?`,
		"name = 'a'":                                `:1: there is no key "name"; did you mean "title"?`,
		"title = 'a'\rstore = 'a'":                  `:1: its lines end in CR alone`,
		"zzz = 1":                                   `:1: there is no key "zzz"; there are: title, tagline`,
		"[settings]\nplayByEar = true":              `:2: there is no key "playByEar"; did you mean "play_by_ear"?`,
		"[settings]\n\ntitle = 'a'":                 `:3: title belongs at the top of the file`,
		"[tagline]\nes = 'a'\ngames = []":           `:3: games belongs at the top of the file`,
		"difficulty = 'easy'":                       `:1: difficulty belongs under [settings]`,
		"games = [\n'slip-city',\n'Neon Boxer']":    `:3: there is no game "Neon Boxer"; did you mean "neon-boxer"?`,
		"games = ['slip-city',\n'slip-city']":       `:2: games lists slip-city twice`,
		"games = []":                                `:1: games needs at least one`,
		"games = 'slip-city'":                       `:1: games needs a list`,
		"languages = ['pt']":                        `:1: there is no language "pt"; did you mean "pt-br"?`,
		"languages = ['Spanish']":                   `:1: there is no language "Spanish"; there are: en, es, pt-br`,
		"title.es-MX = 'a'":                         `:1: there is no language "es-MX"; did you mean "es"?`,
		"languages = ['en']\ndefault_language='es'": `:2: the default language, es, must be among`,
		"settings = { difficulty = 'esay' }":        `:1: there is no difficulty "esay"; did you mean "easy"?`,
		"settings.captions = 'yes'":                 `:1: captions needs true or false, with no quotes, not the text "yes"`,
		"settings.game_speed = 10":                  `:1: game_speed needs a whole number from 25 to 100`,
		"settings.game_speed = 0.5":                 `:1: game_speed needs a whole number from 25 to 100`,
		"colours.accent = 'ornage'":                 `not "ornage"; did you mean "orange"?`,
		"colours.accent = 'ff9f1c'":                 `did you mean "#ff9f1c"?`,
		"[colours]\n\ntext = '#777'":                `:3: text (#777777) on background (#0d0818) has a contrast of 4.40:1`,
		"[colours]\nborder = '#333'":                `:2: border (#333333) on background (#0d0818) has a contrast of 1.56:1, and WCAG asks for 3:1`,
		"[colours]\nbackground = '#334455'":         `:2: `,
		"[colours]\nbackground = 'white'":           `:2: background must be dark`,
		"title = ' '":                               `:1: title is empty`,
		`title = "a\u0001"`:                         `:1: title has a character that cannot be shown`,
		"title = '" + strings.Repeat("ñ", 61) + "'": `:1: title has 61 characters`,
		"base_url = 'example.com'":                  `:1: base_url needs a whole http or https address`,
		"store = 'a:b'":                             `:1: store needs a name`,
		"[links]\nlabel = 'a'":                      `:1: links needs two brackets`,
		"[[links]]\nlabel='a'\nurl='mailto:a@b'\n\n[[links]]\nlabel='a'":                      `:5: each link needs a label and a url`,
		"[[links]]\nlabel='a'\nurl='mailto:a@b'\n[[links]]\nlabel='a'\nurl='javascript:go()'": `:6: url must begin with`,
		"logo = 'logo.png'":                    `:1: a logo needs logo_alt`,
		"logo = 'Logo.PNG.png'" + alt:          `:1: the logo "Logo.PNG.png" is not there; did you mean "logo.png"?`,
		"logo = '../logo.png'" + alt:           `must be a file beside arcade.toml`,
		"logo = 'moving.gif'" + alt:            `is not a PNG, JPEG or SVG picture`,
		"logo = 'page.svg'" + alt:              `is not a PNG, JPEG or SVG picture`,
		"logo = 'cut.png'" + alt:               `is damaged`,
		"logo = 'wide.png'" + alt:              `is 5000 by 1 pixels`,
		"logo = 'heavy.png'" + alt:             `has 201 KB, and may have 200`,
		"\ntitle = “Club”":                     `:2: unexpected character at start of value. Text goes between straight quotes`,
		"title = «Club»":                       `straight quotes`,
		"title = \"Club”\nsources = true":      `straight quotes`,
		"[colours]\ntext = #ffffff":            `Text and colours go between quotes`,
		`logo = "pictures\logo.png"`:           `Write / in a path`,
		"\ntitle = 'Pe\xf1a'":                  `:2: this is not UTF-8 text`,
		"title = 'a'\n\ntitle = 'b'":           `:3: `,
		"title = 'a'\ngames = ['slip-city',\n": `arcade.toml:`,
	} {
		if _, err := load(t, text); err == nil || !strings.HasPrefix(err.Error(), Name+":") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", text, err, want)
		}
	}
}

func TestEveryMistakeIsListedOnceInOrder(t *testing.T) {
	_, err := load(t, "sources = 1\ntitel = 'a'\n[colours]\nbackground = '#0b2545'\naccent = '#c1121f'")
	lines := strings.Split(err.Error(), "\n")
	if len(lines) != 3 || !strings.HasPrefix(lines[0], Name+":1:") || !strings.HasPrefix(lines[1], Name+":2:") {
		t.Fatal(err)
	}
	if _, cause, _ := strings.Cut(lines[2], ":5:"); !strings.Contains(readFile(t, "docs/your-arcade.md"), ":8:"+cause+"\n") {
		t.Errorf("the docs show a different refusal from %s", lines[2])
	}
}

func TestALogoIsKnownByWhatItHolds(t *testing.T) {
	drawn, pixels := mustLoad(t, "logo = 'crest.svg'\nlogo_alt = 'a'"), mustLoad(t, `logo = '.\logo.png'`+"\nlogo_alt = 'a'")
	if drawn.Logo.Extension != ".svg" || drawn.Logo.Image != nil || pixels.Logo.Extension != ".png" || pixels.Logo.Image == nil {
		t.Errorf("the logos are %+v and %+v", drawn.Logo, pixels.Logo)
	}
}

func TestTheStarterSetsNothingAndEachOfItsLinesWorks(t *testing.T) {
	text, err := Starter([]string{"neon-boxer"}, nil)
	if site := mustLoad(t, string(text)); err != nil || !reflect.DeepEqual(site, Site{}) {
		t.Errorf("it sets %+v (error: %v)", site, err)
	}
	uncommented := regexp.MustCompile(`(?m)^#(\S)`).ReplaceAllString(string(text), "$1")
	if site := mustLoad(t, uncommented); site.Title == nil || len(site.Links) != 1 || site.Colours == nil {
		t.Errorf("uncommented, it sets %+v", site)
	}
	docs := readFile(t, "docs/your-arcade.md")
	for _, key := range slices.Concat(topKeys(), colourKeys(), settingKeys(), linkKeys()) {
		if !regexp.MustCompile(`(?m)^\[*`+key+`\b`).MatchString(uncommented) || !regexp.MustCompile("[`\\[\n]"+key+"[`\\] ]").MatchString(docs) {
			t.Errorf("the starter or the docs lack %s", key)
		}
	}
	text, _ = Starter(nil, []string{"slip-city", "neon-boxer"})
	if games := mustLoad(t, string(text)).Games; !slices.Equal(games, []string{"slip-city", "neon-boxer"}) {
		t.Errorf("it chooses %q", games)
	}
}

func TestTheUsualColoursAreTheStylesheetsAndPass(t *testing.T) {
	theme := string(mustLoad(t, "colours.text = '#f7f2ff'").Colours.Stylesheet())
	usual := readFile(t, "static/assets/arcade.css")
	declarations := regexp.MustCompile(`--[\w-]+: .*;`).FindAllString(theme, -1)
	for _, declaration := range declarations[:len(declarations)-2] { // the last two are the listings'
		if !strings.Contains(usual, declaration) {
			t.Errorf("arcade.css does not have %s", declaration)
		}
	}
}

// A copy of a colour in a rule would stay behind when an owner changes it.
func TestNoStyleRepeatsAColourThatAnOwnerCanChange(t *testing.T) {
	names, _ := filepath.Glob(repository + "static/*/*.css")
	for _, name := range names {
		for line := range strings.Lines(readFile(t, strings.TrimPrefix(name, repository))) {
			for _, r := range roles() {
				if strings.Contains(line, r.usual) && !strings.Contains(line, "--"+r.property+":") && !strings.HasPrefix(line, ".too-old") {
					t.Errorf("%s should use var(--%s) in %s", name, r.property, line)
				}
			}
		}
	}
	if len(names) == 0 {
		t.Error("found no styles")
	}
}

func FuzzAnyFileIsReadOrRefused(f *testing.F) {
	f.Add(school)
	f.Add("links = [{label = {es = 'a'}, url = 1}, [], 2]\n[[games]]\n[games.a]\n[colours.text]")
	f.Fuzz(func(t *testing.T, text string) {
		top, err := parse([]byte(text))
		if err == nil {
			read(top, t.TempDir(), Choices{Games: []string{"slip-city"}, Languages: []string{"en", "es"}})
			err = top.file.err()
		}
		if err != nil && (!strings.HasPrefix(err.Error(), Name+":") || strings.HasPrefix(err.Error(), Name+":0")) {
			t.Errorf("a refusal with no place: %v", err)
		}
	})
}
