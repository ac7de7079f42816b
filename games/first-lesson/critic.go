package firstlesson

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const (
	// A press this soon after a step begins belongs to the one before.
	grace engine.Millis = 1200
	// One correction is not cut short by the next for this long.
	timeToHear = 3 * engine.Second
	// The kit has had its say on a punch of the coach's this long after it is over.
	verdictDue engine.Millis = 900
)

// critic is what the coach has seen of the tries at one step.
type critic struct {
	guard combat.Height // the last that the pupil put up

	met      combat.Height // the guard that the coach's punch met
	trying   bool          // a punch of the coach's is still to be judged
	arrived  bool          // and it has come
	answered bool          // with a key of any sort
	judged   bool          // already, as a wrong key
	overFor  engine.Millis

	failures        int
	verdict, advice string // the latest
}

var wrongKeys = [...]string{
	engine.Left:      "Wrong key: that was a step back.",
	engine.GuardHigh: "Wrong key: that was the high guard.",
	engine.GuardLow:  "Wrong key: that was the low guard.",
	engine.Slip:      "Wrong key: that was the slip.",
	engine.Jab:       "Wrong key: that was the jab.",
	engine.Cross:     "Wrong key: that was the cross.",
	engine.Hook:      "Wrong key: that was the hook.",
	engine.Uppercut:  "Wrong key: that was the uppercut.",
	engine.Special:   "Wrong key: that was the Surge.",
}

var guardKeys = [...]engine.Action{combat.High: engine.GuardHigh, combat.Low: engine.GuardLow}

// criticise takes each event that did not pass the step.
func (l *lesson) criticise(event combat.Event) {
	c, now := &l.critic, l.step()
	switch yours := event.By == combat.Player; {
	case !yours && event.Kind == combat.Told:
		c.trying, c.arrived, c.answered, c.judged, c.overFor = true, false, false, false, 0
	case !yours:
		c.arrived = c.arrived || event.Resolved()
	case event.Kind == combat.SlipBegan:
		l.pressed(engine.Slip)
	case event.Kind == combat.Thrown || event.Kind == combat.Refused && event.Punch == combat.Surge:
		l.pressed(event.Punch.Action())
	case event.Kind != combat.Whiffed || now.reach == combat.NoPunch || l.spent < grace || l.correcting():
	case slices.Contains(now.keys, event.Punch.Action()):
		l.fault(duel.Wrong, "Right key, but out of reach.", "Step in with {right} first.")
	}
}

// watch follows each tick, for what makes no event.
func (l *lesson) watch() {
	c, you := &l.critic, l.You()
	if you.Guard != combat.NoHeight && you.Guard != c.guard {
		c.guard = you.Guard
		l.pressed(guardKeys[c.guard])
	}
	if _, coming := l.Them().ImpactIn(); coming {
		c.met = you.Guard
	}
	if l.at == 0 && you.Moving == -you.Facing {
		l.pressed(engine.Left)
	}
	if c.trying && l.Them().Phase == combat.Idle {
		if c.overFor += engine.Tick; c.overFor > verdictDue {
			l.endTry(duel.Late, "Late: the chance went by.")
		}
	}
}

func (l *lesson) pressed(key engine.Action) {
	c, now := &l.critic, l.step()
	c.answered = true
	switch {
	case l.spent < grace, c.trying && c.judged, !c.trying && l.correcting():
	case !slices.Contains(now.keys, key):
		l.fault(duel.Wrong, wrongKeys[key], now.remedy)
	case now.coach != combat.NoPunch && slices.Contains(punches, key) && !(c.trying && c.arrived):
		l.fault(duel.Early, "Early: my punch comes first.", now.remedy)
	}
}

func (l *lesson) correcting() bool { return l.critic.verdict != "" && l.silent < timeToHear }

// mistimed takes the kit's verdict on a defence, a counter or a count.
func (l *lesson) mistimed(verdict engine.Cue, words string) {
	c, now := &l.critic, l.step()
	switch guard := c.met; {
	case l.You().Phase == combat.Down:
		l.fault(verdict, words, now.remedy)
	case !c.trying:
	case verdict == duel.Wrong && guard != combat.NoHeight && !slices.Contains(now.keys, guardKeys[guard]):
		l.endTry(duel.Wrong, wrongKeys[guardKeys[guard]])
	case verdict == duel.Wrong && !c.answered:
		l.endTry(duel.Late, "Late: my punch got there first.")
	default:
		l.endTry(verdict, words)
	}
}

// endTry gives a verdict on a punch of the coach's, unless there has been one.
func (l *lesson) endTry(verdict engine.Cue, words string) {
	if !l.critic.judged {
		l.fault(verdict, words, l.step().remedy)
	}
	l.critic.trying = false
}

// fault answers a failed try, and never as it answered the last.
func (l *lesson) fault(verdict engine.Cue, words, remedy string) {
	c := &l.critic
	if c.failures++; c.failures%2 == 0 {
		remedy = l.step().tip
	}
	c.judged, c.verdict, c.advice, l.silent = true, words, remedy, 0
	l.Run.BreakCombo()
	l.Waste(fumble, 20*engine.One)
	l.Run.Emit(engine.Event{Cue: verdict, Caption: words, Say: text.Join(words, remedy)})
}
