// Package functable reads and rewrites the table that Go's runtime keeps about
// a WebAssembly program's functions: their names, their lines, and where their
// frames hold pointers. Its layout is that of pcHeader and _func in the
// runtime package.
package functable

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
)

// PCBits divides a program counter. Above is a function's number, counted from
// FirstFunction, and below is a place within the function. In this package, a
// pc is that place alone.
const (
	PCBits        = 16
	FirstFunction = 0x1000
)

const magic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

var order = binary.LittleEndian

// header begins the table, and gives the offset of each of its parts.
type header struct {
	Magic, Functions, FileCount, _     uint64
	Names, Units, Files, Values, Index uint64
}

// indexRow finds a function's record, by its offset from the index.
type indexRow struct{ Function, Record uint32 }

// record is followed by the offsets of ValueCount lists of values, and then of
// DataCount pieces of data.
type record struct {
	Function, Name, ArgumentsSize, DeferReturn uint32
	FrameSizes, Files, Lines                   uint32 // offsets of lists of values
	ValueCount, Unit, StartLine                uint32
	ID, Flags, _, DataCount                    uint8
}

const (
	assemblyFlag   = 1 << 2
	stackMapValues = 1 // which of the lists after a record
)

// Table is the table in a program's memory.
type Table struct {
	Funcs []Func // in the order of the code section

	memory []byte
	start  int // its address
	module int // that of runtime.moduledata
	header header
}

// Func is what the runtime knows about one function.
type Func struct {
	Name        string
	Assembly    bool
	StartLine   int    // of the func keyword
	DeferReturn int    // the pc at which it goes on after a recovered panic, or 0
	FrameSizes  Values // in bytes
	StackMaps   Values // which map of the frame's pointers holds
	Files       Values // for [Table.Source]
	Lines       Values

	record record
	data   []uint32
}

// Read finds the table in the initial memory of a program that has this many
// functions.
func Read(memory []byte, functions int) (*Table, error) {
	t := &Table{memory: memory}
	t.start = bytes.Index(memory, order.AppendUint64([]byte(magic), uint64(functions)))
	if t.start < 0 {
		return nil, errors.New("the program has no line table in the format of Go 1.26")
	}
	decode(memory[t.start:], &t.header)
	// moduledata opens with the addresses of the header and of the names.
	t.module = bytes.Index(memory, encode(nil, []uint64{uint64(t.start), uint64(t.start) + t.header.Names}))
	if t.module < 0 {
		return nil, errors.New("the program has no moduledata")
	}
	index := make([]indexRow, functions)
	decode(t.part(t.header.Index), index)
	for _, row := range index {
		t.Funcs = append(t.Funcs, t.readFunc(t.part(t.header.Index)[row.Record:]))
	}
	return t, nil
}

func (t *Table) readFunc(from []byte) Func {
	var r record
	from = decode(from, &r)
	lists, data := make([]uint32, r.ValueCount), make([]uint32, r.DataCount)
	decode(decode(from, lists), data)

	values := t.part(t.header.Values)
	f := Func{
		Name:        textAt(t.part(t.header.Names)[r.Name:]),
		Assembly:    r.Flags&assemblyFlag != 0,
		StartLine:   int(r.StartLine),
		DeferReturn: int(r.DeferReturn),
		FrameSizes:  readValues(values, r.FrameSizes),
		Files:       readValues(values, r.Files),
		Lines:       readValues(values, r.Lines),
		record:      r,
		data:        data,
	}
	if len(lists) > stackMapValues {
		f.StackMaps = readValues(values, lists[stackMapValues])
	}
	return f
}

// Source returns the file and line of a place in a function, if it has any.
func (t *Table) Source(f *Func, pc int) (file string, line int) {
	if f.Files.At(pc) == NoValue {
		return "", 0
	}
	// Each package's functions share a unit: a list of the files' offsets.
	unit := t.part(t.header.Units)[4*f.record.Unit:]
	name := order.Uint32(unit[4*f.Files.At(pc):])
	file = textAt(t.part(t.header.Files)[name:])
	// A dependency's file has a version after its module's path.
	if module, rest, versioned := strings.Cut(file, "@"); versioned {
		_, within, _ := strings.Cut(rest, "/")
		file = module + "/" + within
	}
	return file, f.Lines.At(pc)
}

func (t *Table) part(offset uint64) []byte { return t.memory[t.start+int(offset):] }

func (t *Table) moduleField(offset int) uint64 { return order.Uint64(t.memory[t.module+offset:]) }

// decode fills a value of fixed size, and returns the bytes that follow it.
func decode(from []byte, into any) (rest []byte) {
	size, err := binary.Decode(from, order, into)
	if err != nil {
		panic(err) // the linker wrote the table a moment ago
	}
	return from[size:]
}

func textAt(from []byte) string {
	text, _, _ := bytes.Cut(from, []byte{0})
	return string(text)
}
