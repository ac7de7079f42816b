package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func TestInitWithNoModuleWritesOnlyTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "notes.txt", "mine")
	expectRun(t, 0, "Wrote arcade.toml.", "init", ".")
	expectRun(t, 0, "Wrote", "init", "a/club", "-games", "haymaker")
	files := readAll(t, os.DirFS("."))
	if len(files) != 3 || !strings.Contains(files["a/club/arcade.toml"], "\ngames = [\"haymaker\"]\n") {
		t.Errorf("the folder holds %q", files)
	}
	write(t, "arcade.toml", "\ngames = ['haymakr']")
	expectRun(t, 1, "arcade.toml is there already", "init", ".")
	expectRun(t, 1, `arcade.toml:2: there is no game "haymakr"; did you mean "haymaker"?`, "build")
	if err := os.Rename("arcade.toml", "arcade.toml.txt"); err != nil {
		t.Fatal(err)
	}
	expectRun(t, 1, "must be named arcade.toml", "build")
}

func TestTheFileShapesASiteAndFlagsOverrideIt(t *testing.T) {
	t.Chdir(t.TempDir())
	var logo bytes.Buffer
	red := color.RGBA{R: 0xff, A: 0xff}
	square := image.NewRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(square, square.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	if err := png.Encode(&logo, square); err != nil {
		t.Fatal(err)
	}
	write(t, "crest.png", logo.String())
	write(t, "arcade.toml", `title = 'Club "A" & <b>'
		tagline = { es = "Hola", en = "Hello" }
		logo = "crest.png"
		logo_alt = "A crest"
		games = ["haymaker", "blackout"]
		languages = ["es", "en"]
		base_url = "https://example.com/club"
		sources = false
		store = "club"
		settings.high_contrast = true
		colours.background = "#012"`)
	build := func(flags ...string) map[string]string {
		expectRun(t, 0, "Wrote", append([]string{"build", "-compress=false", "-shrink=false"}, flags...)...)
		files := readAll(t, os.DirFS("dist"))
		expectLinksToLeadSomewhere(t, files)
		return files
	}
	expect := func(files map[string]string, name string, wants ...string) {
		t.Helper()
		for _, want := range wants {
			if !strings.Contains(files[name], want) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
	}
	const title = "Club &#34;A&#34; &amp; &lt;b&gt;"

	files := build()
	expect(files, "index.html", `<html lang="es"`, "<title>"+title+"</title>", `og:description" content="Hola"`)
	expect(files, "en/games/blackout/index.html", `og:title" content="Blackout – `+title+`"`,
		`og:image" content="https://example.com/club/games/blackout/preview.jpg"`,
		`hreflang="es" href="https://example.com/club/games/blackout/index.html">`)
	if list := files["games.json"]; strings.Index(list, "haymaker") > strings.Index(list, "blackout") {
		t.Errorf("the games are out of order: %s", list)
	}
	if preview, err := jpeg.DecodeConfig(strings.NewReader(files["games/blackout/preview.jpg"])); preview.Width != 1200 {
		t.Errorf("the preview is %+v (error: %v)", preview, err)
	}
	var app map[string]any
	if err := json.Unmarshal([]byte(files["en/manifest.json"]), &app); app["name"] != `Club "A" & <b>` ||
		app["description"] != "Hello" || app["theme_color"] != "#001122" {
		t.Errorf("the manifest is %v (error: %v)", app, err)
	}
	icon, err := png.Decode(strings.NewReader(files[named(files, `icon-192`)[0]]))
	if err != nil || icon.At(96, 96) != red || icon.At(0, 0) != (color.RGBA{0, 0x11, 0x22, 0xff}) {
		t.Errorf("the icon is not the logo on the background (error: %v)", err)
	}
	if stray := named(files, `^(src|guides)/|source|reading|values|\.(go|mod|map)$`); len(stray) > 0 {
		t.Errorf("with no sources, the build has %q", stray)
	}
	for name, text := range files {
		if strings.Contains(text, "sourceMappingURL") || strings.Contains(text, "data-sources=") {
			t.Errorf("%s points to sources", name)
		}
	}

	files = build("-games", "haymaker", "-languages", "en", "-sources", "-base-url=")
	expect(files, "index.html", `<html lang="en-GB"`, `data-page="game" data-game="haymaker"`, "games/haymaker/source.html")
	for _, name := range named(files, `\.html$`) {
		expect(files, name, title+"</title>", `alt="A crest"`, "<p>Hello</p>", "assets/theme.",
			`data-store="club/" data-starting="{&#34;highContrast&#34;:true}"`)
	}
	if stray := named(files, `blackout|^e[ns]/|preview\.jpg|sitemap\.xml`); len(stray) > 0 {
		t.Errorf("the flags left %q", stray)
	}
}

func unzipped(t *testing.T, name string) map[string]string {
	t.Helper()
	archive, err := zip.OpenReader(name)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	return readAll(t, archive)
}

func TestAnArchiveLeavesOutOnlyWhatItMust(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		sources int // each has a page too
		flag    string
		want    int
		notice  string
	}{
		{sources: 498, want: 999},
		{sources: 499, want: 999, notice: "no .br or .gz twins"},
		{sources: 499, flag: "compress", want: 502, notice: "only as pages"},
		{sources: 500, want: 501, notice: "only as pages"},
		{sources: 999, want: 1999, notice: "refuse an archive"},
	} {
		files := site.Files{"index.html": nil}
		for i := range test.sources {
			files[fmt.Sprintf("src/%d.go", i)] = nil
			files[fmt.Sprintf("src/%d.go.html", i)] = fmt.Appendf(nil, `<a class="button" href="%d.go" type="text/plain">Plain</a>`, i)
		}
		var out strings.Builder
		flags := buildFlags{zip: "a.zip", compress: true, given: map[string]bool{"zip": true, test.flag: true}}
		if err := flags.write(t.Context(), files, &out); err != nil {
			t.Fatal(err)
		}
		inside := unzipped(t, "a.zip")
		expectLinksToLeadSomewhere(t, inside)
		if len(inside) != test.want || !strings.Contains(out.String(), test.notice) ||
			!slices.Contains(named(inside, "^src/0"), "src/0.go.html") {
			t.Errorf("%+v: the archive has %d files, and the tool said:\n%s", test, len(inside), &out)
		}
	}
}
