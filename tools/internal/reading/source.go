package reading

import (
	"fmt"
	"go/ast"
	"go/types"
	"html/template"
	"strings"
)

// Listing is the page's file, with an anchor on each line. The line numbers
// are for a pointer: as tab stops they would bury the names' links.
func (p page) Listing() template.HTML {
	var html strings.Builder
	for i, l := range p.File.lines {
		fmt.Fprintf(&html, `<span id="L%d" class="in%d">`, i+1, l.depth())
		fmt.Fprintf(&html, `<a href="#L%d" tabindex="-1" aria-hidden="true"></a>`, i+1)
		l.write(&html, p)
		html.WriteString("\n</span>")
	}
	return template.HTML(html.String())
}

// heading is an entry in a file's outline.
type heading struct {
	Name, Class, Address string
}

// Outline lists the types and functions that the page's file declares.
func (p page) Outline() (outline []heading) {
	ast.Inspect(p.File.syntax, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.TypeSpec:
			outline = append(outline, heading{node.Name.Name, typeClass, p.lib.address(node.Pos())})
		case *ast.FuncDecl:
			name := node.Name.Name
			if node.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "." + name
			}
			outline = append(outline, heading{name, functionClass, p.lib.address(node.Pos())})
			return false
		}
		return true
	})
	return outline
}

// Imports lists the project's packages that the page's file builds on.
func (p page) Imports() (imports []*folder) {
	for _, spec := range p.File.syntax.Imports {
		if pkg := p.lib.imported(spec.Path.Value); pkg != nil {
			imports = append(imports, pkg)
		}
	}
	return imports
}
