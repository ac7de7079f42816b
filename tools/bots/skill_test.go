package bots

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	lamp "github.com/boxingarcade/boxingarcade/tools/internal/starter/none"
)

var skills = map[Skill]struct {
	quickest, slowest engine.Millis
	wrongOneIn        int
}{Novice: {650, 850, 7}, Regular: {350, 450, 10}, Expert: {200, 300, 30}}

// stopwatch notes how late each chime is noticed.
type stopwatch struct{ delays []engine.Millis }

func (s *stopwatch) note(noticed engine.Cue, at engine.Millis, keys Keys) {
	if noticed == cue.Opening {
		s.delays = append(s.delays, keys.Now()-at)
		keys.Tap(engine.Jab)
	}
}

func (s *stopwatch) Hear(heard Heard, keys Keys) { s.note(heard.Cue, heard.At, keys) }
func (s *stopwatch) Read(line Line, keys Keys)   { s.note(line.Cue, line.At, keys) }
func (*stopwatch) Act(Keys)                      {}

func (s *stopwatch) See(glance Glance, hands Hands) {
	for _, caption := range glance.Captions {
		s.note(caption.Cue, glance.At, hands)
	}
}

func TestEverySenseIsAsLateAsTheSkillSays(t *testing.T) {
	const frame = 17
	for skill, want := range skills {
		var watch stopwatch
		for _, player := range []Player{Watching(&watch), Listening(&watch), Reading(&watch)} {
			watch.delays = nil
			Play(lamp.Game(), Trial{Level: engine.Easy, Skill: skill}, player)
			if len(watch.delays) == 0 {
				t.Errorf("%v %T noticed nothing", skill, player)
			}
			for _, delay := range watch.delays {
				if delay < want.quickest || delay > want.slowest+frame {
					t.Errorf("%v %T noticed a chime after %d ms", skill, player, delay)
				}
			}
		}
	}
}

func TestWrongChoicesAreForgottenMistimedOrAnotherKey(t *testing.T) {
	const choices = 21000
	for skill, want := range skills {
		hands := &hands{skill: skill, rand: engine.NewRand(1)}
		faults := map[fault]int{}
		for range choices {
			hands.planned = nil
			switch hands.Hurry(engine.Jab, engine.Cross); {
			case len(hands.planned) == 0:
				faults[forgotten]++
			case hands.planned[0].action != engine.Jab:
				faults[wrongKey]++
			case hands.planned[0].at > 0:
				faults[mistimed]++
			}
		}
		each := choices / want.wrongOneIn / 3
		for _, way := range []fault{forgotten, mistimed, wrongKey} {
			if faults[way] < each*85/100 || faults[way] > each*115/100 {
				t.Errorf("%v: fault %d came %d times, want about %d", skill, way, faults[way], each)
			}
		}
	}
}

// drummer taps one key three times at once.
type drummer struct{ done bool }

func (*drummer) Hear(Heard, Keys) {}

func (d *drummer) Act(keys Keys) {
	for i := 0; i < 3 && !d.done; i++ {
		keys.TapAt(4*engine.Second, engine.Jab)
	}
	d.done = true
}

func TestAnEffortDelaysAPressAndKeepsItsHandBusy(t *testing.T) {
	var pressed []engine.Millis
	Play(lamp.Game(), Trial{
		Level: engine.Easy, Limit: 3 * engine.Second,
		Effort: func(engine.Action) Effort { return Effort{Takes: 100, Rest: 50} },
		Sent: func(stroke Stroke) {
			if stroke.Down {
				pressed = append(pressed, stroke.At)
			}
		},
	}, Listening(&drummer{}))
	if want := []engine.Millis{4100, 4250, 4400}; !slices.Equal(pressed, want) {
		t.Errorf("pressed at %v, want %v", pressed, want)
	}
}
