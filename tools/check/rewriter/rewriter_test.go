package rewriter

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
	"github.com/boxingarcade/boxingarcade/tools/internal/shrink"
)

func TestEveryGamePlaysTheSameLinkedAndRewritten(t *testing.T) {
	linked := compile(t)
	rewritten, err := shrink.Rewrite(linked, []string{setup.Module})
	if err != nil || bytes.Equal(rewritten.Wasm, linked) {
		t.Fatalf("nothing was rewritten for %s: %v", shrink.Unchecked(linked), err)
	}

	var want, got string
	var both sync.WaitGroup
	first, second := inNode(t, linked), inNode(t, rewritten.Wasm)
	both.Go(func() { want = output(t, first) })
	both.Go(func() { got = output(t, second) })
	both.Wait()
	for _, game := range games.All() {
		if !strings.Contains("\n"+want, "\n"+game.Name+"/") {
			t.Errorf("%s was not played", game.Name)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the runs differ (-linked +rewritten):\n%s", diff)
	}
}

// compile builds the games as a site's build does, under a main that needs no page.
func compile(t *testing.T) []byte {
	file := filepath.Join(t.TempDir(), "digests.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-buildvcs=false",
		"-gcflags="+setup.Module+"/...=-l", "-o", file, "./testdata/digests")
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, build)
	program, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func inNode(t *testing.T, program []byte) *exec.Cmd {
	node, err := setup.Node()
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "program.wasm")
	if err := os.WriteFile(file, program, 0o644); err != nil {
		t.Fatal(err)
	}
	goroot := strings.TrimSpace(output(t, exec.Command("go", "env", "GOROOT")))
	loader := filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")
	command := exec.CommandContext(t.Context(), node, append([]string{loader, file}, players()...)...)
	command.Env = []string{"GODEBUG=clobberfree=1"} // so that a pointer the collector missed is soon felt
	return command
}

func output(t *testing.T, command *exec.Cmd) string {
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Errorf("%s: %v", command, err)
	}
	return string(out)
}
