package site

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/layouts"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/reading"
	"github.com/boxingarcade/boxingarcade/tools/internal/shrink"
	"github.com/boxingarcade/boxingarcade/tools/internal/sourcemap"
)

const mapName = wasmName + ".map"

// program is the one program that a site's games share.
type program struct {
	assets   Files // itself, its source map, and the script that shows its values
	sources  []reading.Source
	licences []byte
}

// compile builds the program, with these of the module's games. A readable one
// comes with what the browser's developer tools need to show it as Go.
func compile(ctx context.Context, options Options, games []engine.Definition, readable bool) (p program, err error) {
	c, err := newCompiler(ctx, options)
	if err != nil {
		return p, err
	}
	defer c.close()
	if !slices.Equal(gamelist.Names(games), gamelist.Names(options.Games)) {
		err = c.linkOnly(ctx, games)
	}
	if err != nil {
		return p, err
	}
	if p.sources, err = c.sources(games); err != nil {
		return p, err
	}
	if p.licences, err = licences(options.Sources, c.packages); err != nil {
		return p, err
	}

	linked, err := c.link(ctx)
	if err != nil {
		return p, err
	}
	served := &shrink.Program{Wasm: linked}
	if options.Shrink {
		if served, err = shrink.Rewrite(linked, c.shownModules()); err != nil {
			return p, fmt.Errorf("shrinking the program (-shrink=false does without): %w", err)
		}
	}
	if !readable {
		p.assets, err = withoutSourceMap(linked, served)
		return p, err
	}
	if p.assets, err = withSourceMap(linked, served, p.sources); err != nil {
		return p, fmt.Errorf("making the source map: %w", err)
	}
	if err := c.addValues(ctx, options.Sources, p, linked, served); err != nil {
		return p, fmt.Errorf("describing the program's values: %w", err)
	}
	return p, nil
}

// link does not pass -ldflags=-s, which would drop the function names that make
// the browser's stack traces and profiles readable. Code that the site shows is
// not inlined, since a breakpoint would catch only one copy of a function.
func (c *compiler) link(ctx context.Context) ([]byte, error) {
	output := filepath.Join(c.scratch, wasmName)
	args := []string{"-trimpath", "-o", output}
	for _, shown := range c.shownModules() {
		args = append(args, "-gcflags="+shown+"/...=-l")
	}
	if _, err := c.run(ctx, "build", append(args, "./"+module.Program)...); err != nil {
		return nil, err
	}
	linked, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return layouts.ExportStackPointer(linked)
}

// Unshrinkable returns the Go that compiled the site's program, if the rewriter
// has not been checked against its runtime.
func (f Files) Unshrinkable() (release string) {
	for name, data := range f {
		if path.Ext(name) == path.Ext(wasmName) {
			return shrink.Unchecked(data)
		}
	}
	return ""
}

// withSourceMap returns the program and its map. The program names the map by
// its hash, so it can never be shown through another build's.
func withSourceMap(linked []byte, served *shrink.Program, sources []reading.Source) (Files, error) {
	shown := map[string]sourcemap.Source{}
	for _, source := range sources {
		// The map is in the assets' folder.
		shown[source.Name] = sourcemap.Source{Address: "../" + source.Address, Text: source.Text}
	}
	program, err := sourcemap.Read(linked, module.Arcade)
	if err != nil {
		return nil, err
	}
	sourceMap, err := program.Map(shown, served.Moved)
	if err != nil {
		return nil, err
	}
	wasm, err := program.Link(served.Wasm, hashedName(mapName, sourceMap))
	return Files{wasmName: wasm, mapName: sourceMap}, err
}

func withoutSourceMap(linked []byte, served *shrink.Program) (Files, error) {
	program, err := sourcemap.Read(linked, module.Arcade)
	if err != nil {
		return nil, err
	}
	wasm, err := program.Link(served.Wasm, "")
	return Files{wasmName: wasm}, err
}

// goRuntimeScript returns wasm_exec.js, which must come from the same release
// of Go as the compiler. A module's go.mod may choose that release.
func goRuntimeScript(ctx context.Context, root string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", "env", "GOROOT")
	command.Dir = root
	goroot, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
}
