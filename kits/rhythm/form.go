package rhythm

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// form is the running mark for a round: the average worth of its notes.
type form struct{ earned, notes int }

func (f form) percent() engine.Percent {
	if f.notes == 0 {
		return 100
	}
	return engine.Percent(max(f.earned/f.notes, 0))
}

// passMark rises as the timing windows narrow: 52, 61, 68 and 78.
func (p *Play) passMark() engine.Percent {
	const fixed, scaled engine.Percent = 32, 29
	return fixed + engine.Divide(scaled, p.Difficulty.TimingWindow)
}

func (p *Play) grade() (passed bool, summary string) {
	title, got, needed := p.rules.Rounds[p.Round].Title, int(p.form.percent()), int(p.passMark())
	switch {
	case got < needed:
		return false, text.Fill("{$round}: {$form}% form, and you needed {$mark}%.", title, got, needed)
	case p.Round == len(p.rules.Rounds)-1:
		return true, text.Fill("{$round}: {$form}% form. You have cleared them all.", title, got)
	default:
		return true, text.Fill("{$round}: {$form}% form.", title, got)
	}
}
