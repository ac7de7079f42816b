package bots

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// stepLength is how long a key is held for one step.
const stepLength engine.Millis = 220

// Sighted makes a duel's Watcher of a Listener. It is told of each cue as its
// sign appears, judges the range by eye, and holds the keys that a listener
// would leave to the assists.
func Sighted(bot Listener) Watcher { return &sighted{bot: bot} }

type sighted struct {
	Hands
	bot     Listener
	planned []keystroke // guards and steps, and whatever ends them
	guard   engine.Action
	step    engine.Action
	stepEnd engine.Millis
}

func (s *sighted) See(glance Glance, hands Hands) {
	s.Hands = hands
	if _, offered := glance.Find("offer"); offered {
		hands.Hold()
		hands.Click(engine.StageWidth/4, engine.StageHeight/2)
		return
	}
	for _, caption := range glance.Captions {
		if caption.Cue != cue.OutOfReach {
			s.bot.Hear(Heard{Cue: caption.Cue, At: glance.At}, s)
		}
	}
	you, _ := glance.Find("player")
	them, _ := glance.Find("opponent")
	if engine.Fixed(them.X-you.X)*engine.One > combat.Jab.Spec().Reach && combat.Phase(you.Value) != combat.Down {
		s.bot.Hear(Heard{Cue: cue.OutOfReach, At: glance.At}, s)
	}
	s.bot.Act(s)
	s.press()
}

func (s *sighted) Tap(action engine.Action) { s.TapAt(s.Now(), action) }

func (s *sighted) TapAt(at engine.Millis, action engine.Action) {
	s.planned = append(s.planned, keystroke{at: at, action: action})
}

func (s *sighted) Hurry(meant engine.Action, others ...engine.Action) {
	chosen, late := s.Hands.(*hands).fumble(meant, others, forgotten, mistimed)
	s.TapAt(s.Now()+late, chosen)
}

// press carries out what is due.
func (s *sighted) press() {
	now, later := s.Now(), s.planned[:0]
	for _, stroke := range s.planned {
		switch action := stroke.action; {
		case stroke.at > now:
			later = append(later, stroke)
		case action == engine.GuardHigh || action == engine.GuardLow:
			s.guard = action
		case action == engine.Left || action == engine.Right:
			s.guard, s.step, s.stepEnd = engine.NoAction, action, now+stepLength
		case action != engine.NoAction:
			s.guard = engine.NoAction
			s.Hands.Tap(action)
		}
	}
	if s.planned = later; now >= s.stepEnd {
		s.step = engine.NoAction
	}
	s.Hold(s.guard, s.step)
}
