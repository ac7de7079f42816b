package sourcemap

import (
	"encoding/binary"
	"strings"
)

const (
	nameSection   = "name"
	functionNames = 1 // its one subsection
)

// withGoNames returns a copy of the program whose functions are named as a Go
// programmer would write them, such as engine.(*Session).Frame. The linker
// turns most punctuation into underscores, and begins with the module's path.
func (p *Program) withGoNames() []byte {
	wasm := []byte(wasmHeader)
	for _, s := range p.sections {
		contents := s.contents
		if s.id == customSection && string(contents.sized().rest()) == nameSection {
			wasm = appendCustomSection(wasm, nameSection, p.goNames(contents))
		} else {
			wasm = append(wasm, p.wasm[s.start:s.contents.end]...)
		}
	}
	return wasm
}

func (p *Program) goNames(linkers cursor) []byte {
	linkers.byte() // functionNames
	list := linkers.sized()
	list.number()          // its length
	first := list.number() // the imported functions come before, and have no names

	names := binary.AppendUvarint(nil, uint64(len(p.symbols.Funcs)))
	for i, function := range p.symbols.Funcs {
		names = binary.AppendUvarint(names, uint64(first+i))
		names = appendSized(names, []byte(strings.ReplaceAll(function.Name, p.module+"/", "")))
	}
	return appendSized([]byte{functionNames}, names)
}
