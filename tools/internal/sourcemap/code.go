package sourcemap

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// Opcodes. Those between each pair of first and last have the same operands.
const (
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBranch       = 0x0c
	opBranchIf     = 0x0d
	opBranchTable  = 0x0e
	opCall         = 0x10
	opCallIndirect = 0x11
	opFirstLocal   = 0x20
	opLastGlobal   = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opExtended     = 0xfc
	opMemoryCopy   = 10 // after opExtended
	opMemoryFill   = 11
)

// stretch is the code from one resume point to the next.
//
// WebAssembly has no goto, so a Go function opens with nested blocks and a
// br_table that jumps to the end of one of them: a resume point. There is one
// after each call and at each branch's target. The table is indexed by Go's
// program counter, and so ties the runtime's line numbers to offsets.
type stretch struct {
	pcs          []int
	instructions []int // their offsets, except inside an if
}

// stretchesOf divides a function's body at its resume points.
func stretchesOf(body wasmfile.Cursor) ([]stretch, error) {
	for groups := body.Number(); groups > 0 && body.More(); groups-- {
		body.Number() // so many locals
		body.Byte()   // of this type
	}
	stretches := []stretch{{pcs: []int{0}}} // unless a br_table follows
	current, ifs := 0, 0
	for body.More() {
		offset := body.At
		op := body.Byte()
		switch {
		case op == opBranchTable:
			stretches, current = readResumeTable(&body), -1
			continue
		case op == opEnd && ifs > 0:
			ifs--
		case op == opEnd:
			current++
		case ifs == 0 && current >= 0 && current < len(stretches):
			stretches[current].instructions = append(stretches[current].instructions, offset)
		}
		if op == opIf {
			ifs++
		}
		skipOperands(&body, op)
	}
	if body.Overran || current < len(stretches) {
		return nil, fmt.Errorf("the code before offset %d is not laid out as Go 1.26 lays it out", body.End)
	}
	return stretches, nil
}

func readResumeTable(body *wasmfile.Cursor) (stretches []stretch) {
	last := body.Number() // the default target follows the counted ones
	for pc := 0; pc <= last && body.More(); pc++ {
		// Each target is the same as the one before, or the next.
		if body.Number() >= len(stretches) {
			stretches = append(stretches, stretch{})
		}
		newest := &stretches[len(stretches)-1]
		newest.pcs = append(newest.pcs, pc)
	}
	return stretches
}

func skipOperands(body *wasmfile.Cursor, op byte) {
	switch {
	case op == opBlock, op == opLoop, op == opIf, op == opBranch, op == opBranchIf, op == opCall,
		op >= opFirstLocal && op <= opLastGlobal, op >= opMemorySize && op <= opI64Const:
		body.Number()
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		body.Number()
		body.Number()
	case op == opF32Const:
		body.Take(4)
	case op == opF64Const:
		body.Take(8)
	case op == opExtended:
		switch body.Number() {
		case opMemoryCopy:
			body.Take(2)
		case opMemoryFill:
			body.Take(1)
		}
	}
}
