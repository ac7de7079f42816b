package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// After this many repeats of one punch, it expects another.
const predictableRepeats = 2

// memory is what the opponent has already seen, and may guess from.
type memory struct {
	last      combat.Punch
	repeats   int  // how many times running last has been thrown again
	failed    bool // a punch has missed or been blocked since the last decision
	hitsTaken int  // since it last covered up
}

func (m *memory) remember(punch combat.Punch) {
	if punch == m.last {
		m.repeats = min(m.repeats+1, 2*predictableRepeats)
	} else {
		m.last, m.repeats = punch, 0
	}
}

func (m *memory) predictable() bool { return m.repeats > predictableRepeats }

func (m *memory) takeFailure() bool {
	failed := m.failed
	m.failed = false
	return failed
}

// guessHeight leans towards the height of the last punch, the more so the
// more it has been repeated.
func (m *memory) guessHeight(rand *engine.Rand) combat.Height {
	const base, perRepeat = 60, 15
	likely, other := combat.High, combat.Low
	if m.last.Spec().Height == combat.Low {
		likely, other = other, likely
	}
	if rand.Chance(base + perRepeat*engine.Percent(m.repeats)) {
		return likely
	}
	return other
}
