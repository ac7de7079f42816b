package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
)

// value is one of the file's, or the lack of one. Asked for as the wrong type,
// it notes a fault and gives a zero, so that one reading finds every fault.
type value struct {
	file  *file
	place place
	key   string
	above int // the line of what holds it
	data  any
}

func (v value) given() bool { return v.data != nil }
func (v value) line() int   { return cmp.Or(v.file.starts[v.place].Line, v.above) }

func (v value) refuse(format string, args ...any) {
	if !v.refused() {
		v.file.faults[v.place] = fault{v.line(), fmt.Sprintf(format, args...)}
	}
}

func (v value) refused() bool { return v.file.faults[v.place] != fault{} }

func as[T any](v value, wanted string) T {
	typed, fits := v.data.(T)
	if !fits && v.given() {
		v.refuse("%s needs %s, not %s", v.key, wanted, v)
	}
	return typed
}

func (v value) String() string {
	switch data := v.data.(type) {
	case string:
		return "the text " + strconv.Quote(data)
	case []any:
		return "a list"
	case map[string]any:
		return "a table"
	default:
		return fmt.Sprint(data)
	}
}

func (v value) text() string { return as[string](v, `text between quotes, like "this"`) }
func (v value) truth() bool  { return as[bool](v, "true or false, with no quotes") }

func (v value) table() map[string]any { return as[map[string]any](v, "keys of its own") }

func (v value) at(key string) value {
	return value{file: v.file, place: v.place.at(key), key: key, above: v.line(), data: v.table()[key]}
}

// keys lists a table's, in the file's order.
func (v value) keys() []string {
	return slices.SortedFunc(maps.Keys(v.table()), func(a, b string) int {
		return v.file.starts[v.place.at(a)].Offset - v.file.starts[v.place.at(b)].Offset
	})
}

// allow refuses any of a table's keys but these.
func (v value) allow(keys []string) {
	for _, key := range v.keys() {
		if slices.Contains(keys, key) {
			continue
		}
		// The likely guesses that no spelling would find.
		meant := map[string]string{"name": "title", "description": "tagline", "url": "base_url", "href": "url"}[key]
		switch home := homeOf(key); {
		case slices.Contains(keys, meant):
			v.at(key).refuse("there is no key %q%s", key, suggest(meant, keys))
		case home != "":
			v.at(key).refuse("%s belongs %s", key, home)
		default:
			v.at(key).refuse("there is no key %q%s", key, suggest(key, keys))
		}
	}
}

// homeOf says where a key goes, if it goes anywhere.
func homeOf(key string) string {
	switch {
	case slices.Contains(topKeys(), key):
		return "at the top of the file, above the first [heading]"
	case slices.Contains(colourKeys(), key):
		return "under [colours]"
	case slices.Contains(settingKeys(), key):
		return "under [settings]"
	case slices.Contains(linkKeys(), key):
		return "under [[links]]"
	}
	return ""
}

func (v value) items(wanted string) (items []value) {
	for i, data := range as[[]any](v, wanted) {
		items = append(items, value{file: v.file, place: v.place.at(strconv.Itoa(i)), key: v.key, above: v.line(), data: data})
	}
	return items
}

// names reads a list of at least one, in which none comes twice.
func (v value) names(read func(value) string) (names []string) {
	for _, item := range v.items(`a list, like ["this", "that"]`) {
		name := read(item)
		if slices.Contains(names, name) {
			item.refuse("%s lists %s twice", v.key, name)
		}
		names = append(names, name)
	}
	if v.given() && names == nil {
		v.refuse("%s needs at least one. For all of them, leave the line out", v.key)
	}
	return names
}

func (v value) oneOf(kind string, names []string) string {
	name := v.text()
	if !slices.Contains(names, name) {
		v.refuse("there is no %s %q%s", kind, name, suggest(name, names))
	}
	return name
}

// language returns the code for a name that was written here, such as pt_BR.
func (v value) language(name string, known []string) string {
	code, err := catalogue.CodeOf(name)
	if err != nil || !slices.Contains(known, code) {
		v.refuse("there is no language %q%s", name, suggest(name, known))
	}
	return code
}

// suggest ends a refusal with the nearest right name or, if none is near, with them all.
func suggest(wrong string, names []string) string {
	if name := nearest(wrong, names); name != "" {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return "; there are: " + strings.Join(names, ", ")
}

// nearest returns the name that is fewest edits away, of those that are half
// right or that begin or end alike. It is empty if there is none.
func nearest(wrong string, names []string) (best string) {
	plain := strings.NewReplacer("-", "", "_", "", " ", "")
	wrong = plain.Replace(strings.ToLower(wrong))
	fewest := 0
	for _, name := range names {
		long, short := plain.Replace(name), wrong
		if len(long) < len(short) {
			long, short = short, long
		}
		edits := levenshtein.ComputeDistance(long, short)
		alike := len(short) > 1 && (strings.HasPrefix(long, short) || len(short) > 2 && strings.HasSuffix(long, short))
		if (alike || edits <= len(long)/2) && (best == "" || edits < fewest) {
			best, fewest = name, edits
		}
	}
	return best
}
