package reading

import (
	"fmt"
	"go/constant"
	"go/types"
	"html/template"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// The guides quote the sources through the methods below, so that they cannot
// go stale: a name or a line that has gone fails the build.

// Name links a declaration such as "combat.Bout.Step", under its last parts.
func (p page) Name(name string) (template.HTML, error) {
	object, err := p.lib.lookup(name)
	if err != nil {
		return "", err
	}
	_, short, _ := strings.Cut(name, ".")
	return "<code>" + p.link(short, object) + "</code>", nil
}

// Value shows a constant in its unit, linked to its declaration.
func (p page) Value(name string) (template.HTML, error) {
	object, err := p.lib.lookup(name)
	if err != nil {
		return "", err
	}
	declared, isConstant := object.(*types.Const)
	if !isConstant {
		return "", fmt.Errorf("%s is no longer a constant: change the guide to match", name)
	}
	text := declared.Val().String()
	whole, _ := constant.Int64Val(constant.ToInt(declared.Val()))
	if unit, named := declared.Type().(*types.Named); named {
		switch unit.Obj().Name() {
		case "Millis":
			text = figure(engine.Millis(whole))
		case "micros":
			text = figure(engine.Millis(whole / 1000))
		case "Percent":
			text = figure(engine.Percent(whole))
		case "Fixed":
			text = figure(engine.Fixed(whole))
		}
	}
	return p.link(text, object), nil
}

func (p page) link(text string, to types.Object) template.HTML {
	var html strings.Builder
	line{{text: text, link: p.lib.address(to.Pos())}}.write(&html, p)
	return template.HTML(html.String())
}

// figure writes one of the engine's quantities for a reader.
func figure(value any) string {
	switch value := value.(type) {
	case engine.Millis:
		return fmt.Sprintf("%d\u00a0ms", int(value))
	case engine.Percent:
		return fmt.Sprintf("%d%%", value)
	case engine.Fixed:
		return fmt.Sprint(value.Float())
	default:
		return fmt.Sprint(value)
	}
}

// excerpt is a few lines of a file, and where they are.
type excerpt struct {
	File    string
	Line    int
	Address string // from the page that quotes it
	Code    template.HTML
}

// Excerpt quotes a file, from the line that begins with these words to the end
// of its paragraph or block.
func (p page) Excerpt(name, beginning string) (excerpt, error) {
	f := p.lib.files[name]
	if f == nil {
		return excerpt{}, fmt.Errorf("%s is no longer in the sources: change the guide to match", name)
	}
	texts := strings.Split(f.Text, "\n")
	begins := func(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), beginning) }
	first := slices.IndexFunc(texts, begins)
	if first < 0 {
		return excerpt{}, fmt.Errorf("no line of %s begins %q: change the guide to match", name, beginning)
	}
	indent, _, _ := strings.Cut(texts[first], beginning)

	var html strings.Builder
	for i := first; i < len(f.lines) && texts[i] != "" && strings.HasPrefix(texts[i], indent); i++ {
		l := slices.Clone(f.lines[i])
		l[0].text = strings.TrimPrefix(l[0].text, indent)
		fmt.Fprintf(&html, `<span class="in%d">`, l.depth())
		l.write(&html, p)
		html.WriteString("\n</span>")
	}
	address := p.To(fmt.Sprintf("%s#L%d", f.Page(), first+1))
	return excerpt{File: name, Line: first + 1, Address: address, Code: template.HTML(html.String())}, nil
}
