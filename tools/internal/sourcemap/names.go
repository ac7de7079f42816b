package sourcemap

import (
	"encoding/binary"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

const (
	nameSection   = "name"
	functionNames = 1 // its one subsection
)

// withGoNames returns a copy of the program whose functions are named as a Go
// programmer would write them, such as engine.(*Session).Frame. The linker
// turns most punctuation into underscores, and begins with the module's path.
func (p *Program) withGoNames() []byte {
	wasm := []byte(wasmfile.Header)
	for _, s := range p.sections {
		contents := s.Contents
		if s.ID == wasmfile.CustomSection && string(contents.Sized().Rest()) == nameSection {
			wasm = wasmfile.AppendCustomSection(wasm, nameSection, p.goNames(contents))
		} else {
			wasm = append(wasm, p.wasm[s.Start:s.Contents.End]...)
		}
	}
	return wasm
}

func (p *Program) goNames(linkers wasmfile.Cursor) []byte {
	linkers.Byte() // functionNames
	list := linkers.Sized()
	list.Number()          // its length
	first := list.Number() // the imported functions come before, and have no names

	names := binary.AppendUvarint(nil, uint64(len(p.symbols.Funcs)))
	for i, function := range p.symbols.Funcs {
		names = binary.AppendUvarint(names, uint64(first+i))
		names = wasmfile.AppendSized(names, []byte(strings.ReplaceAll(function.Name, p.module+"/", "")))
	}
	return wasmfile.AppendSized([]byte{functionNames}, names)
}
