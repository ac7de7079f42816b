package layout

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

const domLibrary = "honnef.co/go/js/dom/v2"

// mayImport is the import table: for each top folder, the other folders and
// the libraries open to it. The root file's folder is "".
var mayImport = map[string][]string{
	"":        {},
	"engine":  {},
	"combat":  {"engine"},
	"ai":      {"engine", "combat"},
	"kits":    {"engine", "combat", "ai"},
	"games":   {"engine", "combat", "ai", "kits"},
	"overlay": {"engine", domLibrary},
	"static":  {"engine", "combat", "ai", "kits", "games", "overlay", domLibrary},
	"tools": {
		"engine", "combat", "ai", "kits", "games", "overlay", "static", "", "github.com/andybalholm/brotli",
		"github.com/vorlif/spreak", "golang.org/x/text", "github.com/pelletier/go-toml/v2",
		"github.com/agnivade/levenshtein", "golang.org/x/image", "github.com/srwiley/rasterx", "github.com/srwiley/oksvg",
	},
}

// breaches returns the rules that one Go file breaks.
func breaches(name string, source []byte) []string {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	if err != nil {
		return []string{err.Error()}
	}
	var found []string
	if _, known := mayImport[topFolder(name)]; !known {
		found = append(found, "the top level is fixed, and has no "+topFolder(name))
	}
	for _, spec := range file.Imports {
		if breach := importBreach(name, strings.Trim(spec.Path.Value, "\"`")); breach != "" {
			found = append(found, breach)
		}
	}
	if topFolder(name) == "games" {
		found = append(found, longLines(source)...)
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil && node.Name.Name == "init" {
				found = append(found, "nothing may be set up by init")
			}
		case *ast.SelectorExpr:
			if isSkip(node) {
				found = append(found, "no test may skip")
			}
		}
		return true
	})
	return found
}

// longLines names the lines that run past the last column, with tabs as .editorconfig has them.
func longLines(source []byte) (found []string) {
	const lastColumn, tabWidth = 120, 4
	for i, line := range strings.Split(string(source), "\n") {
		width := 0
		for _, letter := range line {
			if width++; letter == '\t' {
				width += (tabWidth - width%tabWidth) % tabWidth
			}
		}
		if width > lastColumn {
			found = append(found, fmt.Sprintf("line %d runs to column %d, past %d", i+1, width, lastColumn))
		}
	}
	return found
}

func importBreach(name, imported string) string {
	isTest := strings.HasSuffix(name, "_test.go")
	isBrowserFile := strings.HasSuffix(name, "_js.go") || strings.HasSuffix(name, "_js_test.go")
	if (imported == "syscall/js" || imported == domLibrary) && !isBrowserFile {
		return "only *_js.go files may import " + imported
	}
	host, _, _ := strings.Cut(imported, "/")
	if isStandard := !strings.Contains(host, "."); isStandard || strings.HasPrefix(name, "tools/check/") {
		return ""
	}

	from, to := topFolder(name), imported
	if inside, ours := strings.CutPrefix(imported+"/", setup.Module+"/"); ours {
		if strings.HasPrefix(inside, "tools/check/") {
			return "the product's module may not import the checks' module"
		}
		// A test may use any part of the product to exercise its own.
		if to = topFolder(inside); to == from || isTest {
			return ""
		}
	}
	holds := func(allowed string) bool { return strings.HasPrefix(to+"/", allowed+"/") }
	if !slices.ContainsFunc(mayImport[from], holds) {
		return fmt.Sprintf("%s/ may not import %s", from, imported)
	}
	return ""
}

func topFolder(name string) string {
	if folder, _, nested := strings.Cut(name, "/"); nested {
		return folder
	}
	return ""
}

func isSkip(call *ast.SelectorExpr) bool {
	receiver, named := call.X.(*ast.Ident)
	return named && slices.Contains([]string{"t", "b", "f", "tb"}, receiver.Name) &&
		slices.Contains([]string{"Skip", "Skipf", "SkipNow"}, call.Sel.Name)
}

// tooBigForWasm reports whether a package would add far more to the download
// than it is worth.
func tooBigForWasm(name string) bool {
	return slices.ContainsFunc([]string{"fmt", "encoding/json", "regexp", "log", "os", "net"},
		func(banned string) bool {
			return name == banned || strings.HasPrefix(name, banned+"/")
		})
}
