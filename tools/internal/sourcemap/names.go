package sourcemap

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

const (
	nameSection   = "name"
	functionNames = 1 // its one subsection
)

// withGoNames returns a copy of a file whose functions are named as a Go
// programmer would write them, such as engine.(*Session).Frame. The linker
// turns most punctuation into underscores, and begins with the module's path.
func (p *Program) withGoNames(wasm []byte) ([]byte, error) {
	sections, err := wasmfile.Sections(wasm)
	named := []byte(wasmfile.Header)
	for _, s := range sections {
		if name, contents := s.Custom(); name == nameSection {
			named = wasmfile.AppendCustomSection(named, nameSection, p.goNames(contents))
		} else {
			named = append(named, wasm[s.Start:s.Contents.End]...)
		}
	}
	return named, err
}

func (p *Program) goNames(linkers wasmfile.Cursor) []byte {
	linkers.Byte() // functionNames
	list := linkers.Sized()
	list.Number()          // its length
	first := list.Number() // the imported functions come before, and have no names

	names := wasmfile.AppendNumber(nil, len(p.table.Funcs))
	for i, function := range p.table.Funcs {
		names = wasmfile.AppendNumber(names, first+i)
		names = wasmfile.AppendSized(names, []byte(strings.ReplaceAll(function.Name, p.module+"/", "")))
	}
	return wasmfile.AppendSized([]byte{functionNames}, names)
}
