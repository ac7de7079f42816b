package catalogue

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vorlif/spreak/catalog/po"
	"github.com/vorlif/spreak/catalog/poplural"
	"golang.org/x/text/language"
)

// largestFile is about thirty times the size of a whole catalogue.
const largestFile = 10 << 20

// File is one PO file.
type File struct {
	name    string
	header  *po.Header
	entries []entry
	retired []string // the "#~" lines in which an editor keeps old entries
	plurals plurals
}

type entry struct {
	*po.Message
	line int
}

// Read reads a language's file. Its error has the name, line and cause of every fault.
func Read(name string, tag language.Tag, data []byte) (*File, error) {
	if len(data) > largestFile {
		return nil, fmt.Errorf("%s: it is over %d MB, which is too big for a catalogue", name, largestFile>>20)
	}
	f := &File{name: name, header: &po.Header{}, plurals: usualPlurals(tag)}
	var faults []error
	firstAt := map[string]int{}
	for _, block := range f.blocks(strings.TrimPrefix(string(data), "\ufeff")) {
		parsed, err := f.parse(block)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		if len(parsed.Messages) == 0 {
			faults = append(faults, f.takeHeader(parsed.Header, block.start()))
		}
		for _, inContext := range parsed.Messages {
			for _, message := range inContext {
				e := entry{message, block.start()}
				if earlier := firstAt[e.key()]; earlier > 0 {
					faults = append(faults, f.faultAt(e.line, "%q has an entry already, at line %d", e.ID, earlier))
				}
				firstAt[e.key()] = e.line
				f.entries = append(f.entries, e)
			}
		}
	}
	for _, e := range f.entries {
		faults = append(faults, f.checkEntry(e))
	}
	return f, firstFew(faults)
}

func (f *File) faultAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", f.name, line, fmt.Sprintf(format, args...))
}

func (f *File) takeHeader(header *po.Header, line int) error {
	f.header = header
	if header.PluralForms == "" || strings.Contains(header.PluralForms, "INTEGER") { // as a template has it
		return nil
	}
	rule, err := poplural.Parse(header.PluralForms)
	if err == nil {
		f.plurals, err = newPlurals(func(count int) int { return rule.FormFunc(int64(count)) }, rule.NPlurals)
	}
	if err != nil {
		return f.faultAt(line, "Plural-Forms is wrong: %v", err)
	}
	return nil
}

// block is the lines of one entry. The library is given one at a time, as it
// does not say where in a file an entry is.
type block []line

type line struct {
	number int
	text   string
}

// start returns the number of the first line that is not a comment.
func (b block) start() int {
	for _, l := range b {
		if !strings.HasPrefix(l.text, "#") {
			return l.number
		}
	}
	return 0
}

var (
	opensEntry = regexp.MustCompile(`^(#|msgctxt\b|msgid\b)`)
	keyword    = regexp.MustCompile(`^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+`)
)

func (f *File) blocks(content string) (blocks []block) {
	var current block
	translated := false
	for i, text := range strings.Split(content, "\n") {
		text = strings.TrimSpace(text)
		if translated && opensEntry.MatchString(text) {
			blocks, current, translated = append(blocks, current), nil, false
		}
		switch {
		case strings.HasPrefix(text, "#~"):
			for _, comment := range append(current, line{text: text}) {
				f.retired = append(f.retired, comment.text)
			}
			current = nil
		case text == "" && len(f.retired) > 0 && f.retired[len(f.retired)-1] != "":
			f.retired = append(f.retired, "")
		case text != "":
			current = append(current, line{i + 1, text})
			translated = translated || strings.HasPrefix(text, "msgstr")
		}
	}
	if current.start() > 0 {
		blocks = append(blocks, current)
	}
	return blocks
}

// parse checks first what the library lets through, or would not name.
func (f *File) parse(b block) (*po.File, error) {
	var text strings.Builder
	seen := map[string]bool{}
	for _, l := range b {
		word := keyword.FindString(l.text)
		quoted, name := l.text[len(word):], strings.TrimSpace(word)
		_, unquoting := strconv.Unquote(quoted)
		switch {
		case !utf8.ValidString(l.text) || strings.ContainsRune(l.text, 0):
			return nil, f.faultAt(l.number, "this is not UTF-8. Save the file in that encoding")
		case strings.HasPrefix(l.text, "#"):
		case name == "" && quoted[0] != '"':
			return nil, f.faultAt(l.number, "a line must begin with msgid, msgstr, msgctxt, # or a quotation mark")
		case unquoting != nil || quoted[0] != '"':
			return nil, f.faultAt(l.number, `the text needs a plain " at each end, and a \ before any " or \ within it`)
		case name != "" && seen[name]:
			return nil, f.faultAt(l.number, "%s comes twice in one entry, so a msgid or a msgstr is missing above", name)
		}
		seen[name] = true
		text.WriteString(l.text + "\n")
	}
	if !seen["msgid"] || !seen["msgstr"] && !seen["msgstr[0]"] {
		return nil, f.faultAt(b.start(), "an entry needs a msgid, and then a msgstr")
	}
	parsed, err := po.ParseString(text.String())
	if err != nil {
		return nil, f.faultAt(b.start(), "this entry cannot be read: %v", err)
	}
	return parsed, nil
}

// firstFew joins some errors, of which a file in the wrong format may have thousands.
func firstFew(faults []error) error {
	const most = 10
	var kept []error
	for _, fault := range faults {
		if fault != nil {
			kept = append(kept, fault)
		}
	}
	if len(kept) > most {
		kept = append(kept[:most], fmt.Errorf("and %d more", len(kept)-most))
	}
	return errors.Join(kept...)
}
