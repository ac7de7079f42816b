package layouts

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// A view says what can be seen of a function's arguments from a place in its
// code. Most are twice an [argumentSet], which lies above the frame.
type view int

const (
	// nothing is also the view while the stack pointer is on the move.
	nothing view = 0
	// entry is before the frame is made. All of them are as they were passed,
	// unless the scheduler is resuming the function, which only its caller shows.
	entry view = -1
	// returning is added straight after a call. That may be unwinding the browser's
	// stack, and then the stack pointer is another function's.
	returning view = 1
)

// Code as Go's assembler writes it, in cmd/internal/obj/wasm.
var (
	moveSP = []byte{wasm.LocalGet, wasm.I32Const, wasm.I32Sub, wasm.LocalTee, wasm.GlobalSet} // or I32Add
	jump   = []byte{wasm.I32Const, wasm.LocalSet, wasm.Branch}
)

// walk follows a function's code, to learn its view at each place.
//
// A table at the top of the function divides it into stretches, which end in a
// call or a jump. An argument that is lost on any way into a stretch is lost there.
type walk struct {
	hazards
	f     *functable.Func
	moved func(offset int) int

	table   []int         // a stretch for each pc
	lostAt  []argumentSet // on the way into each stretch
	learned bool          // whether this pass has added to that

	pass
}

// pass is what a walk knows part of the way through the code.
type pass struct {
	stretch, ifs int
	lost         argumentSet
	framed       bool
	calling      bool
	starts       []int
	views        []view
}

// spans returns a [function]'s Spans, or nil if its code is not as expected.
func (p *program) spans(body wasm.Cursor, f *functable.Func, h hazards) (spans []int) {
	_, code := wasm.Decode(body)
	w := &walk{hazards: h, f: f, moved: p.moved, table: []int{0}}
	if at := slices.IndexFunc(code, func(in wasm.Instruction) bool { return in.Op == wasm.BranchTable }); at >= 0 {
		w.table = code[at].Targets
	}
	w.lostAt = make([]argumentSet, slices.Max(w.table)+1)
	if f.DeferReturn != 0 { // a recovered panic may come from anywhere
		w.lostAt[w.table[f.DeferReturn]] = h.all
	}
	for w.learned = true; w.learned; {
		w.learned, w.pass = false, pass{lost: h.dropped(0)} // the stack may grow as it begins
		w.see(p.moved(body.At), entry)
		if !w.follow(code) {
			return nil
		}
	}

	before := p.moved(body.At)
	for i, start := range w.starts {
		spans, before = append(spans, start-before, int(w.views[i])), start
	}
	return spans
}

func (w *walk) follow(code []wasm.Instruction) (understood bool) {
	for code = w.skipTable(code); len(code) > 1; code = code[1:] {
		switch in := code[0]; {
		case movesSP(code):
			w.moveSP(code)
			code = code[len(moveSP)-1:]
		case in.Op == wasm.GlobalSet && in.Operand == 0:
			return false
		case begins(code, jump) && code[1].Operand == 0:
			w.reach(w.table[in.Operand])
		case (in.Op == wasm.Call || in.Op == wasm.CallIndirect) && w.calling:
			// Recovery unwinds to this same function, and so looks like a return.
			if w.calling = false; w.view() != nothing && w.f.DeferReturn == 0 {
				w.see(w.moved(code[1].Offset), w.view()+returning)
			}
		case in.Op == wasm.If:
			w.ifs++
		case in.Op == wasm.End && w.ifs > 0:
			w.ifs--
			w.settle(code[1])
		case in.Op == wasm.End && w.stretch+1 < len(w.lostAt):
			w.stretch++
			w.reach(w.stretch)
			w.lost = w.lostAt[w.stretch]
			w.settle(code[1])
		case in.Op == wasm.End: // what is left unwinds the stack
			w.see(w.moved(in.Offset), nothing)
			return true
		case w.ifs == 0 && (in.Op == wasm.Branch || in.Op == wasm.Return || in.Op == wasm.Unreachable):
			w.lost = 0 // nothing runs on from here into the next stretch
			w.see(w.moved(in.Offset)+1, nothing)
		}
	}
	w.see(w.moved(code[0].Offset), nothing)
	return true
}

// skipTable passes the blocks and the table that open a function. Jumps come back
// through them, so there the frame may or may not have been made.
func (w *walk) skipTable(code []wasm.Instruction) []wasm.Instruction {
	table := slices.IndexFunc(code, func(in wasm.Instruction) bool { return in.Op == wasm.BranchTable })
	if table >= 0 {
		opens := func(in wasm.Instruction) bool { return in.Op == wasm.Block || in.Op == wasm.Loop }
		w.see(w.moved(code[slices.IndexFunc(code, opens)].Offset), nothing)
		code = code[table+2:] // and the end of the first block
	}
	w.framed = frameSize(w.f) == 0
	w.settle(code[0])
	return code
}

// moveSP makes the frame, begins a call, or begins a return.
func (w *walk) moveSP(code []wasm.Instruction) {
	down, after := code[2].Op == wasm.I32Sub, code[len(moveSP):]
	if down && !w.framed && w.ifs == 0 {
		w.framed = true
		w.settle(after[0])
		return
	}
	w.see(w.moved(code[0].Offset)+1, nothing)
	// A call inside an if grows the stack and begins again, or else panics.
	if w.calling = down && w.ifs == 0; w.calling {
		returnPC := after[1].Operand & (1<<functable.PCBits - 1)
		w.lost |= w.dropped(returnPC - 1)
	}
}

// reach notes a way from here into a stretch.
func (w *walk) reach(stretch int) {
	w.learned = w.learned || w.lost&^w.lostAt[stretch] != 0
	w.lostAt[stretch] |= w.lost
}

// settle begins a span at an instruction, where the stack pointer is at rest.
func (w *walk) settle(at wasm.Instruction) { w.see(w.moved(at.Offset), w.view()) }

func (w *walk) view() view {
	if !w.framed {
		return entry
	}
	return view(w.all&^w.changed&^w.lost) * 2
}

func (w *walk) see(start int, v view) {
	if len(w.views) == 0 || w.views[len(w.views)-1] != v {
		w.starts, w.views = append(w.starts, start), append(w.views, v)
	}
}

func movesSP(code []wasm.Instruction) bool {
	return len(code) > len(moveSP) && begins(code, moveSP[:2]) && begins(code[3:], moveSP[3:]) &&
		(code[2].Op == wasm.I32Sub || code[2].Op == wasm.I32Add) && code[4].Operand == 0
}

func begins(code []wasm.Instruction, ops []byte) bool {
	return slices.EqualFunc(code[:min(len(code), len(ops))], ops, func(in wasm.Instruction, op byte) bool {
		return in.Op == op
	})
}
