package reading

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// library is the published sources, parsed, with every name resolved.
type library struct {
	module   string
	places   *token.FileSet
	files    map[string]*file   // by name
	packages map[string]*folder // by name
	names    types.Info
}

// folder is one package.
type folder struct {
	Path    string
	Summary string // the first sentence of its doc comment
	Files   []*file
	Game    *engine.Definition // or nil
	checked *types.Package
}

// file is one Go file.
type file struct {
	Source
	Package *folder
	syntax  *ast.File
	lines   []line // highlighted
}

// Base is the file's name without its folder.
func (f *file) Base() string { return path.Base(f.Name) }

// Length is the number of lines.
func (f *file) Length() int { return len(f.lines) }

// Page is where the file is shown, from the site's root.
func (f *file) Page() string {
	if f.Game != nil {
		return path.Join(path.Dir(f.Address), "source.html")
	}
	return f.Address + ".html"
}

func newLibrary(module string, sources []Source) (*library, error) {
	lib := &library{
		module:   module,
		places:   token.NewFileSet(),
		files:    map[string]*file{},
		packages: map[string]*folder{},
		names:    types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
	}
	byName := func(a, b Source) int { return cmp.Compare(a.Name, b.Name) }
	for _, source := range slices.SortedFunc(slices.Values(sources), byName) {
		if err := lib.add(source); err != nil {
			return nil, err
		}
	}
	for _, pkg := range lib.sortedPackages() {
		lib.check(pkg)
	}
	for _, f := range lib.files {
		f.lines = lib.highlight(f)
	}
	return lib, nil
}

func (lib *library) add(source Source) error {
	// The scanner drops carriage returns, which would put its offsets out.
	source.Text = strings.ReplaceAll(source.Text, "\r", "")
	const mode = parser.ParseComments | parser.SkipObjectResolution
	syntax, err := parser.ParseFile(lib.places, source.Name, source.Text, mode)
	if err != nil {
		return err
	}
	dir := path.Dir(source.Name)
	if lib.packages[dir] == nil {
		lib.packages[dir] = &folder{Path: dir}
	}
	pkg := lib.packages[dir]
	pkg.Game = cmp.Or(pkg.Game, source.Game)
	pkg.Summary = cmp.Or(pkg.Summary, new(doc.Package).Synopsis(syntax.Doc.Text()))
	lib.files[source.Name] = &file{Source: source, Package: pkg, syntax: syntax}
	pkg.Files = append(pkg.Files, lib.files[source.Name])
	return nil
}

func (lib *library) sortedPackages() []*folder {
	return slices.SortedFunc(maps.Values(lib.packages), func(a, b *folder) int { return cmp.Compare(a.Path, b.Path) })
}

// check resolves a package's names. Packages from outside the project are not
// loaded: that would take seconds, and they have no pages to link to. The type
// errors that follow are ignored, since the compiler reports the real ones.
func (lib *library) check(pkg *folder) *types.Package {
	if pkg.checked == nil {
		var syntax []*ast.File
		for _, f := range pkg.Files {
			syntax = append(syntax, f.syntax)
		}
		pkg.checked = types.NewPackage(pkg.Path, syntax[0].Name.Name)
		config := &types.Config{Importer: lib, Error: func(error) {}}
		_ = types.NewChecker(config, lib.places, pkg.checked, &lib.names).Files(syntax)
	}
	return pkg.checked
}

// Import implements [types.Importer].
func (lib *library) Import(importPath string) (*types.Package, error) {
	if pkg := lib.imported(importPath); pkg != nil {
		return lib.check(pkg), nil
	}
	return nil, errors.New("outside the project")
}

// imported returns the package with this import path, or nil if it is not shown.
func (lib *library) imported(importPath string) *folder {
	if !strings.Contains(importPath, ".") {
		return nil // the standard library's, or some other string
	}
	return lib.packages[strings.TrimPrefix(strings.Trim(importPath, `"`), lib.module+"/")]
}

// member returns what a name such as "Tick" or "Bout.Step" means in a package,
// or nil.
func (pkg *folder) member(name string) types.Object {
	outer, inner, nested := strings.Cut(name, ".")
	object := pkg.checked.Scope().Lookup(outer)
	if object != nil && nested {
		object, _, _ = types.LookupFieldOrMethod(object.Type(), true, pkg.checked, inner)
	}
	return object
}

// lookup is member for a name that begins with its package's folder, such as
// "combat.Bout.Step".
func (lib *library) lookup(name string) (types.Object, error) {
	dir, rest, _ := strings.Cut(name, ".")
	if pkg := lib.packages[dir]; pkg != nil {
		if object := pkg.member(rest); object != nil {
			return object, nil
		}
	}
	return nil, fmt.Errorf("%s is no longer in the sources: change the guide to match", name)
}

// address returns the page and line of a place, from the site's root.
func (lib *library) address(place token.Pos) string {
	position := lib.places.PositionFor(place, false)
	return fmt.Sprintf("%s#L%d", lib.files[position.Filename].Page(), position.Line)
}
