package layouts

import (
	"go/ast"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	wasm "github.com/boxingarcade/boxingarcade/tools/internal/wasmfile"
)

// mostArguments keeps a [view] of them within JavaScript's 32-bit operators.
const mostArguments = 30

// function is one of the sources' functions in the program.
type function struct {
	Name      string  `json:"name"`
	Number    int     `json:"number"` // as in a program counter
	Start     int     `json:"start"`  // of its code, in the file that is served
	Frame     int     `json:"frame"`  // the bytes that it puts on the stack
	Arguments []field `json:"arguments,omitempty"`
	// Spans divides its code. Each is two numbers: how far it begins after the one
	// before, and its [view].
	Spans []int `json:"spans,omitempty"`
}

// program is the linked program.
type program struct {
	bodies  []wasm.Cursor
	table   *functable.Table
	release string // of Go, if its runtime has been checked
	moved   func(offset int) int
}

// declaration finds a function in the sources by what the runtime's table has.
type declaration struct {
	file string
	line int
	name string // empty for a literal
}

// literalName is how the compiler numbers a function literal.
var literalName = regexp.MustCompile(`^(func)?\d+$`)

func (p *program) functions(src *sources, all *catalogue) (functions []function) {
	signatures, changed := src.signatures(), src.changed()
	for i := range p.table.Funcs {
		f := &p.table.Funcs[i]
		file, _ := p.table.Source(f, 0)
		name := literalName.ReplaceAllString(strings.TrimPrefix(path.Ext(f.Name), "."), "")
		signature, declared := signatures[declaration{file, f.StartLine, name}]
		// The compiler makes a function for a method that is used as a value.
		whole, isMethodValue := strings.CutSuffix(f.Name, "-fm")
		if !declared && !isMethodValue {
			continue
		}
		described := function{
			Name: path.Base(whole), Number: functable.FirstFunction + i,
			Start: p.moved(p.bodies[i].At), Frame: frameSize(f),
		}
		if vars := arguments(signature, f); len(vars) > 0 {
			described.Arguments = all.fields(vars)
			described.Spans = p.spans(p.bodies[i], f, p.hazardsFor(f, vars, changed))
		}
		functions = append(functions, described)
	}
	return functions
}

func frameSize(f *functable.Func) int { return f.FrameSizes.At(len(f.FrameSizes)) }

// signatures has nil for two literals on one line, which cannot be told apart.
func (s *sources) signatures() map[declaration]*types.Signature {
	found := map[declaration]*types.Signature{}
	note := func(node ast.Node, name string, t types.Type) {
		place := s.places.Position(node.Pos())
		key := declaration{place.Filename, place.Line, name}
		if _, twice := found[key]; twice {
			t = nil
		}
		found[key], _ = t.(*types.Signature)
	}
	s.inspect(func(node ast.Node) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			note(node, node.Name.Name, s.TypeOf(node.Name))
		case *ast.FuncLit:
			note(node, "", s.TypeOf(node))
		}
	})
	return found
}

// arguments returns a function's receiver and parameters, unless the compiler
// passes it something else, as it does a generic function.
func arguments(signature *types.Signature, f *functable.Func) (vars []*types.Var) {
	if signature == nil || strings.Contains(f.Name, "[") {
		return nil
	}
	if receiver := signature.Recv(); receiver != nil {
		vars = append(vars, receiver)
	}
	vars = slices.AppendSeq(vars, signature.Params().Variables())
	results := slices.Collect(signature.Results().Variables())
	unsized := slices.ContainsFunc(slices.Concat(vars, results), func(v *types.Var) bool { return !sized(v.Type()) })
	if unsized || len(vars) > mostArguments || stackSize(vars)+stackSize(results) != f.ArgumentsSize() {
		return nil
	}
	return vars
}

func stackSize(vars []*types.Var) int {
	if len(vars) == 0 {
		return 0
	}
	end := sizes.Offsetsof(vars)[len(vars)-1] + sizes.Sizeof(vars[len(vars)-1].Type())
	return wordsIn(end) * wordSize
}

func wordsIn(bytes int64) int { return int(bytes+wordSize-1) / wordSize }

// argumentSet has a bit for each of a function's arguments.
type argumentSet int

// hazards are the ways in which the stack can cease to hold a function's arguments.
type hazards struct {
	all argumentSet
	// changed may be given new values, which the compiler keeps elsewhere.
	changed argumentSet
	// dropped returns those with pointers that the call at a pc may leave dangling,
	// because the function has no more use for them.
	dropped func(pc int) argumentSet
}

func (p *program) hazardsFor(f *functable.Func, vars []*types.Var, changed map[types.Object]bool) hazards {
	h := hazards{all: 1<<len(vars) - 1}
	for i, v := range vars {
		if changed[v] {
			h.changed |= 1 << i
		}
	}
	offsets := sizes.Offsetsof(vars)
	h.dropped = func(pc int) (dropped argumentSet) {
		kept := make([]bool, wordsIn(int64(f.ArgumentsSize())))
		copy(kept, p.table.KeptArguments(f, pc, p.release))
		for i, v := range vars {
			words := kept[offsets[i]/wordSize : wordsIn(offsets[i]+sizes.Sizeof(v.Type()))]
			if hasPointers(v.Type()) && !slices.Contains(words, true) {
				dropped |= 1 << i
			}
		}
		return dropped
	}
	return h
}
