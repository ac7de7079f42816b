package reading

import (
	"strings"
	"testing"
)

const ringSource = `// Package ring is a test. It has two sentences.
package ring

import "strings"

// Bell is rung by [Bell.Ring], not by [nothing].
type Bell struct {
	Rung int
}

func (b *Bell) Ring() { b.Rung++ }

func New(name string) *Bell { return &Bell{Rung: strings.Count(name, "a")} }
`

const gameSource = "package game\r\n" + `
import "example.test/arcade/ring"

func Ring() {}

func play() {
	bell := ring.New(` + "`<b>\r\n&`" + `)
	bell.Ring()
	New := bell.Rung /* é */ + 0x1f
	_ = New
}
`

func libraryOf(t *testing.T, texts map[string]string) *library {
	t.Helper()
	var sources []Source
	for name, text := range texts {
		sources = append(sources, Source{Name: name, Address: "src/" + name, Text: text})
	}
	lib, err := newLibrary("example.test/arcade", sources)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestHighlightingColoursAndLinksByMeaning(t *testing.T) {
	lib := libraryOf(t, map[string]string{"ring/bell.go": ringSource, "game/game.go": gameSource})
	for _, test := range []struct {
		file string
		line int
		want string
	}{
		{"game/game.go", 1, `<span class="key">package</span> game`},
		{"game/game.go", 3, `<span class="key">import</span> ` +
			`<a class="text" href="../ring/bell.go.html">&#34;example.test/arcade/ring&#34;</a>`},
		{"game/game.go", 5, `<span class="key">func</span> <span class="func">Ring</span>() {}`},
		{"game/game.go", 8, `bell := ring.<a class="func" href="../ring/bell.go.html#L13">New</a>(` +
			`<span class="text">` + "`&lt;b&gt;</span>"},
		{"game/game.go", 9, `<span class="text">&amp;` + "`</span>)"},
		{"game/game.go", 10, `bell.<a class="func" href="../ring/bell.go.html#L11">Ring</a>()`},
		{"game/game.go", 11, `New := bell.<a href="../ring/bell.go.html#L8">Rung</a> ` +
			`<span class="note">/* é */</span> + <span class="num">0x1f</span>`},
		{"game/game.go", 12, `_ = New`},
		{"ring/bell.go", 6, `<span class="note">// Bell is rung by [</span>` +
			`<a class="note" href="#L11">Bell.Ring</a><span class="note">], not by [nothing].</span>`},
	} {
		var html strings.Builder
		f := lib.files[test.file]
		f.lines[test.line-1].write(&html, page{Path: f.Page()})
		if got := strings.TrimSpace(html.String()); got != test.want {
			t.Errorf("%s:%d\n got %s\nwant %s", test.file, test.line, got, test.want)
		}
	}
	if got := lib.packages["ring"].Summary; got != "Package ring is a test." {
		t.Errorf("summary = %q", got)
	}
}

func TestASyntaxErrorNamesItsPlace(t *testing.T) {
	_, err := newLibrary("m", []Source{{Name: "a/a.go", Text: "package a\n\nfunc {"}})
	if err == nil || !strings.Contains(err.Error(), "a/a.go:3") {
		t.Errorf("error = %v", err)
	}
}
