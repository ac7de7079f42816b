package wasmfile

// The opcodes that matter here.
const (
	Unreachable  = 0x00
	Block        = 0x02
	Loop         = 0x03
	If           = 0x04
	End          = 0x0b
	Branch       = 0x0c
	BranchIf     = 0x0d
	BranchTable  = 0x0e
	Return       = 0x0f
	Call         = 0x10
	CallIndirect = 0x11
	LocalGet     = 0x20
	LocalSet     = 0x21
	LocalTee     = 0x22
	GlobalGet    = 0x23
	GlobalSet    = 0x24
	I32Const     = 0x41
	I64Const     = 0x42
	I32Add       = 0x6a
	I32Sub       = 0x6b
	I64Add       = 0x7c
	I64And       = 0x83
	I32Wrap      = 0xa7
	I64Extend    = 0xad // from an unsigned i32
)

// Types, as operands.
const (
	NoResult = 0x40
	I64      = 0x7e
)

// Opcodes that matter only for the length of their operands.
const (
	firstLoad  = 0x28
	lastStore  = 0x3e
	memorySize = 0x3f
	f32Const   = 0x43
	f64Const   = 0x44
	extended   = 0xfc
	memoryCopy = 10 // after extended
	memoryFill = 11
)

// Instruction is an opcode and its operands.
type Instruction struct {
	Op      byte
	Operand int    // if it has just one, and that is not negative
	Targets []int  // of a BranchTable; the last is the default
	Offset  int    // in the file
	Bytes   []byte // all of it
}

// Locals declares some local variables of one type.
type Locals struct {
	Count int
	Type  byte
}

// Bodies divides the code section into its functions.
func Bodies(sections []Section) (bodies []Cursor) {
	code := Contents(sections, CodeSection)
	for count := code.Number(); count > 0 && code.More(); count-- {
		bodies = append(bodies, code.Sized())
	}
	return bodies
}

// Decode reads a function's body. It knows the instructions that Go writes.
func Decode(body Cursor) (locals []Locals, code []Instruction) {
	for groups := body.Number(); groups > 0 && body.More(); groups-- {
		locals = append(locals, Locals{Count: body.Number(), Type: body.Byte()})
	}
	for body.More() {
		in := Instruction{Offset: body.At}
		in.Op = body.Byte()
		in.readOperands(&body)
		in.Bytes = body.file[in.Offset:body.At]
		code = append(code, in)
	}
	return locals, code
}

func (in *Instruction) readOperands(body *Cursor) {
	switch op := in.Op; {
	case op == Block, op == Loop, op == If, op == Branch, op == BranchIf, op == Call,
		op >= LocalGet && op <= GlobalSet, op >= memorySize && op <= I64Const:
		in.Operand = body.Number()
	case op == BranchTable:
		for count := body.Number() + 1; count > 0 && body.More(); count-- {
			in.Targets = append(in.Targets, body.Number())
		}
	case op == CallIndirect, op >= firstLoad && op <= lastStore:
		body.Number()
		body.Number()
	case op == f32Const:
		body.Take(4)
	case op == f64Const:
		body.Take(8)
	case op == extended:
		switch body.Number() {
		case memoryCopy:
			body.Take(2)
		case memoryFill:
			body.Take(1)
		}
	}
}

// AppendLocals writes the declarations that begin a function's body.
func AppendLocals(to []byte, locals []Locals) []byte {
	to = AppendNumber(to, len(locals))
	for _, group := range locals {
		to = append(AppendNumber(to, group.Count), group.Type)
	}
	return to
}
