package bots

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// betweenAnswers is how fast answers that are already known can follow each other.
func betweenAnswers(keys Keys) engine.Millis { return min(keys.Skill().Figures().Slowest, 400) }

// cardWatcher remembers the key on each card as it is dealt, and presses the
// one that the pointer is under.
type cardWatcher struct {
	answers  []engine.Action // all that the game has
	keys     []engine.Action
	dealing  bool // whether a card was landing in the last glance
	answered int  // the latest card answered, as an index into keys
}

func (r *cardWatcher) See(glance Glance, hands Hands) {
	card, dealing := glance.Find("new-card")
	if dealing && !r.dealing {
		r.keys = append(r.keys, engine.Action(card.Value))
	}
	r.dealing = dealing

	if pointer, due := glance.Find("due"); due && len(r.keys)-pointer.Value != r.answered {
		r.answered = len(r.keys) - pointer.Value
		hurryAmong(hands, r.keys[r.answered], r.answers...)
	}
}

// calledMoves returns the moves whose calls are among a game's cues.
func calledMoves(game engine.Definition) (moves []sequence.Move) {
	for move := sequence.Jab; move <= sequence.Opening; move++ {
		if hasCue(game, move.Call()) {
			moves = append(moves, move)
		}
	}
	return moves
}

// callListener remembers calls, and answers them one by one, each in a hurry.
type callListener struct {
	moves []sequence.Move
	waits bool // for the signal to answer

	held, owed []sequence.Move
	readyAt    engine.Millis
}

func (r *callListener) Hear(heard Heard, _ Keys) {
	switch heard.Cue {
	case sequence.Backwards:
		slices.Reverse(r.held)
		fallthrough
	case sequence.YourTurn:
		r.held, r.owed = nil, r.held
	case sequence.Wrong, sequence.TooSlow:
		r.owed = nil
	case cue.Bell:
		r.held = nil
	}
	for _, move := range r.moves {
		if move.Call() == heard.Cue {
			r.held = append(r.held, move)
		}
	}
	if !r.waits && len(r.held) > 0 {
		r.held, r.owed = r.held[1:], append(r.owed, r.held[0])
	}
}

func (r *callListener) Act(keys Keys) {
	if len(r.owed) == 0 || keys.Now() < r.readyAt {
		return
	}
	var others []engine.Action
	for _, move := range r.moves {
		if move != r.owed[0] {
			others = append(others, move.Answer())
		}
	}
	keys.Hurry(r.owed[0].Answer(), others...)
	r.owed, r.readyAt = r.owed[1:], keys.Now()+betweenAnswers(keys)
}

// cardReader notes each card that the threat line names, and answers in order.
type cardReader struct {
	game       engine.Definition
	waits      bool // for the signal to answer
	held, owed []engine.Action
	next       engine.Millis
}

func (b *cardReader) Read(line Line, _ Keys) {
	card, _, _ := strings.Cut(line.Text, wording.then)
	_, name, numbered := strings.Cut(card, wording.colon)
	if numbered {
		card = name
	}
	switch answer := cmp.Or(wording.counters[card], keyFor(b.game, card)); {
	case line.Number == ThreatLine && !b.waits:
		b.owed = []engine.Action{answer}
	case line.Number == ThreatLine && numbered:
		b.held = append(b.held, answer)
	case line.Cue == sequence.Backwards:
		slices.Reverse(b.held)
		fallthrough
	case line.Cue == sequence.YourTurn:
		b.held, b.owed = nil, b.held
	case line.Cue == cue.Bell:
		b.held = nil
	}
}

func (b *cardReader) Act(keys Keys) {
	if len(b.owed) > 0 && keys.Now() >= b.next {
		hurryAmong(keys, b.owed[0], keysOf(b.game)...)
		b.owed, b.next = b.owed[1:], keys.Now()+betweenAnswers(keys)
	}
}
