package catalogue

import (
	"bytes"
	"path"
	"strings"

	"github.com/vorlif/spreak/catalog/po"
	"golang.org/x/text/language"
)

// Sentence is one that a player can meet.
type Sentence struct {
	English, Plural string // as the door has them
	Files           []string
	Line            int    // in the first of those; only for their order, so that an edit does not move every entry
	Field           string // that it is written in, which tells a translator what it is for
}

// New returns an empty catalogue. Poedit and Weblate add its Plural-Forms.
func New(code string) *File {
	tag := language.Make(code)
	return &File{name: path.Join(Folder, code+".po"), plurals: usualPlurals(tag), header: &po.Header{
		Language:                strings.ReplaceAll(tag.String(), "-", "_"),
		MimeVersion:             "1.0",
		ContentType:             "text/plain; charset=UTF-8",
		ContentTransferEncoding: "8bit",
	}}
}

// Name returns the file's path in its tree.
func (f *File) Name() string { return f.name }

// Standing is how a catalogue compares with the sentences that it is for.
type Standing struct {
	Translated int
	Missing    []string // with no translation, or one that is marked as needing work
	Stale      []string // translated, but no longer met
}

// staleNote marks an entry that is kept only so that its translation is not lost.
const staleNote = "No longer used. Copy from it what you need, and delete it."

// Update gives the file an entry for each sentence that it has already, or that
// the language under it lacks. Stale entries go to its end, or are pruned.
func (f *File) Update(sentences []Sentence, under *Language, prune bool) (standing Standing) {
	old := map[string]entry{}
	for _, e := range f.entries {
		old[e.key()] = e
	}
	var entries []entry
	for _, sentence := range sentences {
		e, had := old[sentence.English]
		delete(old, sentence.English)
		inherited := under.sentences[sentence.English] != nil
		if !had && inherited {
			continue
		}
		e = f.entryFor(sentence, e)
		if f.forms(e) != nil {
			standing.Translated++
		} else if !inherited {
			standing.Missing = append(standing.Missing, e.ID)
		}
		entries = append(entries, e)
	}
	for _, e := range f.entries {
		if _, stale := old[e.key()]; stale && !prune && e.Str[0] != "" {
			e.Comment.Extracted, e.Comment.References = staleNote, nil
			entries, standing.Stale = append(entries, e), append(standing.Stale, e.ID)
		}
	}
	if f.entries = entries; prune {
		f.retired = nil
	}
	return standing
}

// entryFor keeps all that a translator has put in an entry, if there was one.
func (f *File) entryFor(sentence Sentence, e entry) entry {
	sense, english := splitSense(sentence.English)
	_, plural := splitSense(sentence.Plural)
	if e.Message == nil {
		e.Message = po.NewMessage()
	} else if e.IDPlural != plural && e.Str[0] != "" {
		e.Comment.AddFlag("fuzzy")
	}
	e.Context, e.ID, e.IDPlural = sense, english, plural
	e.Comment.Extracted, e.Comment.References = sentence.Field, nil
	for _, file := range sentence.Files {
		e.Comment.References = append(e.Comment.References, &po.Reference{Path: file})
	}
	if plural == "" {
		e.Str = map[int]string{0: e.Str[0]}
		return e
	}
	for i := range f.plurals.examples {
		e.Str[i] += "" // so that each form has its line
	}
	return e
}

// Empty reports whether the file has no entries.
func (f *File) Empty() bool { return len(f.entries) == 0 }

// Text returns the file as it is to be saved.
func (f *File) Text() ([]byte, error) {
	file, places := &po.File{Header: f.header}, map[*po.Message]int{}
	for i, e := range f.entries {
		file.AddMessage(e.Message)
		places[e.Message] = i
	}
	var text bytes.Buffer
	encoder := po.NewEncoder(&text)
	encoder.SetSortFunction(func(a, b *po.Message) int { return places[a] - places[b] })
	err := encoder.Encode(file)
	if len(f.retired) > 0 {
		text.WriteString("\n" + strings.TrimSpace(strings.Join(f.retired, "\n")) + "\n")
	}
	return text.Bytes(), err
}
