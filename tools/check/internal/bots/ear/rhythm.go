package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/music"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

func rhythmBots() roster {
	return roster{
		"speed-bag":  func() Bot { return &bagPuncher{} },
		"skip-rope":  func() Bot { return &skipper{} },
		"beat-boxer": func() Bot { return &echo{} },
		"haymaker":   func() Bot { return &punter{} },
	}
}

// pulse is the sense of a steady beat, which the bell ends.
type pulse struct {
	count     int // of beats heard
	last, gap engine.Millis
}

func (*pulse) Act(Keys) {}

func (p *pulse) follow(heard Heard, isBeat bool) bool {
	switch {
	case heard.Cue == cue.Bell:
		*p = pulse{}
	case isBeat:
		p.count, p.last, p.gap = p.count+1, heard.At, heard.At-p.last
	}
	return isBeat
}

// ahead returns when a beat that is still to come will fall.
func (p *pulse) ahead(beats engine.Millis) engine.Millis { return p.last + beats*p.gap }

// bagPuncher learns the pattern of four, and plays two beats ahead of what it
// has taken in.
type bagPuncher struct {
	pulse
	pattern [4]engine.Action
}

func (b *bagPuncher) Hear(heard Heard, keys Keys) {
	if !b.follow(heard, heard.Cue == rhythm.Tick || heard.Cue == rhythm.Tock) {
		return
	}
	b.pattern[b.count%4] = engine.Jab
	if heard.Cue == rhythm.Tock {
		b.pattern[b.count%4] = engine.Cross
	}
	if b.count > 2 {
		keys.OnBeat(b.ahead(2), b.pattern[(b.count+2)%4])
	}
}

// skipper jumps on the beat, and counts three from each call.
type skipper struct {
	pulse
	calls []Heard
}

func (s *skipper) Hear(heard Heard, keys Keys) {
	if heard.Cue == rhythm.CallDouble || heard.Cue == rhythm.CallCross {
		s.calls = append(s.calls, heard)
	}
	if !s.follow(heard, heard.Cue == rhythm.Beat) || s.count <= 2 {
		return
	}
	due, move := s.ahead(2), engine.Slip
	if len(s.calls) > 0 && s.last-s.calls[0].At > s.gap/2 {
		if s.calls[0].Cue == rhythm.CallCross {
			move = engine.Cross
		} else {
			keys.OnBeat(due+s.gap/2, engine.Slip)
		}
		s.calls = s.calls[1:]
	}
	keys.OnBeat(due, move)
}

// echo plays each note of the tune back one bar later, by its instrument.
type echo struct{ pulse }

func (e *echo) Hear(heard Heard, keys Keys) {
	e.follow(heard, heard.Cue == rhythm.Beat)
	punches := map[engine.Cue]engine.Action{
		music.HighNote: engine.Jab, music.MiddleNote: engine.Cross, music.LowNote: engine.Hook,
	}
	if punch, inTune := punches[heard.Cue]; inTune {
		keys.OnBeat(heard.At+4*e.gap, punch)
	}
}

// punter takes each sweep's pace from its first two notes, and banks on the
// third bell.
type punter struct {
	pulse
	bells int
}

func (p *punter) Hear(heard Heard, keys Keys) {
	const notes, enough = 5, 3
	if p.follow(heard, heard.Cue == rhythm.Climb) && p.count%notes == 2 {
		keys.OnBeat(p.ahead(notes-2), engine.Jab)
	}
	switch {
	case heard.Cue == rhythm.Ding:
		p.bells++
	case heard.Cue == cue.Bell:
		p.bells = 0
	case heard.Cue == rhythm.Question && p.bells < enough:
		keys.Tap(engine.Right)
	case heard.Cue == rhythm.Question:
		keys.Tap(engine.Left)
	}
}
