package career

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/kits/duel"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// memories are what a rival may bring from the last bout. Each id is stored.
var memories = [ai.Reads]struct{ id, warning string }{
	ai.InterruptsHigh: {"interrupts-high", "They remember that you punch at a high wind-up, and will feint there."},
	ai.InterruptsLow:  {"interrupts-low", "They remember that you punch at a low wind-up, and will feint there."},
	ai.Turtles:        {"turtles", "They remember that you keep your guard up, and will go round it."},
	ai.Slips:          {"slips", "They remember that you slip, and will hold their punch back."},
	ai.Runs:           {"runs", "They remember that you back off, and will chase you."},
	ai.WalksIn:        {"walks-in", "They remember that you walk in, and will wait with the uppercut."},
	ai.Leads:          {"leads", "They remember that you punch first, and will cover up."},
	ai.Jabs:           {"jabs", "They remember your jab, and will guard against it."},
	ai.Crosses:        {"crosses", "They remember your cross, and will guard against it."},
	ai.Hooks:          {"hooks", "They remember your hook, and will guard against it."},
	ai.Uppercuts:      {"uppercuts", "They remember your uppercut, and will guard against it."},
}

// remembered returns the read that a rival starts with, if there is one.
func (r rivalry) remembered() (ai.Read, bool) {
	for read := range ai.Reads {
		if memories[read].id == r.read {
			return read, true
		}
	}
	return 0, false
}

// memory warns of what a rival has learnt.
func (f fight) memory() string {
	if read, found := f.history.remembered(); found {
		return memories[read].warning
	}
	return ""
}

// notes are what the two corners learn from a bout.
type notes struct {
	faults map[skill]int
	held   [ai.Reads]int // for how many ticks the contender had each read
}

func (n *notes) noteFault(fault review.Fault) review.Fault {
	cure, weight := cureFor(fault)
	n.faults[cure] += weight
	return fault
}

func (n *notes) noteReads(m *duel.Match) {
	for read := range ai.Reads {
		if m.Believes(read) {
			n.held[read]++
		}
	}
}

func (n *notes) worstFault() (worst skill) {
	for cure, weight := range n.faults {
		if weight > n.faults[worst] || weight == n.faults[worst] && cure < worst {
			worst = cure
		}
	}
	return worst
}

// longestRead returns the id of the read that was held longest, if any was.
func (n *notes) longestRead() (id string) {
	longest := 0
	for read, ticks := range n.held {
		if ticks > longest {
			id, longest = memories[read].id, ticks
		}
	}
	return id
}
