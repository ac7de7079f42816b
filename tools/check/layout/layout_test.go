package layout

import (
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

func root(t *testing.T) string {
	t.Helper()
	root, err := setup.Root()
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestEveryGoFileKeepsTheRules(t *testing.T) {
	checkout := os.DirFS(root(t))
	names, err := setup.SourceFiles(checkout, ".go")
	if err != nil || !slices.Contains(names, "engine/frame.go") {
		t.Fatalf("found %d files, without the engine's: %v", len(names), err)
	}
	for _, name := range names {
		source, err := fs.ReadFile(checkout, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, breach := range breaches(name, source) {
			t.Errorf("%s: %s", name, breach)
		}
	}
}

func TestEachRuleCatchesItsBreach(t *testing.T) {
	importing := func(folder string) string { return `import "` + setup.Module + folder + `"` }
	for _, test := range []struct{ name, body, want string }{
		{"engine/a.go", importing("/combat"), "engine/ may not import"},
		{"engine/a_js.go", `import "` + domLibrary + `"`, "engine/ may not import"},
		{"ai/a.go", importing("/kits/duel"), "ai/ may not import"},
		{"overlay/a.go", importing("/games"), "overlay/ may not import"},
		{"games/a/game.go", importing(""), "games/ may not import"},
		{"combat/a_test.go", `import "pgregory.net/rapid"`, "combat/ may not import"},
		{"tools/arcade/a_test.go", importing("/tools/check/layout"), "the checks' module"},
		{"overlay/a.go", `import "syscall/js"`, "only *_js.go"},
		{"overlay/a.go", `import "` + domLibrary + `"`, "only *_js.go"},
		{"kits/a.go", "func init() {}", "init"},
		{"kits/a_test.go", "func f() { t.Skip() }", "skip"},
		{
			"games/a/game.go", "\t//" + strings.Repeat("×", 114) + "\n\t//" + strings.Repeat("x", 115),
			"line 3 runs to column 121",
		},
		{"utils/a.go", "", "top level"},
	} {
		got := breaches(test.name, []byte("package a\n"+test.body))
		if len(got) != 1 || !strings.Contains(got[0], test.want) {
			t.Errorf("%s with %s: got %q, want %q", test.name, test.body, got, test.want)
		}
	}
}

func TestTheWasmImportsNothingTooBig(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./static/wasm")
	list.Dir, list.Stderr = root(t), t.Output()
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), "syscall/js") {
		t.Fatalf("go list did not find the browser program: %v", err)
	}
	for line := range strings.Lines(string(out)) {
		names := strings.Fields(line)
		for _, imported := range names[1:] {
			if tooBigForWasm(imported) && !tooBigForWasm(names[0]) {
				t.Errorf("%s brings %s into the download", names[0], imported)
			}
		}
	}
}

func TestTheLockFileNamesNoRegistry(t *testing.T) {
	lock, err := fs.ReadFile(os.DirFS(root(t)), "tools/check/package-lock.json")
	if err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(lock), `"resolved"`) {
		t.Error("the lock file has download addresses, which would tie it to one registry; run npm install in tools/check")
	}
}
