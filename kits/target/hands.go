package target

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	heavyAction = engine.Uppercut
	// A punch at nothing ties up the hands, so that mashing does not pay.
	whiffTime engine.Millis = 450
	// A press this near the end of a recovery is kept until the hands are free.
	bufferTime engine.Millis = 300

	mostKept = 3
	// tapSlack widens every target for a fingertip, in stage pixels.
	tapSlack = 16
)

var betweenGloves = engine.Point{X: engine.StageWidth / 2, Y: 490}

// punch is one press, aimed at the moment it was made.
type punch struct {
	lane   int
	at     engine.Point
	target int // the id of what it was aimed at; zero for nothing
	newest int // the highest id that a key's press could have meant
	heavy  bool
	kept   bool // for the hands to be free
}

// hands are the player's two gloves.
type hands struct {
	busy, recovery engine.Millis // what is left of the latest recovery, and all of it
	queue          []punch       // still to be thrown, oldest first
	gloves         [2]throw
	latest         int // index of the glove that last threw
}

// throw is the latest punch of one glove.
type throw struct {
	punch
	when engine.Millis
}

// TieHands keeps the player from punching for a time.
func (f *Field) TieHands(span engine.Millis) { f.hands.busy, f.hands.recovery = span, span }

// updateHands takes this tick's presses, and throws the oldest that it can.
func (f *Field) updateHands(in *engine.Input) {
	h := &f.hands
	h.busy.CountDown()
	f.aim(in)
	if len(h.queue) == 0 || h.busy > 0 {
		return
	}
	next := h.queue[0]
	h.queue = slices.Delete(h.queue, 0, 1)
	f.throw(next)
	if h.busy > max(bufferTime, f.rules.Recovery) && len(h.queue) > 0 {
		h.queue = h.queue[:0]
		f.Emit(engine.Event{Cue: cueTied, At: betweenGloves})
	}
}

// keep queues a punch. One that would be thrown too late to be what was meant
// is refused, with a cue, so that no press goes unanswered.
func (f *Field) keep(p punch) {
	h := &f.hands
	if h.busy > max(bufferTime, f.rules.Recovery) || len(h.queue) == mostKept {
		f.Emit(engine.Event{Cue: cueTied, At: betweenGloves})
		return
	}
	p.kept = h.busy > 0 || len(h.queue) > 0
	h.queue = append(h.queue, p)
}

// aim turns this tick's presses into punches. A tap on a key's label has also
// pressed that key, and counts once.
func (f *Field) aim(in *engine.Input) {
	at, tapped := in.Tap()
	if tapped && f.under(at) != nil {
		f.keep(aimedAt(f.under(at), punch{}))
		return
	}
	for i, lane := range f.lanes {
		if in.Pressed(lane.action) {
			p := aimedAt(f.firstIn(i), punch{lane: i, at: lane.air})
			p.newest, tapped = f.dealt, false
			f.keep(p)
		}
	}
	switch {
	case f.rules.Heavy != "" && in.Pressed(heavyAction):
		f.keep(punch{lane: Middle, at: f.lanes[Middle].air, heavy: true})
	case tapped:
		f.keep(punch{lane: Middle, at: at})
	}
}

func aimedAt(t *Target, otherwise punch) punch {
	if t == nil {
		return otherwise
	}
	return punch{lane: t.Lane, at: t.At, target: t.id}
}

// under returns the target drawn at a point: of several, the nearest. One that
// has to come into reach can also be met at its Home.
func (f *Field) under(at engine.Point) (found *Target) {
	nearest := 0
	for t := range f.Live {
		apart, reach := squareDistance(at, t.At), t.Radius+tapSlack
		if t.Reach > 0 {
			apart = min(apart, squareDistance(at, t.Home))
		}
		if apart <= reach*reach && (found == nil || apart < nearest) {
			found, nearest = t, apart
		}
	}
	return found
}

func squareDistance(a, b engine.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// firstIn returns what a lane's key hits: the target that expires soonest, and
// a decoy only when there is nothing else.
func (f *Field) firstIn(lane int) (found *Target) {
	for t := range f.Live {
		if t.Lane == lane && (found == nil || !t.Decoy && (found.Decoy || t.Left() < found.Left())) {
			found = t
		}
	}
	return found
}

func (f *Field) byID(id int) *Target {
	for t := range f.Live {
		if t.id == id {
			return t
		}
	}
	return nil
}

func (f *Field) throw(p punch) {
	t := f.byID(p.target)
	if t == nil && p.target != 0 {
		// It went while the press was kept. A key takes the next in its lane, and
		// with none the punch is thrown for nothing, which is no fault of the player's.
		if t = f.firstIn(p.lane); t == nil || t.Decoy || t.id > p.newest {
			f.swing(p)
			return
		}
	}
	if t != nil {
		p.at = t.At
	}
	f.swing(p)
	f.TieHands(cmp.Or(f.rules.Whiff, whiffTime))
	switch {
	case p.heavy:
		if f.script.Heavy() {
			f.Attempt(true)
		} else {
			f.whiff(p, overswing, "")
		}
	case t == nil && f.rules.Punches && f.Oldest() != nil:
		f.whiff(p, wrongPunch, "WRONG PUNCH")
	case t == nil:
		f.whiff(p, atNothing, "")
	case t.Age < t.Reach:
		f.whiff(p, tooSoon, "TOO SOON")
	default:
		f.land(t, p)
	}
}

// swing sends the glove on the punch's side. Up the middle, they take turns.
func (f *Field) swing(p punch) {
	const middle, margin = engine.StageWidth / 2, 60
	h := &f.hands
	switch {
	case f.rules.Punches:
		h.latest = p.lane % 2
	case p.at.X < middle-margin:
		h.latest = 0
	case p.at.X > middle+margin:
		h.latest = 1
	default:
		h.latest = 1 - h.latest
	}
	h.gloves[h.latest] = throw{punch: p, when: f.Now()}
}

func (f *Field) whiff(p punch, fault review.Fault, callout string) {
	f.Attempt(false)
	f.noteVerdict(fault.Name, p.lane, f.byID(p.target))
	f.frame.LoseCombo(fault)
	f.show(cue.Whiff, p.at, p.lane, callout)
}

// land counts a blow as accurate unless the game punishes it.
func (f *Field) land(t *Target, p punch) {
	f.TieHands(f.rules.Recovery)
	t.Blows, t.struckAt = t.Blows+1, f.Now()
	f.noteVerdict("hit", t.Lane, t)
	age, onSight := t.Age, t.Blows == 1 && t.Reach == 0
	f.script.Hit(t)
	good := f.hurt.at != f.Now()
	f.Attempt(good)
	if good && onSight && !p.kept {
		f.Reaction(age)
	}
}
