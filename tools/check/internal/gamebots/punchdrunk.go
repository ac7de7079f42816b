package gamebots

import (
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// lag holds calls back: one in the first two rounds, and then two.
type lag[Call any] struct {
	bells int
	held  []Call
}

func (l *lag[Call]) newRound() { l.bells, l.held = l.bells+1, nil }

// swap takes a new call, and returns the one that is now due, if any is.
func (l *lag[Call]) swap(call Call) (due Call, isDue bool) {
	if l.held = append(l.held, call); len(l.held) > 1+(l.bells-1)/2 {
		due, isDue, l.held = l.held[0], true, l.held[1:]
	}
	return due, isDue
}

// laggingListener lets the stock bot hear each call only once it is due.
type laggingListener struct {
	bots.Listener
	lag[bots.Heard]
}

func (l *laggingListener) Hear(heard bots.Heard, keys bots.Keys) {
	isDue := true
	switch heard.Cue {
	case cue.Bell:
		l.newRound()
	case sequence.Jab.Call(), sequence.Cross.Call(), sequence.Hook.Call(), sequence.Uppercut.Call():
		heard, isDue = l.swap(heard)
	}
	if isDue {
		l.Listener.Hear(heard, keys)
	}
}

// laggingReader lets the stock bot read each call only once it is due.
type laggingReader struct {
	bots.Reader
	lag[bots.Line]
}

func (l *laggingReader) Read(line bots.Line, keys bots.Keys) {
	if line.Cue == cue.Bell {
		l.newRound()
	}
	if line.Number != bots.ThreatLine || line.Text == "" {
		return
	}
	if due, isDue := l.swap(line); isDue {
		l.Reader.Read(due, keys)
	}
}
