package ear

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func sequenceBots() roster {
	punches := []sequence.Move{sequence.Jab, sequence.Cross, sequence.Hook, sequence.Uppercut}
	counters := []sequence.Move{sequence.HighPunch, sequence.LowPunch, sequence.Haymaker, sequence.Opening}
	return roster{
		"combo-caller": func() Bot { return &callAnswerer{moves: append(punches, sequence.Slip)} },
		"shadow-boxer": func() Bot { return &callAnswerer{moves: punches, waits: true} },
		"mirror-match": func() Bot { return &callAnswerer{moves: counters, waits: true} },
		"punch-drunk":  func() Bot { return &callAnswerer{moves: punches, behind: 1} },
	}
}

// callAnswerer remembers calls, and answers them one by one, each in a hurry.
type callAnswerer struct {
	moves  []sequence.Move
	waits  bool // for the signal to answer
	behind int  // how many calls it holds back

	held, owed []sequence.Move
	readyAt    engine.Millis
}

func (r *callAnswerer) Hear(heard Heard, _ Keys) {
	if strings.Contains(heard.Speech, "two calls behind") {
		r.behind = 2
	}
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
	if !r.waits && len(r.held) > r.behind {
		r.held, r.owed = r.held[1:], append(r.owed, r.held[0])
	}
}

func (r *callAnswerer) Act(keys Keys) {
	const betweenAnswers engine.Millis = 400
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
	r.owed, r.readyAt = r.owed[1:], keys.Now()+betweenAnswers
}
