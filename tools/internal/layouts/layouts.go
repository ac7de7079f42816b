// Package layouts says where a program's Go values lie in its memory, so that
// static/values/values.js can show them in a browser's console. Go writes no
// debugging information for WebAssembly, so the types come from go/types, and
// the places of arguments from the code and the runtime's own table.
package layouts

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/shrink"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// ScriptSource is where the script lies among the arcade's sources.
const ScriptSource = "static/values/values.js"

// blank is the part of the script that a build fills in.
const blank = `JSON.parse("{}")`

// Input is a program, and what it was made from.
type Input struct {
	// Sources has the text of each file whose types and functions are to be
	// described, by its package's import path and its own name.
	Sources map[string]string
	// Exports has the compiler's export file for each other package that those
	// import, by its import path.
	Exports map[string]string
	Linked  []byte // built with -trimpath, and then given to [ExportStackPointer]
	Served  *shrink.Program
}

// layouts is what the script is given. Its type there is Layouts.
type layouts struct {
	Types     []*layout  `json:"types"`
	Session   int        `json:"session"`  // which of them is engine.Session
	TypeData  int        `json:"typeData"` // see [functable.Table.TypeData]
	KnownMaps bool       `json:"knownMaps"`
	Functions []function `json:"functions"`
}

// Script returns the script with the program's layouts in it.
func Script(script []byte, in Input) ([]byte, error) {
	if !bytes.Contains(script, []byte(blank)) {
		return nil, fmt.Errorf("%s must contain %s", ScriptSource, blank)
	}
	described, err := describe(in)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(described)
	if err != nil {
		return nil, err
	}
	quoted := strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(string(text))
	return bytes.Replace(script, []byte(blank), []byte("JSON.parse('"+quoted+"')"), 1), nil
}

func describe(in Input) (*layouts, error) {
	sections, err := wasm.Sections(in.Linked)
	if err != nil {
		return nil, err
	}
	p := &program{bodies: wasm.Bodies(sections), moved: in.Served.Moved}
	if shrink.Unchecked(in.Linked) == "" {
		p.release = wasm.GoVersion(sections)
	}
	memory := wasm.InitialMemory(wasm.Contents(sections, wasm.DataSection))
	if p.table, err = functable.Read(memory, len(p.bodies)); err != nil {
		return nil, err
	}
	src, err := checkSources(in.Sources, in.Exports)
	if err != nil {
		return nil, err
	}

	all := newCatalogue(src)
	return &layouts{
		Functions: p.functions(src, all),
		Session:   all.add(src.packages[module.Arcade+"/engine"].Scope().Lookup("Session").Type()),
		Types:     all.layouts,
		TypeData:  p.table.TypeData(),
		KnownMaps: strings.HasPrefix(wasm.GoVersion(sections), "go1.26") || p.release != "",
	}, nil
}

// ExportStackPointer returns a program whose stack pointer can be read, as the
// export "sp", with no call into it. That moves its code, so it comes first.
func ExportStackPointer(linked []byte) ([]byte, error) {
	const export = "\x02sp\x03\x00" // a name, and global 0
	sections, err := wasm.Sections(linked)
	program := []byte(wasm.Header)
	for _, s := range sections {
		if s.ID != wasm.ExportSection {
			program = append(program, linked[s.Start:s.Contents.End]...)
			continue
		}
		exports := wasm.AppendNumber(nil, s.Contents.Number()+1)
		exports = append(append(exports, s.Contents.Rest()...), export...)
		program = wasm.AppendSized(append(program, s.ID), exports)
	}
	return program, err
}

// NameScript returns a program that gives the loader its script's address,
// relative to its own. So it is never read with another build's layouts.
func NameScript(served []byte, address string) []byte {
	return wasm.AppendCustomSection(served, "values", []byte(address))
}
