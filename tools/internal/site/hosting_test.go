package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"html"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

const repository = "../../.."

func goOutput(t *testing.T, args ...string) []string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Dir = repository
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go %q: %v", args, err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

// checkHosting is the part of TestBuild that a host relies on.
func checkHosting(t *testing.T, files Files) {
	t.Run("names no folder of this computer", func(t *testing.T) {
		checkout, _ := filepath.Abs(repository)
		folders := goOutput(t, "env", "GOROOT", "GOMODCACHE", "GOCACHE")
		folders = append(folders, checkout+"/tools", filepath.Join(os.TempDir(), "arcade-"))
		for name, data := range files {
			for _, folder := range folders {
				if bytes.Contains(data, []byte(folder)) {
					t.Errorf("%s names %s", name, folder)
				}
			}
		}
	})

	t.Run("every page has a title, a description and the policy first", func(t *testing.T) {
		described := regexp.MustCompile(`<title>[^<]+</title>|<meta name="description" content="[^"]+">`)
		for name, page := range files {
			if path.Ext(name) != ".html" {
				continue
			}
			head, _, _ := strings.Cut(string(page), "</head>")
			const policy = `<meta http-equiv="Content-Security-Policy" content="` + pages.Policy + `">`
			before, _, found := strings.Cut(html.UnescapeString(head), policy)
			loadsFirst := strings.Contains(before, "<script") || strings.Contains(before, "<link")
			if !found || loadsFirst || len(described.FindAllString(head, -1)) != 2 {
				t.Errorf("the head of %s:\n%s", name, head)
			}
		}
	})

	t.Run("the lobby is at most 100 KB", func(t *testing.T) {
		lobby := files["index.html"]
		fetched := [][]byte{lobby, nil}
		for _, match := range regexp.MustCompile(`([\w-]+)="(assets/[^"]+|manifest\.json)"`).FindAllSubmatch(lobby, -1) {
			// Of the contenders' cards, a visit fetches only the next one's. The biggest stands for that.
			if data := files[string(match[2])]; string(match[1]) != "data-card" {
				fetched = append(fetched, data)
			} else if len(data) > len(fetched[1]) {
				fetched[1] = data
			}
		}
		size := 0
		for _, data := range fetched {
			packed, err := compress(t.Context(), data, ".br")
			if err != nil {
				t.Fatal(err)
			}
			size += len(packed)
		}
		t.Logf("%d files, %d bytes with brotli", len(fetched), size)
		if size > 100_000 {
			t.Error("that is too much")
		}
	})

	t.Run("each language's worker keeps every game and nothing for readers", func(t *testing.T) {
		inLanguage := regexp.MustCompile(`^(?:assets/words-)?(es|pt-br)[./]`)
		forReaders := regexp.MustCompile(`^(src|guides)/|source\.html$|reading\.|go-values\.|\.(go|mod|map)$|sw\.js$`)
		for name := range files {
			worker := string(files[workerName])
			if found := inLanguage.FindStringSubmatch(name); found != nil {
				worker = string(files[found[1]+"/"+workerName])
			}
			if kept := strings.Contains(worker, `"`+name+`":`); kept == forReaders.MatchString(name) {
				t.Errorf("%s: kept offline is %v", name, kept)
			}
		}
	})

	t.Run("every module in the program has its licence", func(t *testing.T) {
		const format = `{{with .Module}}{{.Path}}={{.Dir}}{{end}}`
		for _, line := range slices.Compact(goOutput(t, "list", "-deps", "-f", format, "./static/wasm")) {
			module, dir, _ := strings.Cut(line, "=")
			licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
			if err != nil || !bytes.Contains(files[licencesName], licence) {
				t.Errorf("%s lacks the licence of %s (error: %v)", licencesName, module, err)
			}
		}
		if !bytes.Contains(files[licencesName], []byte("The Go Authors")) {
			t.Error("Go's licence is missing")
		}
	})
}

func TestTheWorkerChangesWithAnyFile(t *testing.T) {
	first, err := serviceWorker(boxingarcade.Sources(), Files{"index.html": []byte("a")}, "", nil)
	second, _ := serviceWorker(boxingarcade.Sources(), Files{"index.html": []byte("b")}, "", nil)
	if err != nil || bytes.Equal(first, second) {
		t.Errorf("a changed page gave the same worker (error: %v)", err)
	}
	if _, err := serviceWorker(fstest.MapFS{workerSource: {}}, nil, "", nil); err == nil {
		t.Error("a worker with no place for its files was accepted")
	}
}

func TestTwinsUnpackToTheirOriginals(t *testing.T) {
	text := bytes.Repeat([]byte("jab, cross, hook. "), 20_000) // more than one piece
	files := Files{"assets/a.wasm": text, "assets/i.png": text, "src/a.go.html": text}
	if err := files.AddTwins(t.Context()); err != nil {
		t.Fatal(err)
	}
	want := []string{"assets/a.wasm", "assets/a.wasm.br", "assets/a.wasm.gz", "assets/i.png", "src/a.go.html"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Fatalf("the files are %q", got)
	}
	gunzip, err := gzip.NewReader(bytes.NewReader(files["assets/a.wasm.gz"]))
	if err != nil || !gunzip.ModTime.IsZero() {
		t.Fatalf("the .gz twin is dated or damaged: %v", err)
	}
	for _, twin := range []io.Reader{gunzip, brotli.NewReader(bytes.NewReader(files["assets/a.wasm.br"]))} {
		if unpacked, err := io.ReadAll(twin); err != nil || !bytes.Equal(unpacked, text) {
			t.Errorf("%T gave %d bytes and %v", twin, len(unpacked), err)
		}
	}
}

func TestCompressionStopsWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := (Files{"index.html": []byte("a")}).AddTwins(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}
