package address

import (
	"net/url"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestRead(t *testing.T) {
	for query, want := range map[string]Options{
		"":                                {},
		"difficulty=hard&seed=0":          {Level: engine.Hard, HasLevel: true, HasSeed: true},
		"difficulty=brutal&seed=7":        {Seed: 7, HasSeed: true, Note: "difficulty “brutal”"},
		"difficulty=easy&seed=-1":         {Level: engine.Easy, HasLevel: true, Note: "seed “-1”"},
		"seed=":                           {Note: "seed “”"},
		"seed=" + strings.Repeat("9", 99): {Note: "9…”"},
	} {
		values, _ := url.ParseQuery(query)
		got := Read(func(name string) (string, bool) { return values.Get(name), values.Has(name) })
		if want.Note != "" && strings.Contains(got.Note, want.Note) {
			got.Note = want.Note
		}
		if got != want {
			t.Errorf("%q gave %+v, want %+v", query, got, want)
		}
	}
}
