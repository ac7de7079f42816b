package catalogue

import (
	"fmt"
	"slices"

	"github.com/vorlif/spreak/catalog/poplural"
	"golang.org/x/text/language"
)

// plurals is how a language chooses among the forms of a sentence that counts.
type plurals struct {
	form func(count int) int
	// examples has a count for each form that a whole number can take. From
	// them a browser learns which of Intl's categories each form is.
	examples []int
}

// everydayCounts is how far a rule is tried, to learn its forms.
const everydayCounts = 200

// newPlurals takes the number of forms that a file declares, or 0 if it declares none.
func newPlurals(form func(count int) int, declared int) (plurals, error) {
	const mostForms = 10
	p := plurals{form: form}
	example := map[int]int{}
	for i := everydayCounts; i > 0; i-- {
		count := i % everydayCounts // 0 comes last in preference, since gettext and Intl may differ over it
		if place := form(count); place < 0 || place >= mostForms || declared > 0 && place >= declared {
			return p, fmt.Errorf("it gives %d the form %d, which it does not have", count, place)
		}
		example[form(count)] = count
	}
	for place := 0; len(example) > 0; place++ {
		count, taken := example[place]
		if !taken {
			count = 1_000_000 // which has a form of its own in Spanish, as Weblate writes it
		}
		p.examples = append(p.examples, count)
		delete(example, place)
	}
	return p, nil
}

// usualPlurals serves a file with no Plural-Forms. It has only the forms that
// everyday counts take, in their usual order.
func usualPlurals(tag language.Tag) plurals {
	rule, _ := poplural.ForLanguage(tag) // which is English's for a language that it does not know
	usual := func(count int) int {
		place, _ := rule(count) // only what is not a number is an error
		return place
	}
	var taken []int
	for count := range everydayCounts {
		taken = append(taken, usual(count))
	}
	slices.Sort(taken)
	taken = slices.Compact(taken)
	p, _ := newPlurals(func(count int) int {
		place, _ := slices.BinarySearch(taken, usual(count))
		return place
	}, 0)
	return p
}
