package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
)

// A mistimed press is out by this much, on top of the player's usual delay or timing error.
const leastMistiming, mostMistiming engine.Millis = 150, 400

// fault is what goes wrong with one choice.
type fault int

const (
	noFault fault = iota
	forgotten
	mistimed
	wrongKey
)

// drawFault makes one choice in the skill's figure go wrong, in one of these ways.
func (h *hands) drawFault(ways ...fault) fault {
	if h.rand.Below(h.skill.Figures().WrongOneIn) > 0 {
		return noFault
	}
	return ways[h.rand.Below(len(ways))]
}

// fumble returns the key that is pressed when one is meant, and by how much it is mistimed.
func (h *hands) fumble(meant engine.Action, others []engine.Action, ways ...fault) (engine.Action, engine.Millis) {
	if len(others) > 0 {
		ways = append(ways, wrongKey)
	}
	switch h.drawFault(ways...) {
	case forgotten:
		return engine.NoAction, 0
	case mistimed:
		return meant, h.rand.Span(leastMistiming, mostMistiming)
	case wrongKey:
		return others[h.rand.Below(len(others))], 0
	default:
		return meant, 0
	}
}

func (h *hands) Choose(meant engine.Action, others ...engine.Action) engine.Action {
	chosen, _ := h.fumble(meant, others, forgotten)
	return chosen
}

func (h *hands) Hurry(meant engine.Action, others ...engine.Action) {
	chosen, late := h.fumble(meant, others, forgotten, mistimed)
	h.TapAt(h.Now()+late, chosen)
}

func (h *hands) OnBeat(at engine.Millis, meant engine.Action, others ...engine.Action) {
	chosen, out := h.fumble(meant, others, forgotten, mistimed)
	if h.rand.Chance(50) {
		out = -out
	}
	most := h.skill.Figures().TimingError
	h.TapAt(at+out+h.rand.Span(0, most)-h.rand.Span(0, most), chosen)
}

// drawDelay returns how long the next thing takes to be noticed.
func (h *hands) drawDelay() engine.Millis {
	figures := h.skill.Figures()
	return h.rand.Span(figures.Quickest, figures.Slowest)
}

// Others returns the keys that are not the one meant, to which a wrong choice may stray.
func Others(meant engine.Action, keys ...engine.Action) []engine.Action {
	return slices.DeleteFunc(slices.Clone(keys), func(key engine.Action) bool { return key == meant })
}
