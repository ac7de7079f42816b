package rhythm

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// form is the running mark for a round: the average worth of its notes.
type form struct{ earned, notes int }

func (f form) percent() engine.Percent {
	if f.notes == 0 {
		return 100
	}
	return engine.Percent(max(f.earned/f.notes, 0))
}

// passMark rises as the timing windows narrow: 53, 62, 70 and 82.
func (p *Play) passMark() engine.Percent {
	const fixed, scaled engine.Percent = 30, 32
	return fixed + engine.Divide(scaled, p.Difficulty.TimingWindow)
}

func (p *Play) grade() (passed bool, summary string) {
	got, needed := p.form.percent(), p.passMark()
	passed = got >= needed
	summary = p.rules.Rounds[p.Round].Title + ": " + strconv.Itoa(int(got)) + "% form"
	switch {
	case !passed:
		return false, summary + ", and you needed " + strconv.Itoa(int(needed)) + "%."
	case p.Round == len(p.rules.Rounds)-1:
		return true, summary + ". You have cleared them all."
	default:
		return true, summary + "."
	}
}
