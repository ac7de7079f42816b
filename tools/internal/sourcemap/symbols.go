package sourcemap

import (
	"bytes"
	"debug/gosym"
	"encoding/binary"
	"errors"
)

// In WebAssembly, Go's program counter is a function's number above pcBits,
// and a place within the function below.
const pcBits = 16

// The layout of the runtime's table of functions and lines: see pcHeader and
// _func in the runtime package.
const (
	tableMagic         = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	functionTableField = 64
	tableHeaderSize    = 72
	functionRowSize    = 8
	startLineField     = 36
)

// symbols is what the Go runtime knows about the functions of the code
// section, in the same order.
type symbols struct {
	*gosym.Table
	startLines []int // of each func keyword
}

// readSymbols finds the table that the runtime keeps for its own stack traces.
// It alters memory.
func readSymbols(memory []byte, functions int) (*symbols, error) {
	order := binary.LittleEndian
	start := bytes.Index(memory, order.AppendUint64([]byte(tableMagic), uint64(functions)))
	if start < 0 || len(memory)-start < tableHeaderSize {
		return nil, errors.New("the program has no line table in the format of Go 1.26")
	}
	table := memory[start:]
	rows := table[order.Uint64(table[functionTableField:]):]

	// The table gives each function's number where gosym expects its first
	// program counter, which leaves no room for the places within it.
	s := &symbols{}
	for i := range functions + 1 { // one more row marks the end
		row := rows[i*functionRowSize:]
		order.PutUint32(row, uint32(i)<<pcBits)
		if i < functions {
			record := rows[order.Uint32(row[4:]):]
			order.PutUint32(record, uint32(i)<<pcBits)
			s.startLines = append(s.startLines, int(order.Uint32(record[startLineField:])))
		}
	}
	var err error
	s.Table, err = gosym.NewTable(nil, gosym.NewLineTable(table, 0))
	return s, err
}

// lineAt returns the source of a place in a function.
func (s *symbols) lineAt(function, pc int) (file string, line int) {
	file, line, _ = s.PCToLine(uint64(function)<<pcBits | uint64(pc))
	return file, line
}
