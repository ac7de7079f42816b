package extract

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

const (
	textPackage   = module.Arcade + "/engine/text"
	reviewPackage = module.Arcade + "/kits/review"
)

// Package is one of a program's.
type Package struct {
	ImportPath, Dir string
	GoFiles         []string
	Followed        bool // or else only its declarations are read
}

// flow is where each string of a program can go. It takes no account of order or
// of who calls what, so it errs towards finding too much.
type flow struct {
	files    *token.FileSet
	info     types.Info
	packages map[string]*types.Package
	followed map[*types.Package]bool

	objects     map[types.Object]*place
	expressions map[ast.Expr]*place
	literals    []*literal
	methods     []*types.Func
	abstract    map[*types.Func]bool // the interfaces' methods that are used
	field       string               // whose value is being read

	door       *place
	counts     [][2]*place // a sentence for one, and for many
	faultNames [][2]*place // likewise
}

// follow takes a program's packages, each after those that it imports.
func follow(packages []Package) (*flow, error) {
	f := &flow{
		files: token.NewFileSet(),
		info: types.Info{
			Types: map[ast.Expr]types.TypeAndValue{},
			Defs:  map[*ast.Ident]types.Object{},
			Uses:  map[*ast.Ident]types.Object{},
		},
		packages:    map[string]*types.Package{"unsafe": types.Unsafe},
		followed:    map[*types.Package]bool{},
		objects:     map[types.Object]*place{},
		expressions: map[ast.Expr]*place{},
		abstract:    map[*types.Func]bool{},
		door:        &place{},
	}
	for _, pkg := range packages {
		if f.packages[pkg.ImportPath] != nil {
			continue
		}
		if err := f.add(pkg); err != nil {
			return nil, err
		}
	}
	f.joinInterfaces()
	return f, nil
}

func (f *flow) add(pkg Package) error {
	var syntax []*ast.File
	for _, name := range pkg.GoFiles {
		source, err := os.ReadFile(filepath.Join(pkg.Dir, name))
		if err != nil {
			return err
		}
		name = strings.TrimPrefix(path.Join(pkg.ImportPath, name), module.Arcade+"/")
		file, err := parser.ParseFile(f.files, name, source, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		syntax = append(syntax, file)
	}
	config := types.Config{Importer: f, IgnoreFuncBodies: !pkg.Followed, Sizes: types.SizesFor("gc", "wasm")}
	if !pkg.Followed {
		config.Error = func(error) {} // go on: the runtime has declarations that only the compiler takes
	}
	checked, err := config.Check(pkg.ImportPath, f.files, syntax, &f.info)
	f.packages[pkg.ImportPath], f.followed[checked] = checked, pkg.Followed
	if !pkg.Followed {
		return nil
	} else if err != nil {
		return err
	}
	for _, file := range syntax {
		f.walk(file, nil)
	}
	return nil
}

// Import implements [types.Importer].
func (f *flow) Import(importPath string) (*types.Package, error) {
	if f.packages[importPath] == nil {
		return nil, errors.New("the go command did not list it")
	}
	return f.packages[importPath], nil
}

// of returns the place of a name, which every instance of a generic shares.
func (f *flow) of(object types.Object) *place {
	switch named := object.(type) {
	case nil:
		return &place{}
	case *types.Var:
		object = named.Origin()
	case *types.Func:
		object = named.Origin()
		if receiver := named.Signature().Recv(); receiver != nil && types.IsInterface(receiver.Type()) {
			f.abstract[named.Origin()] = true
		}
	}
	if f.objects[object] == nil {
		f.objects[object] = &place{}
	}
	return f.objects[object]
}

// faultField returns the place of a field of review.Fault.
func (f *flow) faultField(name string) *place {
	review := f.packages[reviewPackage]
	if review == nil {
		return &place{}
	}
	field, _, _ := types.LookupFieldOrMethod(review.Scope().Lookup("Fault").Type(), false, review, name)
	return f.of(field)
}
