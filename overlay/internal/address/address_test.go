package address

import (
	"net/url"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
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
		expectRead(t, query, want)
	}
}

func codePoints(text string) []string { return strings.Split(text, "") }

// expectRead wants only a part of the note.
func expectRead(t *testing.T, query string, want Options) {
	t.Helper()
	values, _ := url.ParseQuery(query)
	got := parse(codePoints, func(name string) (string, bool) { return values.Get(name), values.Has(name) })
	got.Note = new(text.Door).Say(got.Note)
	if want.Note != "" && strings.Contains(got.Note, want.Note) {
		got.Note = want.Note
	}
	if got != want {
		t.Errorf("%q gave %+v, want %+v", query, got, want)
	}
}

func TestAChallengeIsReadAsItWasWritten(t *testing.T) {
	for _, challenge := range []Challenge{
		{},
		{Score: 5400, Level: engine.Expert, Seed: 1<<64 - 1, By: "&seed=1#محمد🥊", Assisted: true},
	} {
		values := url.Values{}
		challenge.write(values.Add)
		expectRead(t, values.Encode(), Options{
			Level: challenge.Level, HasLevel: true, Seed: challenge.Seed, HasSeed: true, Challenge: challenge, HasChallenge: true,
		})
	}
}

func TestABadPartOfAChallengeIsIgnoredWithANote(t *testing.T) {
	run := Options{HasLevel: true, Seed: 20271301, HasSeed: true}
	for query, note := range map[string]string{
		"beat=-1": "“-1”", "beat=1e3": "“1e3”", "beat=99999999999": "9 digits",
		"beat=9&by=Fifteen+letters": "14 characters", "beat=9&by=%E3%85%A4": "a visible name", "beat=9&assisted=no": "“no”",
		"beat=9&daily=2027-13-01": "a date", "beat=9&daily=2027-01-31": "the seed", "beat=9&daily=20271301": "a date",
	} {
		want := run
		if want.Note = note; strings.HasPrefix(query, "beat=9&") {
			want.Challenge, want.HasChallenge = Challenge{Score: 9, Seed: run.Seed}, true
		}
		expectRead(t, "difficulty=medium&seed=20271301&"+query, want)
	}
	expectRead(t, "seed=7&beat=9", Options{Seed: 7, HasSeed: true, Note: "needs a difficulty"})
	expectRead(t, "difficulty=medium&beat=9", Options{HasLevel: true, Note: "and a seed"})
}
