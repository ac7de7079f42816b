// Package review records what each mistake cost, with its cause, and draws a
// result screen's figures and tip from that record. [Faults] is the record, and
// a [Tally] fills it in from a bout on the combat rules.
package review

import (
	"cmp"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Fault is one kind of mistake that a game can name and cure.
type Fault struct {
	Name   string // for one of them, as in "late punch"
	Plural string // only if adding -s or -es to Name is wrong
	// Tip says what happened and what to do instead. A # in it becomes "once",
	// "twice" or "3 times".
	Tip string
}

// Sentences returns the messages that a review makes of a fault: for one of
// them, for several, and its tip, with the slot {$times}.
func (f Fault) Sentences() (one, many, tip string) {
	return "{$count} " + f.Name, "{$count} " + cmp.Or(f.Plural, plural(f.Name)), strings.Replace(f.Tip, "#", "{$times}", 1)
}

// Cost weighs one mistake against another.
type Cost int

// What a mistake usually costs.
const (
	Points Cost = 1
	Combo  Cost = 8
	Life   Cost = 24
)

// Faults is a run's record of costs. The zero value is empty.
type Faults struct {
	entries []entry
	latest  string
}

type entry struct {
	Fault
	count int
	cost  Cost
}

// Note counts one mistake. Call it where the rule takes the cost.
func (f *Faults) Note(fault Fault, cost Cost) {
	f.latest = cmp.Or(fault.Name, f.latest)
	f.add(entry{fault, 1, cost})
}

// Latest returns the name of the last mistake, or "".
func (f *Faults) Latest() string { return f.latest }

// add leaves out the zero Fault, which stands for something that is no mistake.
func (f *Faults) add(more entry) {
	if more.Fault == (Fault{}) {
		return
	}
	for i := range f.entries {
		if e := &f.entries[i]; e.Fault == more.Fault {
			e.count, e.cost = e.count+more.count, max(e.cost+more.cost, 0)
			return
		}
	}
	f.entries = append(f.entries, more)
}

// costliest returns the fault that cost most across some records. It has no
// count if nothing cost anything.
func costliest(records ...Faults) (worst entry) {
	var all Faults
	for _, record := range records {
		for _, e := range record.entries {
			all.add(e)
		}
	}
	for _, e := range all.entries {
		if e.cost > worst.cost {
			worst = e
		}
	}
	return worst
}

// review gives some figures, followed by this fault and its tip, or else by praise.
func (e entry) review(figures []engine.Figure, praise string) engine.Review {
	name, tip := "Nothing", praise
	if e.count > 0 {
		one, many, advice := e.Sentences()
		name = text.Count(e.count, one, many)
		tip = strings.Replace(advice, "{$times}", text.Fill("{$times}", times(e.count)), 1)
	}
	return engine.Review{Figures: append(figures, engine.Figure{Label: "Cost you most", Value: name}), Tip: tip}
}

// Review gives the run these figures, three at most, followed by the fault
// that cost the most in all and its tip. Call it as the run ends.
func (f *Faults) Review(run *engine.Run, figures ...engine.Figure) {
	praise := "Not one mistake. Try the next difficulty, where every point is worth more."
	if run.Difficulty == engine.Expert.Difficulty() {
		praise = "Not one mistake, and on Expert. Your corner has nothing to add."
	}
	run.SetReview(costliest(*f).review(figures, praise))
}
