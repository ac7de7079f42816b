package address

import (
	"math/big"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Each option is either taken exactly or named in a short note, whatever the
// other options are.
func FuzzRead(f *testing.F) {
	for _, query := range []string{
		"", "difficulty=hard&seed=0", "difficulty=Hard&seed=007", "difficulty&seed", "seed=18446744073709551615",
		"seed=18446744073709551616", "seed=%2B1", "seed=1_0", "seed=1e3&seed=2", "difficulty=%3Cb%3E" + strings.Repeat("é", 500),
		"difficulty=easy&seed=20270131&beat=900&daily=2027-01-31&assisted=1&by=Zo%C3%AB+%E2%80%AE+%26",
		"difficulty=easy&seed=1&beat=1073741824&by=x", "difficulty=easy&seed=1&beat=0&daily=1&assisted&by=Fifteen+letters",
	} {
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		values, _ := url.ParseQuery(query) // it keeps the pairs that it can read
		got := parse(codePoints, func(name string) (string, bool) { return values.Get(name), values.Has(name) })
		got.Note = new(text.Door).Say(got.Note)
		expect := func(name string, valid, taken bool) {
			quoted := strings.Contains(values.Get("seed")+values.Get("difficulty"), "The ")
			noted := strings.Contains(got.Note, "The "+name+" “")
			if taken != valid || noted != (values.Has(name) && !valid) && !quoted {
				t.Errorf("the %s %q gave %+v", name, values.Get(name), got)
			}
		}

		level := values.Get("difficulty")
		expect("difficulty", slices.Contains([]string{"easy", "medium", "hard", "expert"}, level), got.HasLevel && got.Level.String() == level)

		seed, isNumber := new(big.Int).SetString(values.Get("seed"), 10)
		isSeed := isNumber && seed.IsUint64() && strings.Trim(values.Get("seed"), "0123456789") == ""
		expect("seed", isSeed, got.HasSeed)
		if isSeed && got.Seed != seed.Uint64() {
			t.Errorf("the seed %v became %d", seed, got.Seed)
		}
		if got.HasChallenge {
			expectPassedOn(t, got)
		}
		if length := utf8.RuneCountInString(got.Note); length > 500 {
			t.Errorf("the note is %d characters long", length)
		}
	})
}

// expectPassedOn checks that a challenge, written as a link, reads back the same.
func expectPassedOn(t *testing.T, options Options) {
	t.Helper()
	link := url.Values{}
	options.Challenge.write(link.Add)
	options.Note, options.Challenge.Daily, options.Inspect = "", "", false // a link carries none of these
	expectRead(t, link.Encode(), options)
}
