package eye

import "github.com/boxingarcade/boxingarcade/engine"

func rhythmBots() roster {
	reader := func() Bot { return &sightReader{} }
	return roster{
		"speed-bag":  reader,
		"skip-rope":  reader,
		"beat-boxer": reader,
		"haymaker":   func() Bot { return &punter{} },
	}
}

// sightReader watches each note near its mark, and presses as it arrives.
type sightReader struct{ plannedUntil engine.Millis }

func (s *sightReader) See(glance Glance, hands Hands) {
	const near, sameNote = 450, 60
	// The farthest note is drawn first.
	for i := len(glance.Tags) - 1; i >= 0; i-- {
		tag := glance.Tags[i]
		action, isNote := engine.ParseAction(tag.Name)
		due := glance.At + engine.Millis(tag.Value)
		if isNote && tag.Value <= near && due > s.plannedUntil+sameNote {
			s.plannedUntil = due
			hands.OnBeat(due, action)
		}
	}
}

// punter stops the sweeps, and banks on the fourth bell.
type punter struct {
	sightReader
	answered bool
}

func (p *punter) See(glance Glance, hands Hands) {
	const enough = 4
	p.sightReader.See(glance, hands)
	_, asked := glance.Find("question")
	if asked && !p.answered {
		if prize, _ := glance.Find("prize"); prize.Value < enough {
			hands.Tap(engine.Right)
		} else {
			hands.Tap(engine.Left)
		}
	}
	p.answered = asked
}
