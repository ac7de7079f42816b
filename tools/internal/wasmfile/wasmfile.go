// Package wasmfile reads and rewrites the sections of a WebAssembly file.
package wasmfile

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The sections of a WebAssembly file that matter here.
const (
	CustomSection = 0
	ExportSection = 7
	CodeSection   = 10
	DataSection   = 11
)

// Header begins every file.
const Header = "\x00asm\x01\x00\x00\x00"

// Cursor reads part of a WebAssembly file. Its offsets count from the start of
// the file. Reading past its end gives zeros, and sets Overran.
type Cursor struct {
	file    []byte
	At, End int
	Overran bool
}

// More reports whether anything is left to read.
func (c *Cursor) More() bool { return c.At < c.End }

// Take returns the next n bytes as a cursor of their own.
func (c *Cursor) Take(n int) Cursor {
	if n < 0 || n > c.End-c.At {
		n, c.Overran = c.End-c.At, true
	}
	c.At += n
	return Cursor{file: c.file, At: c.At - n, End: c.At}
}

// Rest returns what is left, without reading it.
func (c Cursor) Rest() []byte { return c.file[c.At:c.End] }

// Byte reads one byte.
func (c *Cursor) Byte() byte {
	if next := c.Take(1); next.More() {
		return next.Rest()[0]
	}
	return 0
}

// Number reads a LEB128 integer. A negative one is passed over correctly, but
// its value is wrong.
func (c *Cursor) Number() int {
	n := 0
	for shift := 0; ; shift += 7 {
		b := c.Byte()
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

// Sized reads a length, and then that many bytes.
func (c *Cursor) Sized() Cursor { return c.Take(c.Number()) }

// Section is one section of a file.
type Section struct {
	ID       byte
	Start    int // of its id
	Contents Cursor
}

// Sections divides a file into its sections.
func Sections(wasm []byte) ([]Section, error) {
	if !bytes.HasPrefix(wasm, []byte(Header)) {
		return nil, errors.New("the program is not WebAssembly")
	}
	var sections []Section
	c := Cursor{file: wasm, At: len(Header), End: len(wasm)}
	for c.More() {
		start := c.At
		sections = append(sections, Section{Start: start, ID: c.Byte(), Contents: c.Sized()})
	}
	if c.Overran {
		return nil, errors.New("the program is cut short")
	}
	return sections, nil
}

// Contents returns a section's contents, which are empty if it is missing.
func Contents(sections []Section, id byte) Cursor {
	for _, s := range sections {
		if s.ID == id {
			return s.Contents
		}
	}
	return Cursor{}
}

// Custom returns the name of a custom section, and what follows it.
func (s Section) Custom() (name string, contents Cursor) {
	if s.ID != CustomSection {
		return "", s.Contents
	}
	name = string(s.Contents.Sized().Rest())
	return name, s.Contents
}

// GoVersion returns the version of Go that linked a program, such as go1.26.8.
func GoVersion(sections []Section) string {
	for _, s := range sections {
		if name, fields := s.Custom(); name == "producers" {
			fields.Number() // the first of them is
			fields.Sized()  // "language",
			fields.Number() // which lists one:
			fields.Sized()  // "Go"
			return string(fields.Sized().Rest())
		}
	}
	return ""
}

// AppendNumber writes unsigned LEB128.
func AppendNumber(to []byte, n int) []byte { return binary.AppendUvarint(to, uint64(n)) }

// AppendSigned writes signed LEB128, whose last byte's bit 0x40 is the sign.
func AppendSigned(to []byte, n int) []byte {
	for ; n >= 0x40 || n < -0x40; n >>= 7 {
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n)&0x7f)
}

// AppendSized appends a length, and then the contents.
func AppendSized(to, contents []byte) []byte {
	return append(AppendNumber(to, len(contents)), contents...)
}

// AppendCustomSection adds a named section to the end of a file.
func AppendCustomSection(wasm []byte, name string, contents []byte) []byte {
	return AppendSized(append(wasm, CustomSection), append(AppendSized(nil, []byte(name)), contents...))
}
