package layout

import (
	"go/ast"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

var (
	codeBlock = regexp.MustCompile("(?s)```.*?```")
	localLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// quotedPath leaves out games/, as the docs also name an author's games and the built site's pages.
	quotedPath = regexp.MustCompile("`((?:engine|combat|ai|kits|overlay|static|tools|docs)/[\\w./-]*)`")
	quotedName = regexp.MustCompile("`(\\w+(?:\\.\\w+)?)`")
)

func TestEveryLinkAndPathInTheDocsLeadsSomewhere(t *testing.T) {
	checkout := os.DirFS(root(t))
	pages, err := setup.SourceFiles(checkout, ".md")
	if err != nil || !slices.Contains(pages, "docs/architecture.md") {
		t.Fatalf("found %q: %v", pages, err)
	}
	for _, page := range pages {
		if strings.Contains(page, "testdata/") {
			continue
		}
		prose := codeBlock.ReplaceAllString(read(t, checkout, page), "")
		for _, link := range localLink.FindAllStringSubmatch(prose, -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			if _, err := fs.Stat(checkout, target); err != nil {
				t.Errorf("%s links to %s, which is not there", page, target)
			} else if anchor != "" && !slices.Contains(anchors(read(t, checkout, target)), anchor) {
				t.Errorf("%s links to %s#%s, which is not a heading", page, target, anchor)
			}
		}
		// Only the changelog may name what has gone.
		for _, quoted := range quotedPath.FindAllStringSubmatch(prose, -1) {
			if _, err := fs.Stat(checkout, path.Clean(quoted[1])); err != nil && page != "CHANGELOG.md" {
				t.Errorf("%s names %s, which is not there", page, quoted[1])
			}
		}
	}
}

func anchors(page string) (found []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, title := range heading.FindAllStringSubmatch(page, -1) {
		found = append(found, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return found
}

// Each step of the walk-through links its files, and quotes only their functions.
func TestTheWalkThroughNamesRealFunctionsAndNeverDoublesBack(t *testing.T) {
	checkout := os.DirFS(root(t))
	steps := regexp.MustCompile(`\n## \d+\. `).Split(read(t, checkout, "docs/walkthrough.md"), -1)[1:]
	if len(steps) == 0 {
		t.Fatal("the walk-through has no numbered steps")
	}
	visited := map[string]bool{}
	for i, step := range steps {
		var declared []string
		for _, link := range localLink.FindAllStringSubmatch(step, -1) {
			if name := path.Join("docs", link[1]); path.Ext(name) == ".go" {
				if visited[name] {
					t.Errorf("step %d goes back to %s", i+1, name)
				}
				visited[name], declared = true, append(declared, functions(parse(t, checkout, name))...)
			}
		}
		quoted := quotedName.FindAllStringSubmatch(step, -1)
		if len(quoted) == 0 {
			t.Errorf("step %d names no function", i+1)
		}
		for _, name := range quoted {
			if !slices.Contains(declared, name[1]) {
				t.Errorf("step %d names %s, which is not in its files", i+1, name[1])
			}
		}
	}
}

// functions lists a file's functions, with each method as Type.Method.
func functions(file *ast.File) (names []string) {
	for _, declaration := range file.Decls {
		if function, is := declaration.(*ast.FuncDecl); is {
			name := function.Name.Name
			if function.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "." + name
			}
			names = append(names, name)
		}
	}
	return names
}
