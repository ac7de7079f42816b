package sourcemap

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

const sample = `package main

var total float64

//go:noinline
func jab(power int) {
	total += 1.5 * float64(float32(power)*0.3)
}

func inlined(n int) { jab(n + 1) }

func main() {
	jab(1)
	if total > 0 {
		jab(2)
	}
	inlined(3)
	jab(4)
}
`

func compileSample(t *testing.T) []byte {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"go.mod": "module example.test/ring\n", "main.go": sample} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-o", "ring.wasm")
	build.Dir = dir
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	wasm, err := os.ReadFile(filepath.Join(dir, "ring.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	return wasm
}

func TestARealProgram(t *testing.T) {
	wasm := compileSample(t)
	program, err := Read(wasm, "example.test/ring")
	if err != nil {
		t.Fatal(err)
	}

	t.Run("has a stretch for every call, in the runtime too", func(t *testing.T) {
		for i, body := range program.bodies {
			if _, err := stretchesOf(body); err != nil {
				t.Errorf("%s: %v", program.table.Funcs[i].Name, err)
			}
		}
	})

	t.Run("maps each call to its line", func(t *testing.T) {
		main := slices.IndexFunc(program.table.Funcs, func(f functable.Func) bool { return f.Name == "main.main" })
		stretches, _ := stretchesOf(program.bodies[main])
		var lines []int
		for _, s := range stretches {
			calls := slices.ContainsFunc(s.instructions, func(offset int) bool { return wasm[offset] == wasmfile.Call })
			if _, line := program.table.Source(&program.table.Funcs[main], s.pcs[len(s.pcs)-1]); calls {
				lines = append(lines, line)
			}
		}
		if want := []int{13, 15, 10, 18}; !slices.Equal(lines, want) {
			t.Errorf("the calls are on lines %v, want %v", lines, want)
		}
	})

	t.Run("lists its own sources and ignores the rest", func(t *testing.T) {
		sources := map[string]Source{"main.go": {"../main.go", sample}, "unused.go": {"../unused.go", ""}}
		text, err := program.Map(sources, func(offset int) int { return offset })
		var got struct {
			Sources, SourcesContent []string
			IgnoreList              []int
		}
		if err != nil || json.Unmarshal(text, &got) != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		if !slices.Equal(got.Sources, []string{outside.Address, "../main.go"}) ||
			got.SourcesContent[1] != sample || !slices.Equal(got.IgnoreList, []int{0}) {
			t.Errorf("map = %+v", got)
		}
	})

	t.Run("names its map without moving its code", func(t *testing.T) {
		sections, _ := wasmfile.Sections(wasm) // Read has checked them
		linked, err := program.Link(wasm, "a.map")
		if err != nil || !bytes.HasPrefix(linked, wasm[:wasmfile.Contents(sections, wasmfile.DataSection).End]) {
			t.Error("the code or the data has changed")
		}
		_, err = wasmfile.Sections(linked)
		if err != nil || !bytes.HasSuffix(linked, []byte("\x00\x17\x10sourceMappingURL\x05a.map")) {
			t.Errorf("it ends %q: %v", linked[len(linked)-30:], err)
		}
	})

	t.Run("is refused when damaged", func(t *testing.T) {
		for want, damaged := range map[string][]byte{
			"not WebAssembly": []byte("<html>"),
			"cut short":       wasm[:len(wasm)/2],
			"no line table":   []byte(wasmfile.Header),
		} {
			if _, err := Read(damaged, ""); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("error = %v, want %s", err, want)
			}
		}
	})
}

func TestMappingsAreWrittenAsDifferences(t *testing.T) {
	m, file := newMappings(), Source{Address: "a.go"}
	m.add(16, outside, 1)
	m.add(17, outside, 1) // changes nothing
	m.add(20, file, 1001)
	m.add(21, file, 1000)
	if got, want := string(m.text), "gBAAA,ICw+BA,CADA"; got != want {
		t.Errorf("mappings = %s, want %s", got, want)
	}
}
