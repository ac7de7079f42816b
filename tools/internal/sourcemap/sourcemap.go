// Package sourcemap lets a browser's developer tools show a WebAssembly
// program as the Go that it was compiled from. Go writes no DWARF for
// WebAssembly, so the lines come from the runtime's own table.
package sourcemap

import (
	"fmt"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// Source is a Go file as the developer tools are to show it.
type Source struct {
	Address string // relative to the map
	Text    string
}

// Program is a Go program compiled to WebAssembly with -trimpath.
type Program struct {
	module string
	bodies []wasmfile.Cursor
	table  *functable.Table
}

// Read reads a program as the linker wrote it, and is told the module whose
// path is left off the names of functions and files.
func Read(wasm []byte, module string) (*Program, error) {
	sections, err := wasmfile.Sections(wasm)
	if err != nil {
		return nil, err
	}
	p := &Program{module: module, bodies: wasmfile.Bodies(sections)}
	memory := wasmfile.InitialMemory(wasmfile.Contents(sections, wasmfile.DataSection))
	p.table, err = functable.Read(memory, len(p.bodies))
	return p, err
}

// Map returns the source map. sources has the files to show, by their
// names. All other code is mapped to one file that the tools ignore.
// moved says where the code at an offset is in the file that will be served.
func (p *Program) Map(sources map[string]Source, moved func(offset int) int) ([]byte, error) {
	m := newMappings()
	lookup := func(f *functable.Func, pc int) (source Source, line int, found bool) {
		file, line := p.table.Source(f, pc)
		source, found = sources[strings.TrimPrefix(file, p.module+"/")]
		return source, line, found && line > 0
	}
	for i, body := range p.bodies {
		function := &p.table.Funcs[i]
		source, _, found := lookup(function, 0)
		if !found {
			m.add(moved(body.At), outside, 1)
			continue
		}
		m.add(moved(body.At), source, function.StartLine)
		stretches, err := stretchesOf(body)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", function.Name, err)
		}
		// The order of a stretch's lines is known, but not where each begins.
		// They get an instruction each from its start, so that a breakpoint is
		// never late. The last, which is its call or branch, gets the rest.
		for _, s := range stretches {
			for i, pc := range s.pcs[:min(len(s.pcs), len(s.instructions))] {
				if source, line, found := lookup(function, pc); found {
					m.add(moved(s.instructions[i]), source, line)
				}
			}
		}
	}
	return m.encode()
}

// Link returns the file that will be served, with readable function names and
// the address of its map, if it has one, relative to its own. Both follow the
// code, so none of that moves.
func (p *Program) Link(served []byte, mapAddress string) ([]byte, error) {
	named, err := p.withGoNames(served)
	if mapAddress == "" {
		return named, err
	}
	return wasmfile.AppendCustomSection(named, "sourceMappingURL", wasmfile.AppendSized(nil, []byte(mapAddress))), err
}
