package sourcemap

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The sections of a WebAssembly file that matter here.
const (
	customSection = 0
	codeSection   = 10
	dataSection   = 11
)

const wasmHeader = "\x00asm\x01\x00\x00\x00"

// cursor reads part of a WebAssembly file. Its offsets count from the start of
// the file. Reading past its end gives zeros, and sets overran.
type cursor struct {
	file    []byte
	at, end int
	overran bool
}

func (c *cursor) more() bool { return c.at < c.end }

// take returns the next n bytes as a cursor of their own.
func (c *cursor) take(n int) cursor {
	if n < 0 || n > c.end-c.at {
		n, c.overran = c.end-c.at, true
	}
	c.at += n
	return cursor{file: c.file, at: c.at - n, end: c.at}
}

func (c cursor) rest() []byte { return c.file[c.at:c.end] }

func (c *cursor) byte() byte {
	if next := c.take(1); next.more() {
		return next.rest()[0]
	}
	return 0
}

// number reads a LEB128 integer. A negative one is passed over correctly, but
// its value is wrong.
func (c *cursor) number() int {
	n := 0
	for shift := 0; ; shift += 7 {
		b := c.byte()
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

// sized reads a length, and then that many bytes.
func (c *cursor) sized() cursor { return c.take(c.number()) }

// section is one section of a file.
type section struct {
	id       byte
	start    int // of its id
	contents cursor
}

func sectionsOf(wasm []byte) ([]section, error) {
	if !bytes.HasPrefix(wasm, []byte(wasmHeader)) {
		return nil, errors.New("the program is not WebAssembly")
	}
	var sections []section
	c := cursor{file: wasm, at: len(wasmHeader), end: len(wasm)}
	for c.more() {
		start := c.at
		sections = append(sections, section{start: start, id: c.byte(), contents: c.sized()})
	}
	if c.overran {
		return nil, errors.New("the program is cut short")
	}
	return sections, nil
}

// contentsOf returns a section's contents, which are empty if it is missing.
func contentsOf(sections []section, id byte) cursor {
	for _, s := range sections {
		if s.id == id {
			return s.contents
		}
	}
	return cursor{}
}

// initialMemory is what the data section puts in memory before the program runs.
func initialMemory(data cursor) (memory []byte) {
	for count := data.number(); count > 0 && data.more(); count-- {
		data.take(2) // the memory's index, and i32.const
		address := data.number()
		data.take(1) // end
		segment := data.sized().rest()
		memory = append(memory, make([]byte, max(address+len(segment)-len(memory), 0))...)
		copy(memory[address:], segment)
	}
	return memory
}

func appendSized(to, contents []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(contents))), contents...)
}

func appendCustomSection(wasm []byte, name string, contents []byte) []byte {
	return appendSized(append(wasm, customSection), append(appendSized(nil, []byte(name)), contents...))
}
