package layout

import (
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// isForAuthors reports whether a folder's package is one that another module
// would import to learn from. A single game is its own example.
func isForAuthors(folder, name string) bool {
	parts := strings.Split(folder, "/")
	return name != "main" && !slices.Contains(parts, "internal") && !slices.Contains(parts, "testdata") &&
		path.Dir(folder) != "games" && !strings.HasPrefix(folder, "tools/check")
}

func TestEveryPublicPackageHasAnExampleThatRuns(t *testing.T) {
	checkout := os.DirFS(root(t))
	names, err := setup.SourceFiles(checkout, ".go")
	if err != nil {
		t.Fatal(err)
	}
	public, shown := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		file, folder := parse(t, checkout, name), path.Dir(name)
		if !strings.HasSuffix(name, "_test.go") {
			public[folder] = isForAuthors(folder, file.Name.Name)
		}
		for _, example := range doc.Examples(file) {
			shown[folder] = shown[folder] || example.Output != "" // go test only compiles any other
		}
	}
	if !public["engine"] || !public["kits/duel"] {
		t.Fatalf("the public packages were not found among %d files", len(names))
	}
	for folder, isPublic := range public {
		// The overlay runs only in a page. A site reaches it through static.Main.
		if isPublic && !shown[folder] && folder != "overlay" {
			t.Errorf("%s has no Example with an Output comment", folder)
		}
	}
}

func TestEachKitsPageShowsItsExample(t *testing.T) {
	checkout := os.DirFS(root(t))
	block := regexp.MustCompile("(?s)\n## Example\n[^#]*?```go\n(.*?)```")
	for _, kit := range []string{"duel", "defence", "target", "rhythm", "sequence"} {
		page, source := "docs/kits/"+kit+".md", "kits/"+kit+"/example_test.go"
		found := block.FindStringSubmatch(read(t, checkout, page))
		if found == nil {
			t.Errorf("%s has no Example with a block of Go", page)
			continue
		}
		// The block is the example's first statements, up to a blank line.
		unindented := strings.ReplaceAll(read(t, checkout, source), "\n\t", "\n")
		if !strings.Contains(unindented, "func Example() {\n"+found[1]+"\n") {
			t.Errorf("the Example in %s is not how the one in %s begins", page, source)
		}
	}
}

func read(t *testing.T, checkout fs.FS, name string) string {
	t.Helper()
	contents, err := fs.ReadFile(checkout, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

func parse(t *testing.T, checkout fs.FS, name string) *ast.File {
	t.Helper()
	const mode = parser.ParseComments | parser.SkipObjectResolution
	file, err := parser.ParseFile(token.NewFileSet(), name, read(t, checkout, name), mode)
	if err != nil {
		t.Fatal(err)
	}
	return file
}
