package site

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// compile builds the one program that every game shares. It works on a copy of
// the sources, so what is compiled is exactly what is published under src/.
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
	// browser's stack traces and profiles readable.
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-o", wasmName, "./static/wasm")
	build.Dir = dir
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling the games with go build: %w\n%s", err, out)
	}
	program, err := os.ReadFile(filepath.Join(dir, wasmName))
	return Files{wasmName: program}, err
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
