package shrink

import (
	"bytes"
	"slices"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// Local variables. The function's own follow sp, and move up to make room.
const (
	resumeAt = 0 // the parameter: the pc at which to begin
	sp       = 1 // a copy of the stack pointer, which is global 0
	here     = 2 // the program counter of the stretch that is running
)

// Code as Go's assembler writes it, in cmd/internal/obj/wasm. A last opcode
// with no operand matches any.
var (
	loadSP      = []byte{wasm.GlobalGet, 0, wasm.LocalSet, sp}
	resumeTable = []byte{wasm.LocalGet, resumeAt, wasm.BranchTable}
	// Comes before the return address.
	beginCall = []byte{
		wasm.LocalGet, sp, wasm.I32Const, 8, wasm.I32Sub, wasm.LocalTee, sp, wasm.GlobalSet, 0, wasm.LocalGet, sp,
	}
	// A call returns 1 to unwind the stack, and this branch passes that on.
	endCall = append(slices.Clip(loadSP), wasm.BranchIf)
	// Comes after the target's pc, and branches back to the resume table.
	endJump = []byte{wasm.LocalSet, resumeAt, wasm.Branch}
	// Come before and after an offset from sp, which they add in 64 bits.
	beginAddress = []byte{wasm.LocalGet, sp, wasm.I64Extend, wasm.I64Const}
	endAddress   = []byte{wasm.I64Add, wasm.I32Wrap}
)

// rewriter rewrites one function.
//
// WebAssembly has no goto, and cannot suspend a goroutine. So a Go function
// opens with nested blocks, and a table that can resume it at the end of any of
// them. That divides it into stretches, which end in a call or a jump. Every
// call and jump spells out numbers of its own, and those do not compress. The
// rewriter keeps count in a variable, so that all of them look alike.
type rewriter struct {
	address int // the function's first program counter
	pcs     *numbering

	code    []wasm.Instruction // not yet rewritten
	stretch int                // the current one, or -1 before the first
	ifs     int                // how many are open
	counted bool               // nothing is to be added to here as this stretch ends

	out   []byte
	moves []move
}

// rewrite returns a function's new body, and brings f up to date with it.
// Functions written in assembly stay as they are.
func rewrite(body wasm.Cursor, index int, f *functable.Func) (rewritten []byte, moves []move) {
	locals, code := wasm.Decode(body)
	table := slices.IndexFunc(code, func(in wasm.Instruction) bool { return in.Op == wasm.BranchTable })
	if f.Assembly || table < 0 || match(code, loadSP) == 0 {
		for _, in := range code {
			moves = append(moves, move{from: in.Offset, to: in.Offset - body.At})
		}
		return body.Rest(), moves
	}
	r := &rewriter{
		address: (functable.FirstFunction + index) << functable.PCBits,
		pcs:     newNumbering(code[table].Targets, f),
		code:    code,
		stretch: -1,
	}
	r.out = wasm.AppendLocals(nil, slices.Insert(locals, 1, wasm.Locals{Count: 1, Type: wasm.I64}))
	for len(r.code) > 0 {
		r.moves = append(r.moves, move{from: r.code[0].Offset, to: len(r.out)})
		r.code = r.code[r.step():]
	}
	r.pcs.apply()
	return r.out, r.moves
}

// step rewrites the next few instructions, and returns how many.
func (r *rewriter) step() int {
	if n := match(r.code, resumeTable); n > 0 {
		r.resume()
		return n
	}
	if n := match(r.code, beginCall); n > 0 && r.isReturnAddress(r.code[n]) {
		r.emit(beginCall...)
		r.returnAddress(r.code[n].Operand - r.address)
		return n + 1
	}
	if n := match(r.code, endCall); n > 0 {
		r.emit(loadSP...)
		r.emit(wasm.If, wasm.NoResult, wasm.I32Const, 1, wasm.Return, wasm.End)
		return n
	}
	if n := match(r.code[1:], endJump); n > 0 && r.code[0].Op == wasm.I32Const {
		r.jump(r.pcs.stretchAt(r.code[0].Operand), r.code[n])
		return 1 + n
	}
	if n := match(r.code, beginAddress); n > 0 && match(r.code[n:], endAddress) > 0 {
		r.emit(wasm.LocalGet, sp, wasm.I32Const)
		r.emit(r.code[n-1].Bytes[1:]...)
		r.emit(wasm.I32Add)
		return n + len(endAddress)
	}
	r.keep(r.code[0])
	return 1
}

// match returns how many instructions these bytes span, or 0 if code does not
// begin with them.
func match(code []wasm.Instruction, want []byte) int {
	for i, in := range code {
		if bytes.HasPrefix(in.Bytes, want) {
			return i + 1
		}
		var found bool
		if want, found = bytes.CutPrefix(want, in.Bytes); !found {
			break
		}
	}
	return 0
}

func (r *rewriter) resume() {
	r.emit(wasm.LocalGet, resumeAt, wasm.I64Extend)
	r.add(r.address)
	r.emit(wasm.LocalSet, here)

	r.emit(resumeTable...)
	r.out = wasm.AppendNumber(r.out, r.pcs.stretches-1) // the default is not counted
	for stretch := range r.pcs.stretches {
		r.out = wasm.AppendNumber(r.out, stretch)
	}
}

func (r *rewriter) isReturnAddress(in wasm.Instruction) bool {
	return in.Op == wasm.I64Const && in.Operand>>functable.PCBits == r.address>>functable.PCBits
}

func (r *rewriter) returnAddress(oldPC int) {
	r.emit(wasm.LocalGet, here)
	switch {
	case oldPC == 0: // the stack is to grow, and the function to begin again
	case r.ifs > 0: // a pointer is nil, and this call never returns
		r.out = wasm.AppendSigned(append(r.out, wasm.I64Const), -1<<functable.PCBits)
		r.emit(wasm.I64And)
		r.add(r.pcs.noteNilCheck(oldPC))
	default:
		r.pcs.noteCall(r.stretch, oldPC)
		r.add(1)
		r.emit(wasm.LocalTee, here)
		r.counted = true
	}
}

// jump goes forward by leaving blocks, which is also quicker than the table.
func (r *rewriter) jump(target int, toTable wasm.Instruction) {
	r.counted = r.ifs == 0
	if target > r.stretch {
		r.advance(target - r.stretch)
		r.out = wasm.AppendNumber(append(r.out, wasm.Branch), r.ifs+target-r.stretch-1)
		return
	}
	r.out = wasm.AppendSigned(append(r.out, wasm.I32Const), target)
	r.emit(wasm.LocalSet, resumeAt)
	r.emit(toTable.Bytes...)
}

func (r *rewriter) keep(in wasm.Instruction) {
	switch {
	case in.Op >= wasm.LocalGet && in.Op <= wasm.LocalTee && in.Operand >= here:
		r.out = wasm.AppendNumber(append(r.out, in.Op), in.Operand+1)
		return
	case in.Op == wasm.Return && r.ifs == 0:
		r.counted = true
	case in.Op == wasm.If:
		r.ifs++
	case in.Op == wasm.End && r.ifs > 0:
		r.ifs--
	case in.Op == wasm.End:
		if r.stretch >= 0 && r.stretch < r.pcs.stretches-1 && !r.counted {
			r.advance(1)
		}
		r.stretch, r.counted = r.stretch+1, false
	}
	r.emit(in.Bytes...)
}

func (r *rewriter) advance(stretches int) {
	r.emit(wasm.LocalGet, here)
	r.add(stretches)
	r.emit(wasm.LocalSet, here)
}

func (r *rewriter) add(n int) {
	r.out = append(wasm.AppendSigned(append(r.out, wasm.I64Const), n), wasm.I64Add)
}

func (r *rewriter) emit(code ...byte) { r.out = append(r.out, code...) }
