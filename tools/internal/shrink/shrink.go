// Package shrink rewrites a Go program that was compiled to WebAssembly, so
// that it does the same and compresses to under three quarters of the size.
//
// Stack traces lose their arguments, their inlined calls, and the lines of
// code from outside the main module.
package shrink

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// Program is a program that has been rewritten.
type Program struct {
	Wasm  []byte
	moves []move // in order
}

// move is the offset of some code, before and after.
type move struct{ from, to int }

// Rewrite takes a program that was built with -trimpath, and the path of its
// main module. The rewriting rests on the runtime's internals, so a program
// from a release of Go that [functable] does not know is returned unchanged.
func Rewrite(program []byte, module string) (*Program, error) {
	sections, err := wasm.Sections(program)
	if err != nil {
		return nil, err
	}
	release := wasm.GoVersion(sections)
	if !functable.CanWrite(release) {
		return &Program{Wasm: program}, nil
	}
	bodies := wasm.Bodies(sections)
	memory := wasm.InitialMemory(wasm.Contents(sections, wasm.DataSection))
	table, err := functable.Read(memory, len(bodies))
	if err != nil {
		return nil, err
	}
	for i := range table.Funcs {
		trim(table, &table.Funcs[i], module)
	}
	code, moves := rewriteAll(bodies, table.Funcs)
	if err := table.Write(release); err != nil {
		return nil, err
	}

	p := &Program{Wasm: []byte(wasm.Header)}
	for _, s := range sections {
		switch s.ID {
		case wasm.CodeSection:
			p.Wasm = wasm.AppendSized(append(p.Wasm, s.ID), code)
			p.moves = shifted(moves, len(p.Wasm)-len(code))
		case wasm.DataSection:
			p.Wasm = wasm.AppendSized(append(p.Wasm, s.ID), wasm.DataFor(memory))
		default:
			p.Wasm = append(p.Wasm, program[s.Start:s.Contents.End]...)
		}
	}
	return p, nil
}

// Unknown returns a program's release of Go, if [Rewrite] does not know it.
func Unknown(program []byte) (release string) {
	sections, _ := wasm.Sections(program) // Rewrite reports that error
	if release = wasm.GoVersion(sections); functable.CanWrite(release) {
		return ""
	}
	return release
}

// Moved returns the new offset of a function's body or of an instruction.
func (p *Program) Moved(offset int) int {
	if len(p.moves) == 0 {
		return offset
	}
	next, _ := slices.BinarySearchFunc(p.moves, offset+1, func(m move, from int) int { return cmp.Compare(m.from, from) })
	return p.moves[next-1].to
}

// trim drops what only a profiler, or a fault in Go itself, would need.
func trim(table *functable.Table, f *functable.Func, module string) {
	if file, _ := table.Source(f, 0); !strings.HasPrefix(file, module+"/") {
		f.Files, f.Lines = nil, nil
	}
	f.StartLine = 0
	// The name section spells it so too, and the second copy costs little.
	f.Name = strings.ReplaceAll(f.Name, module+"/", "")
}

// rewriteAll returns the contents of the code section, and where in them the
// old code has gone.
func rewriteAll(bodies []wasm.Cursor, funcs []functable.Func) (code []byte, moves []move) {
	code = wasm.AppendNumber(nil, len(bodies))
	for i, old := range bodies {
		body, within := rewrite(old, i, &funcs[i])
		code = wasm.AppendSized(code, body)
		start := len(code) - len(body)
		moves = append(moves, move{from: old.At, to: start})
		moves = append(moves, shifted(within, start)...)
	}
	return code, moves
}

func shifted(moves []move, by int) []move {
	for i := range moves {
		moves[i].to += by
	}
	return moves
}
