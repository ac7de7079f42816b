// Package feed orders what passes between the player and a fight in progress:
// speech, the fight log, and fingers on a button.
package feed

import "strings"

// Speech gathers what is said in one frame into one message, so that only
// older messages are replaced.
type Speech struct {
	pending []string
	last    string
	padded  bool
}

// Add queues text, and reports whether it opens a message that must be taken.
func (s *Speech) Add(text string) (opened bool) {
	if text == "" {
		return false
	}
	s.pending = append(s.pending, text)
	return len(s.pending) == 1
}

// Take returns the queued message and empties the queue.
func (s *Speech) Take() string {
	s.last = strings.Join(s.pending, " ")
	s.pending = s.pending[:0]
	return s.last
}

// Remember makes text the last message, when something else has spoken it.
func (s *Speech) Remember(text string) { s.last = text }

// Last returns the message to repeat.
func (s *Speech) Last() string { return s.last }

// Distinct ends every other message with a silent space, since a live region
// whose text is unchanged says nothing.
func (s *Speech) Distinct(text string) string {
	if s.padded = !s.padded; s.padded {
		return text
	}
	return text + "\u00a0"
}
