package values

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
	"github.com/boxingarcade/boxingarcade/tools/internal/layouts"
	"github.com/boxingarcade/boxingarcade/tools/internal/shrink"
)

// The witness tells testdata/compare.mjs what it holds, again and again, and that
// script compares it with what static/values/values.js reads.
const witness = "./testdata/witness"

// verdict is what the script has found.
type verdict struct {
	Differences []string
	Looks       int            // at a game
	Values      int            // that were compared
	Grew        bool           // the memory
	Stops       map[string]int // at every instruction of some functions, by the arguments shown
}

func TestValuesAreWhatGoReports(t *testing.T) {
	in := compile(t)
	rewritten, err := shrink.Rewrite(in.Linked, []string{setup.Module})
	must(t, err)
	for name, served := range map[string]*shrink.Program{"linked": {Wasm: in.Linked}, "rewritten": rewritten} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := in
			in.Served = served
			run := inNode(t, in)

			games := run("games", played()[name], strconv.Itoa(looks))
			if games.Looks < 2*looks || games.Values < 10_000 || !games.Grew {
				t.Errorf("that was too easy: %+v", games)
			}
			t.Logf("%d values in %d looks", games.Values, games.Looks)

			calls := run("calls")
			for _, want := range []string{
				"main.(*probe).keeps: p,text,shape,n,few", "main.(*probe).keeps: n",
				"main.drops: onStack,onHeap,n", "main.drops: onHeap,n", "main.drops: n",
				"main.loops: onHeap,n", "main.loops: n",
				"main.changes: assigned,addressed,part,called,kept", "main.changes: kept",
				"main.recovers: onHeap,n", "main.leaf: small,large", "main.calls.func1: n,text",
			} {
				if calls.Stops[want] == 0 {
					t.Errorf("no stop showed %s; they showed %v", want, calls.Stops)
				}
			}
		})
	}
}

// compile builds the witness as a site's build does its program.
func compile(t *testing.T) layouts.Input {
	goTool := func(verb string, args ...string) []byte {
		flags := []string{verb, "-trimpath", "-buildvcs=false", "-gcflags=" + setup.Module + "/...=-l"}
		command := exec.CommandContext(t.Context(), "go", append(flags, args...)...)
		command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
		return output(t, command)
	}
	file := filepath.Join(t.TempDir(), "witness.wasm")
	goTool("build", "-o", file, witness)
	linked, err := layouts.ExportStackPointer(read(t, file))
	must(t, err)

	in := layouts.Input{Sources: map[string]string{}, Exports: map[string]string{}, Linked: linked}
	list := json.NewDecoder(bytes.NewReader(goTool("list", "-deps", "-export", "-json", witness)))
	for list.More() {
		var pkg struct {
			ImportPath, Dir, Export string
			GoFiles                 []string
		}
		must(t, list.Decode(&pkg))
		if !strings.HasPrefix(pkg.ImportPath, setup.Module) {
			in.Exports[pkg.ImportPath] = pkg.Export
			continue
		}
		for _, base := range pkg.GoFiles {
			in.Sources[pkg.ImportPath+"/"+base] = string(read(t, filepath.Join(pkg.Dir, base)))
		}
	}
	return in
}

// inNode returns a function that runs the witness, and fails the test for each difference.
func inNode(t *testing.T, in layouts.Input) func(args ...string) verdict {
	node, err := setup.Node()
	must(t, err)
	script, err := fs.ReadFile(boxingarcade.Sources(), layouts.ScriptSource)
	must(t, err)
	script, err = layouts.Script(script, in)
	must(t, err)
	goroot := strings.TrimSpace(string(output(t, exec.Command("go", "env", "GOROOT"))))
	folder := t.TempDir()
	for name, data := range map[string][]byte{
		"values.mjs": script, "witness.wasm": in.Served.Wasm, "compare.mjs": read(t, "testdata/compare.mjs"),
		"wasm_exec.js": read(t, filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")),
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return func(args ...string) (found verdict) {
		command := exec.CommandContext(t.Context(), node, append([]string{"compare.mjs"}, args...)...)
		command.Dir = folder
		must(t, json.Unmarshal(output(t, command), &found))
		for _, difference := range found.Differences[:min(len(found.Differences), 20)] {
			t.Error(difference)
		}
		return found
	}
}

func output(t *testing.T, command *exec.Cmd) []byte {
	t.Helper()
	command.Stderr = t.Output()
	out, err := command.Output()
	must(t, err)
	return out
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
