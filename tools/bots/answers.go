package bots

import "github.com/boxingarcade/boxingarcade/engine"

// Answers is the simplest bot: it hurries to a key at each of these cues. It
// is a [Watcher], a [Listener] and a [Reader].
type Answers map[engine.Cue]engine.Action

// See answers the cues whose captions appeared in a frame.
func (a Answers) See(glance Glance, hands Hands) {
	for _, caption := range glance.Captions {
		a.answer(caption.Cue, hands)
	}
}

// Hear answers a sound.
func (a Answers) Hear(heard Heard, keys Keys) { a.answer(heard.Cue, keys) }

// Read answers a caption.
func (a Answers) Read(line Line, keys Keys) { a.answer(line.Cue, keys) }

// Act does nothing.
func (Answers) Act(Keys) {}

func (a Answers) answer(noticed engine.Cue, keys Keys) {
	if action, known := a[noticed]; known {
		keys.Hurry(action)
	}
}
