package starter

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

const longestName = 40

var (
	wellFormed = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	// Go refuses these in an import path on every system, for Windows' sake.
	windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|com[0-9]|lpt[0-9])$`)
)

func packageFor(name string) string { return strings.ReplaceAll(name, "-", "") }

// checkName says why a name cannot be a game's folder or package in the
// module at root, or returns nil.
func checkName(root, name string) error {
	if !wellFormed.MatchString(name) || len(name) > longestName {
		return fmt.Errorf("a name is lower-case letters, digits and single hyphens, starts with a letter, "+
			"and has at most %d characters, as my-game does; %q will not do", longestName, name)
	}
	if cause := folderObstacle(name); cause != "" {
		return fmt.Errorf("%q cannot name a game's folder: %s; try %s-boxer", name, cause, name)
	}
	taken, err := namesInUse(filepath.Join(root, "games"))
	if err != nil {
		return err
	}
	pkg := packageFor(name)
	if cause := packageObstacle(pkg, taken); cause != "" {
		return fmt.Errorf("%q cannot name a game's Go package: %s; try %s-boxer", pkg, cause, name)
	}
	return nil
}

func folderObstacle(name string) string {
	switch {
	case windowsDevice.MatchString(name):
		return "Windows keeps that name for a device, so Go allows it in no module"
	case name == "internal", name == "testdata", name == "vendor":
		return "Go gives a folder of that name a meaning of its own"
	case name == "all":
		return "to the -games flag it means every game"
	}
	return ""
}

func packageObstacle(pkg string, taken map[string]string) string {
	switch {
	case token.IsKeyword(pkg):
		return "it is a keyword of Go"
	case pkg == "main", pkg == "init":
		return "Go cannot import a package of that name"
	case pkg == "documentation":
		return "Go ignores every file in a package of that name"
	}
	return taken[pkg]
}

// namesInUse returns the names that games.go cannot give to one more import,
// each with the reason: its other imports, and all that its package declares,
// tests included.
func namesInUse(folder string) (map[string]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	taken := map[string]string{}
	for _, entry := range entries {
		name := entry.Name()
		if path.Ext(name) != ".go" || strings.HasPrefix(name, ".") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(folder, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, fmt.Errorf("games/%s is not valid Go: %w", name, err)
		}
		if file.Name.Name == "games" {
			for _, declared := range declaredIn(file) {
				taken[declared.Name] = "games/" + name + " declares that name"
			}
		}
		if name == "games.go" {
			for _, spec := range file.Imports {
				taken[importedAs(spec)] = "games/games.go already lists a package of that name"
			}
		}
	}
	return taken, nil
}

func importedAs(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(strings.Trim(spec.Path.Value, "\"`"))
}

// declaredIn returns the names that a file adds to its package.
func declaredIn(file *ast.File) (names []*ast.Ident) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if node.Recv == nil {
				names = append(names, node.Name)
			}
		case *ast.TypeSpec:
			names = append(names, node.Name)
		case *ast.ValueSpec:
			names = append(names, node.Names...)
		}
		return false
	})
	return names
}
