package host

import (
	"maps"
	"reflect"
	"testing"
	"unicode/utf8"
)

// Whatever text a host loads, the next save still has all of it.
func FuzzLoadedText(f *testing.F) {
	for _, text := range []string{
		"", "null", "[1]", `"text"`, `{"a":`, `{}`, `{"new":"old","theirs":{"a":[1,null]}}`,
		`{"boxingarcade:scores":"{\"version\":1,\"games\":{\"g\":{\"bestScore\":5}}}","boxingarcade:damaged":"earlier"}`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			text = string([]rune(text)) // as it would come from a browser
		}
		host := &slowHost{}
		storage := NewStorage(host, goJSON{}, func() {})
		storage.Refresh()
		host.answerLoad(text, true)
		if err := storage.Set("new", "value"); err != nil || len(host.saved) != 1 {
			t.Fatalf("the error is %v, and the host was given %q", err, host.saved)
		}

		want := map[string]any{}
		loaded, err := goJSON{}.Decode(text)
		if members, isObject := loaded.(map[string]any); isObject && err == nil {
			maps.Copy(want, members)
		} else if text != "" {
			want["boxingarcade:damaged"] = text
		}
		want["new"] = "value"
		if got, _ := (goJSON{}).Decode(host.saved[0]); !reflect.DeepEqual(got, want) {
			t.Errorf("saved %s\nwant %v", host.saved[0], want)
		}
	})
}
