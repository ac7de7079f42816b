package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// noteWatcher watches each note near its mark, and presses as it arrives.
type noteWatcher struct {
	plannedUntil engine.Millis
	pot          pot
}

func (s *noteWatcher) See(glance Glance, hands Hands) {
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
	for _, caption := range glance.Captions {
		s.pot.follow(caption.Cue, hands)
	}
}

func rhythmListenerFor(game engine.Definition) Listener {
	// The controls for a pot come before the game's own moves.
	first := slices.IndexFunc(game.Controls, func(control engine.Control) bool {
		return !hasCue(game, rhythm.Question) || control.Action != engine.Left && control.Action != engine.Right
	})
	switch move := game.Controls[first].Action; {
	case hasCue(game, rhythm.Climb):
		return &sweepListener{move: move, pot: pot{enough: 3}}
	case hasCue(game, rhythm.Tick):
		return &patternListener{}
	default:
		return &beatListener{move: move}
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

// patternListener learns the pattern of four, and plays two beats ahead of what it
// has taken in.
type patternListener struct {
	pulse
	pattern [4]engine.Action
}

func (b *patternListener) Hear(heard Heard, keys Keys) {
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

// beatListener moves on the beat, and counts three from each call.
type beatListener struct {
	pulse
	move  engine.Action
	calls []Heard
}

func (s *beatListener) Hear(heard Heard, keys Keys) {
	if heard.Cue == rhythm.CallDouble || heard.Cue == rhythm.CallCross {
		s.calls = append(s.calls, heard)
	}
	if !s.follow(heard, heard.Cue == rhythm.Beat) || s.count <= 2 {
		return
	}
	due, move := s.ahead(2), s.move
	if len(s.calls) > 0 && s.last-s.calls[0].At > s.gap/2 {
		if s.calls[0].Cue == rhythm.CallCross {
			move = engine.Cross
		} else {
			keys.OnBeat(due+s.gap/2, s.move)
		}
		s.calls = s.calls[1:]
	}
	keys.OnBeat(due, move)
}

// sweepListener takes each sweep's pace from its first two notes.
type sweepListener struct {
	pulse
	move engine.Action
	pot  pot
}

func (s *sweepListener) Hear(heard Heard, keys Keys) {
	const notes = 5
	if s.follow(heard, heard.Cue == rhythm.Climb) && s.count%notes == 2 {
		keys.OnBeat(s.ahead(notes-2), s.move)
	}
	s.pot.follow(heard.Cue, keys)
}

// pot decides, in a game of prizes, whether to go again.
type pot struct {
	bells  int // prize bells in this round
	enough int // to bank
}

func (p *pot) follow(noticed engine.Cue, keys Keys) {
	switch {
	case noticed == rhythm.Ding:
		p.bells++
	case noticed == cue.Bell:
		p.bells = 0
	case noticed == rhythm.Question && p.bells < p.enough:
		keys.Tap(engine.Right)
	case noticed == rhythm.Question:
		keys.Tap(engine.Left)
	}
}
