package sourcemap

import (
	"fmt"
	"slices"

	"github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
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
	stretches := []stretch{{pcs: []int{0}}} // unless a br_table follows
	current, ifs := 0, 0
	_, code := wasmfile.Decode(body)
	for _, in := range code {
		switch {
		case in.Op == wasmfile.BranchTable:
			stretches, current = stretchesFor(in.Targets), -1
		case in.Op == wasmfile.End && ifs > 0:
			ifs--
		case in.Op == wasmfile.End:
			current++
		case ifs == 0 && current >= 0 && current < len(stretches):
			stretches[current].instructions = append(stretches[current].instructions, in.Offset)
		}
		if in.Op == wasmfile.If {
			ifs++
		}
	}
	if current < len(stretches) {
		return nil, fmt.Errorf("the code before offset %d is not laid out as Go 1.26 lays it out", body.End)
	}
	return stretches, nil
}

func stretchesFor(resumeTable []int) []stretch {
	stretches := make([]stretch, slices.Max(resumeTable)+1)
	for pc, target := range resumeTable {
		stretches[target].pcs = append(stretches[target].pcs, pc)
	}
	return stretches
}
