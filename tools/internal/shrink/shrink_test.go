package shrink

import (
	"bytes"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", args...)
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return strings.TrimSpace(string(out))
}

func compileWorkout(t *testing.T) []byte {
	t.Helper()
	file := filepath.Join(t.TempDir(), "workout.wasm")
	goCommand(t, "build", "-trimpath", "-buildvcs=false", "-gcflags=-l", "-o", file, "./testdata/workout")
	program, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// run returns what a program prints under Node.
func run(t *testing.T, program []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(file, program, 0o644); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(goCommand(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	node := exec.CommandContext(t.Context(), "node", runner, file)
	node.Env = []string{"GODEBUG=clobberfree=1"} // so that a pointer the collector missed is soon felt
	out, err := node.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, out)
	}
	return string(out)
}

func rewritten(t *testing.T, program []byte) *Program {
	t.Helper()
	p, err := Rewrite(program, []string{module.Arcade})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// calls lists a program's direct calls, in order.
func calls(program []byte) (found []wasm.Instruction) {
	sections, _ := wasm.Sections(program) // an error leaves none
	for _, body := range wasm.Bodies(sections) {
		_, code := wasm.Decode(body)
		found = append(found, slices.DeleteFunc(code, func(in wasm.Instruction) bool { return in.Op != wasm.Call })...)
	}
	return found
}

func TestARewrittenProgram(t *testing.T) {
	linked := compileWorkout(t)
	shrunk := rewritten(t, linked)
	if bytes.Equal(shrunk.Wasm, linked) {
		t.Fatalf("nothing was rewritten: for %s, see A new release of Go in CONTRIBUTING.md", Unchecked(linked))
	}

	t.Run("grows stacks, collects, switches and recovers as before", func(t *testing.T) {
		got, want := run(t, shrunk.Wasm), run(t, linked)
		if got != want || strings.Count(want, "main.fail main.go:") != 6 {
			t.Errorf("it prints\n%s\nand before it printed\n%s", got, want)
		}
	})

	t.Run("says where its code has gone", func(t *testing.T) {
		before, after := calls(linked), calls(shrunk.Wasm)
		if len(before) == 0 || len(before) != len(after) {
			t.Fatalf("%d calls have become %d", len(before), len(after))
		}
		for i, call := range before {
			if got := shrunk.Moved(call.Offset); got != after[i].Offset {
				t.Fatalf("the call at %d is said to be at %d, but is at %d", call.Offset, got, after[i].Offset)
			}
		}
	})

	t.Run("is left as it is if its runtime has not been checked", func(t *testing.T) {
		release := runtime.Version()
		language := version.Lang(release) + "."
		otherPatch := language + strings.Repeat("0", len(release)-len(language))
		t.Setenv("GOEXPERIMENT", "nogreenteagc")
		for want, program := range map[string][]byte{
			otherPatch: bytes.ReplaceAll(linked, []byte(release), []byte(otherPatch)),
			release + " with GOEXPERIMENT=nogreenteagc": compileWorkout(t),
		} {
			p := rewritten(t, program)
			if got := Unchecked(program); got != want || !bytes.Equal(p.Wasm, program) || p.Moved(5000) != 5000 {
				t.Errorf("%s has changed, or is taken for %q", want, got)
			}
		}
	})

	t.Run("is refused when cut short", func(t *testing.T) {
		if _, err := Rewrite(linked[:len(linked)/2], nil); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("error = %v", err)
		}
	})
}
