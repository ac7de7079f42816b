// Package web calls the browser and is called by it, so that a feature that is
// missing or fails costs that feature and nothing else.
package web

import (
	"strings"
	"syscall/js"
)

// Document returns the page's document.
func Document() js.Value { return js.Global().Get("document") }

// Site returns what a site's owner has chosen, by its name in the root element's dataset.
func Site(name, usual string) string {
	if value := Document().Get("documentElement").Get("dataset").Get(name); value.Truthy() {
		return value.String()
	}
	return usual
}

// Navigator returns the page's navigator.
func Navigator() js.Value { return js.Global().Get("navigator") }

// Media returns a media query's list, or undefined where there is no asking.
func Media(query string) js.Value {
	list, _ := Optional(js.Global(), "matchMedia", query)
	return list
}

// Matches reports whether a media query holds.
func Matches(query string) bool {
	list := Media(query)
	return list.Truthy() && list.Get("matches").Truthy()
}

// Characters is an [engine.Segmenter] on the browser's Intl.Segmenter. Without
// that, every code point is a character.
func Characters(text string) (characters []string) {
	err := Attempt(func() {
		segmenter := Member(Member(js.Global(), "Intl"), "Segmenter").New()
		segments := js.Global().Get("Array").Call("from", segmenter.Call("segment", text))
		for i := range segments.Length() {
			characters = append(characters, segments.Index(i).Get("segment").String())
		}
	})
	if err != nil {
		return strings.Split(text, "")
	}
	return characters
}
