// Package language speaks the page's language: from the catalogue that the
// loader fetched, and with the browser's Intl for plurals, numbers and dates.
package language

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Tag names the page's language, as "pt-BR" does.
func Tag() string { return web.Document().Get("documentElement").Get("lang").String() }

// catalogue is what tools/internal/catalogue writes for the browser.
type catalogue struct {
	sentences js.Value // each is a string, or an array of its plural forms
	examples  js.Value // a count that takes each of those forms
	plurals   js.Value
	numbers   js.Value
}

// OfPage returns the page's language, or nil if it has no catalogue, as in English.
func OfPage() text.Language {
	fetched, intl := js.Global().Get("arcadeCatalogue"), js.Global().Get("Intl")
	if !fetched.Truthy() {
		return nil
	}
	return catalogue{
		sentences: fetched.Get("sentences"),
		examples:  fetched.Get("examples"),
		plurals:   intl.Get("PluralRules").New(fetched.Get("language")),
		numbers:   intl.Get("NumberFormat").New(fetched.Get("language")),
	}.translate
}

func (c catalogue) translate(sentence string, count int) string {
	if number, err := strconv.Atoi(sentence); err == nil {
		return c.numbers.Call("format", number).String()
	}
	switch entry := c.sentences.Get(sentence); entry.Type() {
	case js.TypeString:
		return entry.String()
	case js.TypeObject:
		return entry.Index(c.form(count)).String()
	default:
		return sentence
	}
}

// form returns the place of the plural form whose example goes as count does, or else the last.
func (c catalogue) form(count int) (place int) {
	category := c.plurals.Call("select", count)
	for place < c.examples.Length()-1 && !c.plurals.Call("select", c.examples.Index(place)).Equal(category) {
		place++
	}
	return place
}

// Date is a wording.Calendar.
func Date(when string) string {
	style := map[string]any{"dateStyle": "medium", "timeStyle": "short", "timeZone": "UTC"}
	if !strings.Contains(when, "T") {
		style, when = map[string]any{"dateStyle": "long", "timeZone": "UTC"}, when+"T00:00"
	}
	// Reading and writing it as UTC leaves it as the player's clock had it.
	return js.Global().Get("Date").New(when+"Z").Call("toLocaleString", Tag(), style).String()
}
