// Package shrink rewrites a Go program that was compiled to WebAssembly, so
// that it does the same and compresses to under three quarters of the size.
//
// Stack traces lose their arguments, their inlined calls, and the lines of
// code from outside the given modules.
package shrink

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// Program is a program that has been rewritten.
type Program struct {
	Wasm  []byte
	moves []move // in order
}

// move is the offset of some code, before and after.
type move struct{ from, to int }

// experiments finds them among the settings that go build notes in a program.
var experiments = regexp.MustCompile(`\nbuild\t(GOEXPERIMENT=.+)\n`)

// Unchecked names the Go that made a program, such as "go1.26.8 with
// GOEXPERIMENT=nogreenteagc", if [Rewrite] has not been checked against its
// runtime. An experiment makes another runtime of the same release.
func Unchecked(program []byte) (release string) {
	sections, _ := wasm.Sections(program) // Rewrite reports that error
	release = cmp.Or(wasm.GoVersion(sections), "an unknown Go")
	if setting := experiments.FindSubmatch(program); setting != nil {
		return release + " with " + string(setting[1])
	}
	if slices.Contains(functable.CheckedReleases(), release) {
		return ""
	}
	return release
}

// Rewrite takes a program that was built with -trimpath, and the modules whose
// lines are to be kept. The rewriting rests on the runtime's internals, so a
// program that is [Unchecked] is returned unchanged.
func Rewrite(program []byte, modules []string) (*Program, error) {
	sections, err := wasm.Sections(program)
	if err != nil {
		return nil, err
	}
	if Unchecked(program) != "" {
		return &Program{Wasm: program}, nil
	}
	bodies := wasm.Bodies(sections)
	memory := wasm.InitialMemory(wasm.Contents(sections, wasm.DataSection))
	table, err := functable.Read(memory, len(bodies))
	if err != nil {
		return nil, err
	}
	for i := range table.Funcs {
		trim(table, &table.Funcs[i], modules)
	}
	code, moves := rewriteAll(bodies, table.Funcs)
	if err := table.Write(wasm.GoVersion(sections)); err != nil {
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

// Moved returns the new offset of a function's body or of an instruction.
func (p *Program) Moved(offset int) int {
	if len(p.moves) == 0 {
		return offset
	}
	byStart := func(m move, from int) int { return cmp.Compare(m.from, from) }
	next, _ := slices.BinarySearchFunc(p.moves, offset+1, byStart)
	return p.moves[next-1].to
}

// trim drops what only a profiler, or a fault in Go itself, would need.
func trim(table *functable.Table, f *functable.Func, modules []string) {
	file, _ := table.Source(f, 0)
	if !slices.ContainsFunc(modules, func(path string) bool { return strings.HasPrefix(file, path+"/") }) {
		f.Files, f.Lines = nil, nil
	}
	f.StartLine = 0
	// The name section spells it so too, and the second copy costs little.
	f.Name = strings.ReplaceAll(f.Name, module.Arcade+"/", "")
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
