package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

const tapLength engine.Millis = 60

// Keys is all that a [Listener] or a [Reader] can do. Pressing [engine.NoAction] is keeping still.
type Keys interface {
	Now() engine.Millis
	// Skill is the player's, for a bot whose plan depends on it.
	Skill() Skill
	// Tap presses a key that takes no choosing. It never goes wrong.
	Tap(action engine.Action)
	// TapAt is Tap at a later moment.
	TapAt(at engine.Millis, action engine.Action)
	// Hurry taps the key that the bot meant. A wrong choice is forgotten, late, or one of the others.
	Hurry(meant engine.Action, others ...engine.Action)
	// OnBeat is Hurry at a moment that the bot has foreseen, give or take its timing error.
	// A mistimed press may be early too.
	OnBeat(at engine.Millis, meant engine.Action, others ...engine.Action)
	// Choose makes a choice and presses nothing: it is for a key to hold, a place to click, or a
	// thing to remember. A wrong choice is one of the others or, forgotten, [engine.NoAction].
	Choose(meant engine.Action, others ...engine.Action) engine.Action
}

// Hands is all that a [Watcher] can do.
type Hands interface {
	Keys
	// Hold keeps these actions down, and lets go of any others it was holding.
	Hold(actions ...engine.Action)
	// Click taps the stage.
	Click(x, y float64)
}

// tapsOnly hides the rest of hands, even from a type assertion.
type tapsOnly struct{ Keys }

// hands turns a bot's decisions into timed presses, with human faults.
type hands struct {
	session *headless.Player
	rand    *engine.Rand
	skill   Skill
	sent    func(Stroke)
	effort  func(engine.Action) Effort
	freeAt  [2]engine.Millis // each hand, after its last effort
	planned []keystroke      // in order of time
	held    []engine.Action
}

type keystroke struct {
	at     engine.Millis
	action engine.Action
	down   bool
	begins bool // it is only the start of an effort
}

func (h *hands) Now() engine.Millis {
	if h.session == nil {
		return 0
	}
	return engine.Millis(h.session.Now)
}

func (h *hands) Skill() Skill { return h.skill }

func (h *hands) Tap(action engine.Action) { h.TapAt(h.Now(), action) }

func (h *hands) Hold(actions ...engine.Action) {
	for _, action := range h.held {
		if !slices.Contains(actions, action) {
			h.plan(keystroke{at: h.Now(), action: action})
		}
	}
	for _, action := range actions {
		if !slices.Contains(h.held, action) {
			h.plan(keystroke{at: h.Now(), action: action, down: true})
		}
	}
	h.held = append(h.held[:0], actions...)
}

// Click takes stage pixels, which a headless canvas matches one for one.
func (h *hands) Click(x, y float64) { h.send(Stroke{At: h.Now(), X: x, Y: y}) }

func (h *hands) TapAt(at engine.Millis, action engine.Action) {
	if at = max(at, h.Now()); h.effort != nil {
		h.plan(keystroke{at: at, action: action, begins: true})
	} else {
		h.planTap(at, action)
	}
}

func (h *hands) planTap(at engine.Millis, action engine.Action) {
	h.plan(keystroke{at: at, action: action, down: true})
	h.plan(keystroke{at: at + tapLength, action: action})
}

func (h *hands) plan(stroke keystroke) {
	if stroke.action == engine.NoAction {
		return
	}
	index := len(h.planned)
	for index > 0 && h.planned[index-1].at > stroke.at {
		index--
	}
	h.planned = slices.Insert(h.planned, index, stroke)
}

// deliver sends the keystrokes that fall before the next frame.
func (h *hands) deliver() {
	for len(h.planned) > 0 && h.planned[0].at <= h.Now()+headless.FrameTime {
		next := h.planned[0]
		if h.planned = h.planned[1:]; next.begins {
			effort := h.effort(next.action)
			made := max(next.at, h.freeAt[effort.Hand]) + effort.Takes
			h.freeAt[effort.Hand] = made + effort.Rest
			h.planTap(made, next.action)
		} else {
			h.send(Stroke{At: next.at, Action: next.action, Down: next.down})
		}
	}
}

// Stroke is a press or a release, or with no Action, a tap on the stage.
type Stroke struct {
	Sent, At engine.Millis // the latest frame's timestamp, and its own
	Action   engine.Action
	Down     bool
	X, Y     float64
}

// Send gives the stroke to a player's session.
func (s Stroke) Send(to *headless.Player) {
	switch {
	case s.Action == engine.NoAction && s.X+s.Y > 0:
		to.Tap(s.X, s.Y, float64(s.At))
	case s.Down:
		to.Press(s.Action, float64(s.At))
	default:
		to.Release(s.Action, float64(s.At))
	}
}

func (h *hands) send(stroke Stroke) {
	stroke.Sent = h.Now()
	stroke.Send(h.session)
	if h.sent != nil {
		h.sent(stroke)
	}
}
