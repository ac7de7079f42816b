// Package extract finds the sentences that a player can meet. A message is a
// plain string, so it follows every literal of a program through variables,
// fields and calls, and keeps those that can reach package text.
package extract

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/review"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
)

// Collection gathers a site's sentences.
type Collection struct {
	flow      *flow
	written   map[string]*literal // the first of each text, whether or not it was seen to reach the door
	sentences map[string]*catalogue.Sentence
}

// FromProgram starts a Collection with what a program can say. Each of its
// packages comes after those that it imports.
func FromProgram(packages []Package) (*Collection, error) {
	f, err := follow(packages)
	if err != nil {
		return nil, err
	}
	c := &Collection{flow: f, written: map[string]*literal{}, sentences: map[string]*catalogue.Sentence{}}
	for _, l := range slices.Backward(f.literals) {
		c.written[l.text] = l
	}

	plurals, done := paired(f.faultNames), map[*literal]bool{}
	for _, name := range f.faultField("Name").literals() {
		fault := review.Fault{Name: name.text}
		if plural := plurals[name]; plural != nil {
			fault.Plural, done[name], done[plural] = plural.text, true, true
		}
		one, many, _ := fault.Sentences()
		c.addLiteral(name, one, many)
	}
	for _, tip := range f.faultField("Tip").literals() {
		_, _, sentence := review.Fault{Tip: tip.text}.Sentences()
		c.addLiteral(tip, sentence, "")
		done[tip] = true
	}
	plurals = paired(f.counts)
	for _, many := range plurals {
		done[many] = true
	}
	for _, l := range f.door.literals() {
		if many := plurals[l]; many != nil {
			c.addLiteral(l, l.text, many.text)
		} else if !done[l] {
			c.addLiteral(l, l.text, "")
		}
	}
	return c, nil
}

// paired returns the plural of each literal that has one. Where several reach
// one call, they go together in the order of the source.
func paired(pairs [][2]*place) map[*literal]*literal {
	plurals := map[*literal]*literal{}
	for _, pair := range pairs {
		if ones, manys := pair[0].literals(), pair[1].literals(); len(ones) == len(manys) {
			for i, one := range ones {
				plurals[one] = manys[i]
			}
		}
	}
	return plurals
}

func (c *Collection) addLiteral(l *literal, message, plural string) {
	at := c.flow.files.Position(l.at)
	// The door knows what in a message is a sentence.
	text.NewDoor(func(sentence string, _ int) string {
		found := catalogue.Sentence{English: sentence, Files: []string{at.Filename}, Line: at.Line, Field: l.field}
		if sentence == message {
			found.Plural = plural
		}
		c.add(found)
		return sentence
	}, nil).Say(message)
}

// AddShown adds a sentence that a built page shows, with its plural if it has
// one. It is put down to the Go that has it, if any does, or else to this file.
func (c *Collection) AddShown(sentence, plural, file string) {
	switch l := c.written[sentence]; {
	case c.sentences[sentence] != nil:
	case l != nil:
		c.addLiteral(l, sentence, plural)
	default:
		c.add(catalogue.Sentence{English: sentence, Plural: plural, Files: []string{file}, Line: len(c.sentences)})
	}
}

func (c *Collection) add(found catalogue.Sentence) {
	if !strings.ContainsFunc(found.English, unicode.IsLetter) { // a number, which is Intl's to write
		return
	}
	known := c.sentences[found.English]
	if known == nil {
		c.sentences[found.English] = &found
		return
	}
	known.Plural = cmp.Or(known.Plural, found.Plural)
	if !slices.Contains(known.Files, found.Files[0]) {
		known.Files = append(known.Files, found.Files[0])
	}
}

// Sentences returns all that were found, in the order of their files and lines.
func (c *Collection) Sentences() (all []catalogue.Sentence) {
	apart := maps.Clone(c.sentences)
	for _, sentence := range c.sentences {
		if sentence.Plural != sentence.English {
			delete(apart, sentence.Plural) // which a page may have shown by itself
		}
	}
	for _, sentence := range apart {
		all = append(all, *sentence)
	}
	slices.SortFunc(all, func(a, b catalogue.Sentence) int {
		return cmp.Or(cmp.Compare(a.Files[0], b.Files[0]), a.Line-b.Line, cmp.Compare(a.English, b.English))
	})
	return all
}
