package browser

import (
	"strings"
	"syscall/js"
)

// Characters is an [engine.Segmenter] on the browser's Intl.Segmenter. Without
// that, every code point is a character.
func Characters(text string) (characters []string) {
	err := attempt(func() {
		segmenter := member(member(js.Global(), "Intl"), "Segmenter").New()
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
