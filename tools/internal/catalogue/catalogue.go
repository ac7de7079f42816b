// Package catalogue reads, checks and updates translations. They are gettext PO
// files, one for each language, with the English as the key.
package catalogue

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Folder is where the arcade keeps its catalogues, and where a site keeps its own.
const Folder = "static/languages"

// English is the code of the language that needs no catalogue.
const English = "en"

// Language is all that is known of one language.
type Language struct {
	Code string // names its file and its pages' folder, as "pt-br" does
	Tag  string // "pt-BR"

	sentences map[string][]string // each has one form, or its plural forms
	plurals   plurals
}

// CodeOf returns the code for a language's name as people write it, such as pt_BR.
func CodeOf(name string) (string, error) {
	tag, err := language.Parse(name)
	if base, _, _ := tag.Raw(); err != nil || base.String() == "und" || len(tag.Extensions()) > 0 {
		return "", fmt.Errorf("%q is not the code of a language, as fr and pt-br are", name)
	}
	return strings.ToLower(tag.String()), nil
}

// Codes lists English, and then each language that has a catalogue in any of some trees.
func Codes(trees ...fs.FS) ([]string, error) {
	var codes []string
	for _, tree := range trees {
		files, err := filesIn(tree)
		if err != nil {
			return nil, err
		}
		for code := range files {
			if code != English && !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	slices.Sort(codes)
	return slices.Insert(codes, 0, English), nil
}

// filesIn returns the paths of a tree's catalogues, by their languages' codes.
func filesIn(tree fs.FS) (map[string]string, error) {
	files := map[string]string{}
	names, err := fs.Glob(tree, Folder+"/[^.]*.po")
	for _, name := range names {
		code, err := CodeOf(strings.TrimSuffix(path.Base(name), ".po"))
		if err != nil {
			return nil, fmt.Errorf("%s must be named after its language: %w", name, err)
		}
		if files[code] != "" {
			return nil, fmt.Errorf("%s and %s are of one language; keep only one", files[code], name)
		}
		files[code] = name
	}
	return files, err
}

// Open reads a tree's catalogue for a language. If there is none, the error is fs.ErrNotExist.
func Open(tree fs.FS, code string) (*File, error) {
	files, err := filesIn(tree)
	if err != nil {
		return nil, err
	}
	if files[code] == "" {
		return nil, fs.ErrNotExist
	}
	data, err := fs.ReadFile(tree, files[code])
	if err != nil {
		return nil, err
	}
	return Read(files[code], language.Make(code), data)
}

// Load returns a language, from its catalogues in some trees. Where two have a
// sentence, the later stands.
func Load(code string, trees ...fs.FS) (*Language, error) {
	l := &Language{Code: code, Tag: language.Make(code).String(), sentences: map[string][]string{}}
	if code == English {
		l.Tag = "en-GB"
	}
	for _, tree := range trees {
		file, err := Open(tree, code)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		if l.plurals.form == nil {
			l.plurals = file.plurals
		}
		for _, e := range file.entries {
			l.add(e, file)
		}
	}
	return l, nil
}

// add puts an entry's plural forms in the language's own order, since two files need not have one rule.
func (l *Language) add(e entry, file *File) {
	forms := file.forms(e)
	switch {
	case forms == nil:
	case e.IDPlural == "":
		l.sentences[e.key()] = forms
	default:
		var ordered []string
		for _, count := range l.plurals.examples {
			ordered = append(ordered, forms[min(file.plurals.form(count), len(forms)-1)])
		}
		l.sentences[e.key()], l.sentences[withSense(e.Context, e.IDPlural)] = ordered, ordered
	}
}

// Translates reports whether the language has any sentence of its own.
func (l *Language) Translates() bool { return len(l.sentences) > 0 }

// Translate is a text.Language.
func (l *Language) Translate(sentence string, count int) string {
	switch forms := l.sentences[sentence]; len(forms) {
	case 0:
		return sentence
	case 1:
		return forms[0]
	default:
		return forms[min(l.plurals.form(max(count, 0)), len(forms)-1)]
	}
}

// ForBrowser returns the language as overlay/internal/language reads it.
func (l *Language) ForBrowser() ([]byte, error) {
	sentences := map[string]any{}
	for sentence, forms := range l.sentences {
		if sentences[sentence] = forms; len(forms) == 1 {
			sentences[sentence] = forms[0]
		}
	}
	fields := map[string]any{"language": l.Tag, "examples": l.plurals.examples, "sentences": sentences}
	return json.MarshalIndent(fields, "", "")
}
