package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// place names a value by the keys and list positions that lead to it.
type place string

func (p place) at(key string) place { return p + place(strconv.Quote(key)) }

// file is where each value was written, and what is wrong with any.
type file struct {
	starts map[place]unstable.Position
	faults map[place]fault // the first found in each
}

type fault struct {
	line  int
	cause string
}

func (f fault) Error() string { return fmt.Sprintf("%s:%d: %s", Name, f.line, f.cause) }

func (f *file) err() error {
	var errs []error
	inOrder := func(a, b fault) int { return cmp.Or(a.line-b.line, strings.Compare(a.cause, b.cause)) }
	for _, fault := range slices.SortedFunc(maps.Values(f.faults), inOrder) {
		errs = append(errs, fault)
	}
	return errors.Join(errs...)
}

// parse returns the file's top table, which is empty after an error.
func parse(data []byte) (value, error) {
	top := value{file: &file{faults: map[place]fault{}}}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return top, fmt.Errorf("%s: %w", Name, err)
	}
	table := map[string]any{}
	if err := toml.Unmarshal(data, &table); err != nil {
		return top, explain(err, data)
	}
	top.file.starts, top.data = startsOf(data), table
	return top, nil
}

// firstByte is how the library names a character beyond ASCII, which is wrongly.
var firstByte = regexp.MustCompile(` U\+00[C-F]\w '.'`)

// explain adds to a fault of syntax its line, and the usual slip behind it.
func explain(err error, data []byte) error {
	syntax, located := errors.AsType[*toml.DecodeError](err)
	if !located {
		return fmt.Errorf("%s: %w", Name, err)
	}
	row, _ := syntax.Position()
	line := strings.TrimSpace(string(bytes.Split(data, []byte("\n"))[row-1]))
	_, written, hasValue := strings.Cut(line, "=")
	cause := firstByte.ReplaceAllString(strings.TrimPrefix(err.Error(), "toml: "), "")
	switch {
	case !utf8.ValidString(line) || strings.Contains(line, "\x00"):
		return fault{row, "this is not UTF-8 text. Save the file again, with UTF-8 as its encoding"}
	case strings.Contains(line, "\r"):
		return fault{row, "its lines end in CR alone. Save the file again, with LF or CRLF line endings"}
	case strings.Contains(cause, "already"):
	case strings.ContainsAny(line, "“”„‘’«»"):
		cause += `. Text goes between straight quotes, like "this", not curly ones`
	case strings.Contains(line, "\u00a0"):
		cause += ". The line has a no-break space, as pasted text may: type its spaces again"
	case strings.Contains(line, `\`):
		cause += `. Write / in a path, and \\ for a backslash in text`
	case hasValue && !strings.ContainsAny(written, `"'`):
		cause += `. Text and colours go between quotes, like "this". Otherwise write true, false or a plain number`
	}
	return fault{row, cause + "\n\t" + line}
}

// startsOf finds each key and list item in a valid document.
func startsOf(data []byte) map[place]unstable.Position {
	index := finder{starts: map[place]unstable.Position{}, lengths: map[place]int{}}
	index.parser.Reset(data)
	var table place
	for index.parser.NextExpression() {
		switch node := index.parser.Expression(); node.Kind {
		case unstable.Table:
			table = index.key("", node)
		case unstable.ArrayTable:
			list := index.key("", node)
			table = list.at(strconv.Itoa(index.lengths[list]))
			index.lengths[list]++
			index.note(table, node.Child())
		case unstable.KeyValue:
			index.value(index.key(table, node), node.Value())
		}
	}
	return index.starts
}

type finder struct {
	parser  unstable.Parser
	starts  map[place]unstable.Position
	lengths map[place]int // of each list of tables, so far
}

func (x *finder) note(at place, node *unstable.Node) {
	if x.starts[at].Line == 0 && node.Raw.Length > 0 {
		x.starts[at] = x.parser.Shape(node.Raw).Start
	}
}

// key follows a dotted key from a table. A list of tables on the way stands for its latest.
func (x *finder) key(at place, node *unstable.Node) place {
	for parts := node.Key(); parts.Next(); {
		if length := x.lengths[at]; length > 0 {
			at = at.at(strconv.Itoa(length - 1))
		}
		at = at.at(string(parts.Node().Data))
		x.note(at, parts.Node())
	}
	return at
}

func (x *finder) value(at place, node *unstable.Node) {
	x.note(at, node)
	for i, children := 0, node.Children(); children.Next(); i++ {
		if child := children.Node(); node.Kind == unstable.InlineTable {
			x.value(x.key(at, child), child.Value())
		} else {
			x.value(at.at(strconv.Itoa(i)), child)
		}
	}
}
