// Package sourcemap lets a browser's developer tools show a WebAssembly
// program as the Go that it was compiled from. Go writes no DWARF for
// WebAssembly, so the lines come from the runtime's own table.
package sourcemap

import (
	"fmt"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// Source is a Go file as the developer tools are to show it.
type Source struct {
	Address string // relative to the map
	Text    string
}

// Program is a Go program compiled to WebAssembly with -trimpath.
type Program struct {
	wasm     []byte
	module   string
	sections []wasmfile.Section
	bodies   []wasmfile.Cursor
	symbols  *symbols
}

// Read reads a program whose main module has this path.
func Read(wasm []byte, module string) (*Program, error) {
	sections, err := wasmfile.Sections(wasm)
	if err != nil {
		return nil, err
	}
	p := &Program{wasm: wasm, module: module, sections: sections}
	code := wasmfile.Contents(sections, wasmfile.CodeSection)
	for count := code.Number(); count > 0 && code.More(); count-- {
		p.bodies = append(p.bodies, code.Sized())
	}
	p.symbols, err = readSymbols(wasmfile.InitialMemory(wasmfile.Contents(sections, wasmfile.DataSection)), len(p.bodies))
	return p, err
}

// Map returns the source map. sources has the module's files, by their paths
// within it. All other code is mapped to one file that the tools ignore.
func (p *Program) Map(sources map[string]Source) ([]byte, error) {
	m := newMappings()
	lookup := func(function, pc int) (source Source, line int, found bool) {
		file, line := p.symbols.lineAt(function, pc)
		name, ours := strings.CutPrefix(file, p.module+"/")
		source, found = sources[name]
		return source, line, ours && found && line > 0
	}
	for function, body := range p.bodies {
		source, _, found := lookup(function, 0)
		if !found {
			m.add(body.At, outside, 1)
			continue
		}
		m.add(body.At, source, p.symbols.startLines[function])
		stretches, err := stretchesOf(body)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.symbols.Funcs[function].Name, err)
		}
		// The order of a stretch's lines is known, but not where each begins.
		// They get an instruction each from its start, so that a breakpoint is
		// never late. The last, which is its call or branch, gets the rest.
		for _, s := range stretches {
			for i, pc := range s.pcs[:min(len(s.pcs), len(s.instructions))] {
				if source, line, found := lookup(function, pc); found {
					m.add(s.instructions[i], source, line)
				}
			}
		}
	}
	return m.encode()
}

// Linked returns the program with readable function names and the address of
// its map, relative to its own. Both follow the code, so none of that moves.
func (p *Program) Linked(mapAddress string) []byte {
	return wasmfile.AppendCustomSection(p.withGoNames(), "sourceMappingURL", wasmfile.AppendSized(nil, []byte(mapAddress)))
}
