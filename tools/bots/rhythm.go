package bots

import (
	"iter"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// noteWatcher watches each note near its mark, and presses as it arrives.
type noteWatcher struct {
	moves        []engine.Action
	plannedUntil engine.Millis
	pot          pot
}

func (s *noteWatcher) See(glance Glance, hands Hands) {
	const sameNote = 60
	// The farthest note is drawn first.
	for i := len(glance.Tags) - 1; i >= 0; i-- {
		tag := glance.Tags[i]
		action, isNote := engine.ParseAction(tag.Name)
		due := glance.At + engine.Millis(tag.Value)
		if isNote && due-glance.At <= hands.Skill().Foresight() && due > s.plannedUntil+sameNote {
			s.plannedUntil = due
			hands.OnBeat(due, action, Others(action, s.moves...)...)
		}
	}
	for _, caption := range glance.Captions {
		s.pot.follow(caption.Cue, hands)
	}
}

// movesOf leaves out the controls for a pot.
func movesOf(game engine.Definition) []engine.Action {
	return slices.DeleteFunc(keysOf(game), func(key engine.Action) bool {
		return hasCue(game, rhythm.Question) && (key == engine.Left || key == engine.Right)
	})
}

func rhythmListenerFor(game engine.Definition) Listener {
	switch moves := movesOf(game); {
	case hasCue(game, rhythm.Climb):
		return &sweepListener{move: moves[0]}
	case hasCue(game, rhythm.Tick):
		return &patternListener{}
	default:
		return &beatListener{moves: moves}
	}
}

// pulse is the sense of a steady beat, which the bell ends.
type pulse struct {
	count     int // of beats heard
	planned   int // the count of the latest beat that a press is planned for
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

// toPlay yields the count and the time of each beat that will have fallen, or
// nearly, before the next is taken in. A slower player works further ahead.
func (p *pulse) toPlay(skill Skill) iter.Seq2[int, engine.Millis] {
	return func(yield func(int, engine.Millis) bool) {
		const countIn = 2
		for p.count > countIn {
			next := max(p.planned+1, p.count+2)
			beats := engine.Millis(next - p.count)
			if beats > 2 && (beats-1)*p.gap > skill.Figures().Slowest {
				return
			}
			if p.planned = next; !yield(next, p.ahead(beats)) {
				return
			}
		}
	}
}

// patternListener learns the pattern of four, and plays ahead of what it has taken in.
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
	for count, due := range b.toPlay(keys.Skill()) {
		hand := b.pattern[count%4]
		keys.OnBeat(due, hand, Others(hand, engine.Jab, engine.Cross)...)
	}
}

// beatListener moves on the beat, and counts three from each call.
type beatListener struct {
	pulse
	moves []engine.Action // the plain one first
	calls []Heard
}

func (s *beatListener) Hear(heard Heard, keys Keys) {
	if heard.Cue == rhythm.CallDouble || heard.Cue == rhythm.CallCross {
		s.calls = append(s.calls, heard)
	}
	if !s.follow(heard, heard.Cue == rhythm.Beat) {
		return
	}
	for _, due := range s.toPlay(keys.Skill()) {
		move := s.moves[0]
		if len(s.calls) > 0 && due-s.calls[0].At > 5*s.gap/2 {
			if s.calls[0].Cue == rhythm.CallCross {
				move = engine.Cross
			} else {
				keys.OnBeat(due+s.gap/2, move)
			}
			s.calls = s.calls[1:]
		}
		keys.OnBeat(due, move, Others(move, s.moves...)...)
	}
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
	bells int // prize bells in this round
}

func (p *pot) follow(noticed engine.Cue, keys Keys) {
	enough := [...]int{2, 3, 4}[keys.Skill()-Novice] // to bank: surer hands dare more
	switch {
	case noticed == rhythm.Ding:
		p.bells++
	case noticed == cue.Bell:
		p.bells = 0
	case noticed == rhythm.Question && p.bells < enough:
		keys.Tap(engine.Right)
	case noticed == rhythm.Question:
		keys.Tap(engine.Left)
	}
}
