package reading

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"html/template"
	"regexp"
	"strings"
)

// The classes that reading.css colours.
const (
	keywordClass  = "key"
	commentClass  = "note"
	stringClass   = "text"
	numberClass   = "num"
	typeClass     = "type"
	functionClass = "func"
)

// span is a stretch of one line that looks the same throughout.
type span struct {
	text  string
	class string
	link  string // from the site's root
}

type line []span

// highlight cuts a file into lines of spans. No character is added or lost.
func (lib *library) highlight(f *file) []line {
	base := f.syntax.FileStart
	identifiers := map[token.Pos]*ast.Ident{}
	ast.Inspect(f.syntax, func(node ast.Node) bool {
		if identifier, ok := node.(*ast.Ident); ok {
			identifiers[identifier.Pos()] = identifier
		}
		return true
	})

	var tokens scanner.Scanner
	offsets := token.NewFileSet().AddFile(f.Name, -1, len(f.Text))
	tokens.Init(offsets, []byte(f.Text), nil, scanner.ScanComments)
	var spans []span
	done := 0
	for place, kind, text := tokens.Scan(); kind != token.EOF; place, kind, text = tokens.Scan() {
		offset := offsets.Offset(place)
		marked := []span{{text: text}}
		switch {
		case kind == token.IDENT:
			marked[0] = lib.markName(identifiers[base+token.Pos(offset)])
		case kind == token.COMMENT:
			marked = lib.markComment(f.Package, text)
		case kind == token.STRING || kind == token.CHAR:
			marked[0].class = stringClass
			if pkg := lib.imported(text); pkg != nil {
				marked[0].link = pkg.Entry()
			}
		case kind.IsLiteral():
			marked[0].class = numberClass
		case kind.IsKeyword():
			marked[0].class = keywordClass
		default:
			continue
		}
		spans = append(append(spans, span{text: f.Text[done:offset]}), marked...)
		done = offset + len(text)
	}
	return splitLines(append(spans, span{text: strings.TrimSuffix(f.Text[done:], "\n")}))
}

// markName colours a name by what it means, and links a use of it to its
// declaration. Local variables are not linked: theirs is in sight.
func (lib *library) markName(name *ast.Ident) span {
	marked := span{text: name.Name}
	object, isUse := lib.names.Uses[name]
	if !isUse {
		object = lib.names.Defs[name]
	}
	switch object.(type) {
	case nil, *types.PkgName, *types.Label:
		return marked
	case *types.TypeName:
		marked.class = typeClass
	case *types.Func, *types.Builtin:
		marked.class = functionClass
	case *types.Const, *types.Nil:
		marked.class = numberClass
	}
	if isUse && object.Pos().IsValid() {
		// Fields and methods have no parent scope.
		if scope := object.Parent(); scope == nil || scope == object.Pkg().Scope() {
			marked.link = lib.address(object.Pos())
		}
	}
	return marked
}

var docLink = regexp.MustCompile(`\[([\w.]+)\]`)

// markComment links the names that a comment puts in square brackets.
func (lib *library) markComment(pkg *folder, text string) []span {
	var spans []span
	done := 0
	for _, match := range docLink.FindAllStringSubmatchIndex(text, -1) {
		from, to := match[2], match[3]
		object := pkg.member(text[from:to])
		if object == nil {
			object, _ = lib.lookup(text[from:to]) // most brackets are only brackets
		}
		if object != nil && object.Pos().IsValid() {
			spans = append(spans,
				span{text: text[done:from], class: commentClass},
				span{text: text[from:to], class: commentClass, link: lib.address(object.Pos())})
			done = to
		}
	}
	return append(spans, span{text: text[done:], class: commentClass})
}

func splitLines(spans []span) []line {
	lines := []line{nil}
	for _, whole := range spans {
		for i, text := range strings.Split(whole.text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if last := len(lines) - 1; text != "" {
				lines[last] = append(lines[last], span{text: text, class: whole.class, link: whole.link})
			}
		}
	}
	return lines
}

// depth is how far the line is indented, up to the deepest that reading.css
// has a class for.
func (l line) depth() int {
	const deepest = 5
	if len(l) == 0 {
		return 0
	}
	return min(len(l[0].text)-len(strings.TrimLeft(l[0].text, "\t")), deepest)
}

// write adds the line's HTML to a page. It is written without a template, for
// speed: the site is rebuilt on every change.
func (l line) write(html *strings.Builder, on page) {
	for _, s := range l {
		text := template.HTMLEscapeString(s.text)
		class := ""
		if s.class != "" {
			class = ` class="` + s.class + `"`
		}
		switch {
		case s.link != "":
			html.WriteString(`<a` + class + ` href="` + template.HTMLEscapeString(on.To(s.link)) + `">` + text + `</a>`)
		case class != "":
			html.WriteString(`<span` + class + `>` + text + `</span>`)
		default:
			html.WriteString(text)
		}
	}
}
