package engine

import (
	"slices"
	"strings"
)

// Review is what a run has to teach. The result screen shows it and speaks it.
type Review struct {
	Figures []Figure // four at most fit well
	// Tip is one piece of advice that is true of this run. An action's name in
	// braces, such as {jab}, stands for whatever is bound to that action. A
	// sentence that asks for a control that the game lacks is left out.
	Tip string
}

// Figure is one labelled fact about a run, such as "Counters" and "3".
type Figure struct{ Label, Value string }

// SetReview gives the result its review. Call it before the run ends, or on
// the tick that ends it.
func (r *Run) SetReview(review Review) {
	r.result.Review = Review{Tip: playable(r.words.Say(review.Tip), r.def.Controls)}
	for _, figure := range review.Figures {
		said := Figure{Label: r.words.Say(figure.Label), Value: r.words.Say(figure.Value)}
		r.result.Review.Figures = append(r.result.Review.Figures, said)
	}
}

// playable takes finished words, since a tip is translated whole.
func playable(tip string, controls []Control) string {
	if len(controls) == 0 { // the game does not say
		return tip
	}
	sentences := strings.SplitAfter(tip, ". ")
	for action := Left; action <= Special; action++ {
		if !slices.ContainsFunc(controls, func(control Control) bool { return control.Action == action }) {
			sentences = slices.DeleteFunc(sentences, func(sentence string) bool {
				return strings.Contains(sentence, "{"+action.String()+"}")
			})
		}
	}
	return strings.TrimSpace(strings.Join(sentences, ""))
}
