// Package quiz is the test on Learn the sounds: hear a cue, and press its key.
package quiz

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Each sound is asked this many times.
const rounds = 2

// Quiz asks for each of a game's sounds that has an answer, in a shuffled order.
type Quiz struct {
	def       engine.Definition
	questions []engine.Basic
	asked     int
	missed    bool // the current question, at least once
	right     int  // at the first try
}

// New deals a quiz.
func New(def engine.Definition, rand *engine.Rand) *Quiz {
	q := &Quiz{def: def}
	for _, basic := range slices.Repeat(def.Taught(), rounds) {
		if len(basic.Answers) > 0 {
			q.questions = slices.Insert(q.questions, rand.Below(len(q.questions)+1), basic)
		}
	}
	return q
}

// Over reports whether every question has been answered.
func (q *Quiz) Over() bool { return q.asked == len(q.questions) }

// Question returns the sound to play, until the quiz is over.
func (q *Quiz) Question() engine.Basic { return q.questions[q.asked] }

// Progress says which question this is.
func (q *Quiz) Progress() string {
	return text.Fill("Sound {$number} of {$all}", min(q.asked+1, len(q.questions)), len(q.questions))
}

// Answer judges a press. A wrong one is told the key, which label names, and has the same sound again.
func (q *Quiz) Answer(pressed engine.Action, label func(engine.Action) string) (right bool, verdict string) {
	question := q.Question()
	spec, _ := q.def.Spec(question.Cue)
	name := cmp.Or(question.Name, spec.Caption)
	if !slices.Contains(question.Answers, pressed) {
		q.missed = true
		return false, text.Fill("No, that was “{$sound}”: press {$key}.", name, label(question.Answers[0]))
	}
	if !q.missed {
		q.right++
	}
	q.asked, q.missed = q.asked+1, false
	if q.Over() {
		return true, text.Fill("You knew {$right} of {$all} at the first try.", q.right, len(q.questions))
	}
	return true, text.Fill("Yes: {$sound}.", name)
}
