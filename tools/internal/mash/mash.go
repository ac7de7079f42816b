// Package mash presses a game's controls at random, to get it moving for a
// picture. It knows nothing of any game and does not try to win.
package mash

import "github.com/boxingarcade/boxingarcade/engine"

const (
	tap          engine.Millis = 48
	shortestHold engine.Millis = 200
	longestHold  engine.Millis = 500
	shortestRest engine.Millis = 100
	longestRest  engine.Millis = 350
)

// Move holds one action down, then rests.
type Move struct {
	Action engine.Action // NoAction in a game with no controls
	Hold   engine.Millis
	Rest   engine.Millis
}

// Masher is an endless, seeded series of moves.
type Masher struct {
	controls []engine.Control
	rand     *engine.Rand
}

// New returns a Masher of a game's controls.
func New(def engine.Definition, seed uint64) *Masher {
	return &Masher{controls: def.Controls, rand: engine.NewRand(seed)}
}

// Next returns the next move.
func (m *Masher) Next() Move {
	move := Move{Hold: tap, Rest: m.rand.Span(shortestRest, longestRest)}
	if len(m.controls) > 0 {
		move.Action = m.controls[m.rand.Below(len(m.controls))].Action
	}
	switch move.Action {
	case engine.Left, engine.Right, engine.GuardHigh, engine.GuardLow:
		move.Hold = m.rand.Span(shortestHold, longestHold)
	}
	return move
}
