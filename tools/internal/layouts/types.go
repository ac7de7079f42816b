package layouts

import (
	"go/ast"
	"go/constant"
	"go/types"
	"math/bits"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

// layout is how the values of one type lie in memory. It refers to other types
// by their places in the catalogue.
type layout struct {
	Name   string  `json:"name"`           // as Go's runtime has it, such as "combat.Boxer"
	Path   string  `json:"path,omitempty"` // of the package that declares it
	Kind   string  `json:"kind"`
	Size   int64   `json:"size"`
	Align  int64   `json:"align"`
	Key    int     `json:"key,omitempty"`
	Elem   int     `json:"elem,omitempty"`
	Length int64   `json:"length,omitempty"`
	Fields []field `json:"fields,omitempty"`

	Constants map[string]string `json:"constants,omitempty"` // their names, by value
	Flags     bool              `json:"flags,omitempty"`     // each constant is one bit
	One       int               `json:"one,omitempty"`       // what 1.0 is held as
}

// field is a field of a struct, or an argument.
type field struct {
	Name     string `json:"name"`
	Type     int    `json:"type"`
	Offset   int64  `json:"offset"`
	Embedded bool   `json:"embedded,omitempty"`
}

// catalogue numbers the types. The first stands for any that cannot be read.
type catalogue struct {
	layouts      []*layout
	numbers      map[any]int // by a declaration, or else by a type's whole name
	enumerations map[types.Type][]*types.Const
}

// newCatalogue begins with all that an interface may be found to hold: the basic
// types, and each that the sources declare or instantiate.
func newCatalogue(src *sources) *catalogue {
	c := &catalogue{layouts: []*layout{{Kind: "unknown"}}, numbers: map[any]int{}, enumerations: src.enumerations()}
	for _, basic := range types.Typ[types.Bool : types.String+1] {
		c.add(basic)
	}
	src.inspect(func(node ast.Node) {
		switch node := node.(type) {
		case *ast.TypeSpec:
			c.add(src.TypeOf(node.Name))
		case *ast.IndexExpr, *ast.IndexListExpr, *ast.CompositeLit, *ast.CallExpr:
			if t := src.TypeOf(node.(ast.Expr)); !is[*types.Signature](t) && !is[*types.Tuple](t) {
				c.add(t)
			}
		}
	})
	return c
}

func (c *catalogue) add(t types.Type) (number int) {
	if t = types.Unalias(t); !sized(t) {
		return 0
	}
	if basic, isBasic := t.(*types.Basic); isBasic {
		t = types.Typ[basic.Kind()] // byte is uint8
	}
	var identity any = types.TypeString(t, nil)
	if local(t) {
		identity = t
	}
	if number, known := c.numbers[identity]; known {
		return number
	}
	l := &layout{Name: runtimeName(t), Size: sizes.Sizeof(t), Align: sizes.Alignof(t)}
	number = len(c.layouts)
	c.numbers[identity], c.layouts = number, append(c.layouts, l)
	if named, isNamed := t.(*types.Named); isNamed && named.Obj().Pkg() != nil {
		l.Path = linkedPath(named.Obj().Pkg())
	}
	c.fill(l, t)
	return number
}

func (c *catalogue) fill(l *layout, t types.Type) {
	switch under := t.Underlying().(type) {
	case *types.Basic:
		l.Kind = types.Typ[under.Kind()].Name()
		if under.Kind() == types.UnsafePointer {
			l.Kind = "uintptr"
		}
		l.Constants, l.Flags = names(c.enumerations[t])
		if types.TypeString(t, nil) == module.Arcade+"/engine.Fixed" {
			l.One = int(engine.One)
		}
	case *types.Struct:
		l.Kind, l.Fields = "struct", c.fields(slices.Collect(under.Fields()))
	case *types.Array:
		l.Kind, l.Elem, l.Length = "array", c.add(under.Elem()), under.Len()
	case *types.Slice:
		l.Kind, l.Elem = "slice", c.add(under.Elem())
	case *types.Pointer:
		l.Kind, l.Elem = "pointer", c.add(under.Elem())
	case *types.Map:
		l.Kind, l.Key, l.Elem = "map", c.add(under.Key()), c.add(under.Elem())
	case *types.Signature:
		l.Kind = "func"
	case *types.Chan:
		l.Kind = "chan"
	case *types.Interface:
		if l.Kind = "interface"; under.NumMethods() == 0 {
			l.Kind = "any"
		}
	}
}

// fields lays variables out one after another, as a struct or a call does.
func (c *catalogue) fields(vars []*types.Var) (fields []field) {
	for i, offset := range sizes.Offsetsof(vars) {
		fields = append(fields, field{vars[i].Name(), c.add(vars[i].Type()), offset, vars[i].Embedded()})
	}
	return fields
}

// names gives each value the first of its names, and reports whether they are flags.
func names(constants []*types.Const) (byValue map[string]string, flags bool) {
	byValue, flags = map[string]string{}, len(constants) > 2 // 1 and 2 may be either
	for _, c := range slices.Backward(constants) {
		byValue[c.Val().ExactString()] = c.Name()
		value, _ := constant.Uint64Val(constant.ToInt(c.Val()))
		flags = flags && bits.OnesCount64(value) == 1
	}
	return byValue, flags
}

// holds reports whether a type, or any that lies inside its values, passes a test.
func holds(t types.Type, test func(types.Type) bool) bool {
	if test(t) {
		return true
	}
	switch under := t.Underlying().(type) {
	case *types.Array:
		return holds(under.Elem(), test)
	case *types.Struct:
		for f := range under.Fields() {
			if holds(f.Type(), test) {
				return true
			}
		}
	}
	return false
}

// sized reports whether a type's size is known. It is not, in generic code.
func sized(t types.Type) bool {
	return t != nil && !holds(t, func(t types.Type) bool {
		_, isParameter := types.Unalias(t).(*types.TypeParam)
		basic, isBasic := t.Underlying().(*types.Basic)
		return isParameter || isBasic && (basic.Kind() == types.Invalid || basic.Info()&types.IsUntyped != 0)
	})
}

func hasPointers(t types.Type) bool {
	return holds(t, func(t types.Type) bool {
		if basic, isBasic := t.Underlying().(*types.Basic); isBasic {
			return basic.Kind() == types.String || basic.Kind() == types.UnsafePointer
		}
		return !is[*types.Struct](t) && !is[*types.Array](t)
	})
}

// local reports whether a type's name has one in it that a function declares,
// and so may be another type's name too.
func local(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		declared := t.Obj()
		return declared.Pkg() != nil && declared.Parent() != declared.Pkg().Scope() ||
			slices.ContainsFunc(slices.Collect(t.TypeArgs().Types()), local)
	case *types.Map:
		return local(t.Key()) || local(t.Elem())
	case interface{ Elem() types.Type }:
		return local(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return local(f.Type()) })
	}
	return false
}

// runtimeName names packages as the compiler does: briefly, except in the
// arguments of a generic type.
func runtimeName(t types.Type) string {
	named, isNamed := t.(*types.Named)
	if !isNamed || named.TypeArgs().Len() == 0 {
		return types.TypeString(t, (*types.Package).Name)
	}
	var arguments []string
	for argument := range named.TypeArgs().Types() {
		arguments = append(arguments, types.TypeString(argument, linkedPath))
	}
	return named.Obj().Pkg().Name() + "." + named.Obj().Name() + "[" + strings.Join(arguments, ",") + "]"
}

func linkedPath(pkg *types.Package) string {
	if pkg.Name() == "main" {
		return "main"
	}
	return pkg.Path()
}
