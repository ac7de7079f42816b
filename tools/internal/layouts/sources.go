package layouts

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path"
	"slices"
)

// sizes are the compiler's. In WebAssembly, Go's ints and pointers have 64 bits.
var sizes = types.SizesFor("gc", "wasm")

const wordSize = 8

// sources is some packages, with the type of everything in them.
type sources struct {
	types.Info
	places   *token.FileSet
	files    []*ast.File            // in the order of their names
	syntax   map[string][]*ast.File // by import path
	packages map[string]*types.Package
	outside  types.Importer
}

func checkSources(texts, exports map[string]string) (*sources, error) {
	s := &sources{
		places: token.NewFileSet(), syntax: map[string][]*ast.File{}, packages: map[string]*types.Package{},
		Info: types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
			Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		},
	}
	s.outside = importer.ForCompiler(s.places, "gc", func(importPath string) (io.ReadCloser, error) {
		return os.Open(exports[importPath])
	})
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		file, err := parser.ParseFile(s.places, name, texts[name], parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		s.files, s.syntax[path.Dir(name)] = append(s.files, file), append(s.syntax[path.Dir(name)], file)
	}
	for _, importPath := range slices.Sorted(maps.Keys(s.syntax)) {
		s.check(importPath)
	}
	return s, nil
}

// check ignores errors, since the compiler has accepted the program. They come
// of an export file from a later Go than this one, and leave some types invalid.
func (s *sources) check(importPath string) *types.Package {
	if s.packages[importPath] == nil {
		config := types.Config{Importer: s, Sizes: sizes, Error: func(error) {}}
		s.packages[importPath], _ = config.Check(importPath, s.places, s.syntax[importPath], &s.Info)
	}
	return s.packages[importPath]
}

// Import implements [types.Importer].
func (s *sources) Import(importPath string) (*types.Package, error) {
	if s.syntax[importPath] == nil {
		return s.outside.Import(importPath)
	}
	return s.check(importPath), nil
}

// inspect visits every node of every file, in order.
func (s *sources) inspect(visit func(ast.Node)) {
	for _, file := range s.files {
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

// enumerations returns the constants that are counted out with iota, by their
// types. Others, such as engine.Second, are amounts and not names.
func (s *sources) enumerations() map[types.Type][]*types.Const {
	found := map[types.Type][]*types.Const{}
	s.inspect(func(node ast.Node) {
		group, declares := node.(*ast.GenDecl)
		if !declares || group.Tok != token.CONST {
			return
		}
		counted := false
		for _, spec := range group.Specs {
			spec := spec.(*ast.ValueSpec)
			if spec.Values != nil { // or else it repeats the one before
				counted = slices.ContainsFunc(spec.Values, mentionsIota)
			}
			for _, name := range spec.Names {
				c, _ := s.Defs[name].(*types.Const)
				if c == nil || !counted || name.Name == "_" {
					continue
				}
				if named, isNamed := c.Type().(*types.Named); isNamed && named.Obj().Pkg() == c.Pkg() {
					found[named] = append(found[named], c)
				}
			}
		}
	})
	return found
}

func mentionsIota(value ast.Expr) bool {
	for node := range ast.Preorder(value) {
		if name, isName := node.(*ast.Ident); isName && name.Name == "iota" {
			return true
		}
	}
	return false
}

// changed returns the variables that may be given a new value, in whole or in
// part: those that are assigned to, and those whose address is taken.
func (s *sources) changed() map[types.Object]bool {
	found := map[types.Object]bool{}
	note := func(targets ...ast.Expr) {
		for _, target := range targets {
			found[s.holder(target)] = true
		}
	}
	s.inspect(func(node ast.Node) {
		switch node := node.(type) {
		case *ast.AssignStmt:
			note(node.Lhs...)
		case *ast.IncDecStmt:
			note(node.X)
		case *ast.RangeStmt:
			note(node.Key, node.Value)
		case *ast.UnaryExpr:
			if node.Op == token.AND {
				note(node.X)
			}
		case *ast.SliceExpr:
			if is[*types.Array](s.TypeOf(node.X)) {
				note(node.X)
			}
		case *ast.SelectorExpr:
			if s.takesAddress(node) {
				note(node.X)
			}
		}
	})
	return found
}

// takesAddress reports whether a method is given a pointer to what it is selected from.
func (s *sources) takesAddress(selector *ast.SelectorExpr) bool {
	method := s.Selections[selector]
	if method == nil || method.Kind() != types.MethodVal {
		return false
	}
	// A value's own method set has all but the methods that need its address.
	return types.NewMethodSet(method.Recv()).Lookup(method.Obj().Pkg(), method.Obj().Name()) == nil
}

// holder returns the variable that a field or an element is part of, or nil if
// it is reached through a pointer.
func (s *sources) holder(part ast.Expr) types.Object {
	switch part := ast.Unparen(part).(type) {
	case *ast.Ident:
		return s.Uses[part]
	case *ast.SelectorExpr:
		if field := s.Selections[part]; field == nil || !field.Indirect() {
			return s.holder(part.X)
		}
	case *ast.IndexExpr:
		if is[*types.Array](s.TypeOf(part.X)) {
			return s.holder(part.X)
		}
	}
	return nil
}

// is reports whether a type's underlying type is of one kind.
func is[Kind types.Type](t types.Type) bool {
	if t == nil {
		return false
	}
	_, same := t.Underlying().(Kind)
	return same
}
