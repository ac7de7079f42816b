package site

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/shrink"
	"github.com/boxingarcade/boxingarcade/tools/internal/sourcemap"
)

const mapName = wasmName + ".map"

// compile builds the one program that every game shares, and its source map.
// It works on a copy of the sources, so what is compiled is exactly what is
// published under src/.
func compile(ctx context.Context, sources fs.FS) (Files, error) {
	dir, err := os.MkdirTemp("", "arcade-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, sources); err != nil {
		return nil, fmt.Errorf("copying the sources: %w", err)
	}

	// There is no -ldflags=-s: it would drop the function names that make the
	// browser's stack traces and profiles readable. The project's own code is
	// not inlined, since a breakpoint would catch only one copy of a function.
	noInlining := "-gcflags=" + modulePath + "/...=-l"
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", noInlining, "-o", wasmName, "./static/wasm")
	build.Dir = dir
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling the games with go build: %w\n%s", err, out)
	}
	program, err := os.ReadFile(filepath.Join(dir, wasmName))
	if err != nil {
		return nil, err
	}
	shrunk, err := shrink.Rewrite(program, modulePath)
	if err != nil {
		return nil, fmt.Errorf("shrinking the program: %w", err)
	}
	files, err := withSourceMap(program, shrunk, sources)
	if err != nil {
		return nil, fmt.Errorf("making the source map: %w", err)
	}
	return files, nil
}

// Unshrunk returns the release of Go that compiled the site's program, if it is
// one whose programs cannot be shrunk.
func (f Files) Unshrunk() (release string) {
	for name, data := range f {
		if path.Ext(name) == path.Ext(wasmName) {
			return shrink.Unknown(data)
		}
	}
	return ""
}

// withSourceMap returns the program and its map. The program names the map by
// its hash, so it can never be shown through another build's.
func withSourceMap(linked []byte, shrunk *shrink.Program, sources fs.FS) (Files, error) {
	all, err := readTree(sources, ".")
	if err != nil {
		return nil, err
	}
	shown := map[string]sourcemap.Source{}
	for name, text := range all {
		address := sourceFolder + name
		if isGame, _ := path.Match("games/*/game.go", name); isGame { // the pattern is valid
			address = name
		}
		// The map is in the assets' folder.
		shown[name] = sourcemap.Source{Address: "../" + address, Text: string(text)}
	}
	program, err := sourcemap.Read(linked, modulePath)
	if err != nil {
		return nil, err
	}
	sourceMap, err := program.Map(shown, shrunk.Moved)
	if err != nil {
		return nil, err
	}
	wasm, err := program.Link(shrunk.Wasm, hashedName(mapName, sourceMap))
	return Files{wasmName: wasm, mapName: sourceMap}, err
}

// goRuntimeScript returns wasm_exec.js, which must come from the same release
// of Go as the compiler.
func goRuntimeScript(ctx context.Context) ([]byte, error) {
	goroot, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
}
