package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A step ends on an event, or when something is so.
type step struct {
	title, line string
	tapLine     string // for a player whose guard stays up
	// After a failed try the coach gives the remedy, and after the next the tip.
	remedy, tip string

	keys       []engine.Action // any other is a wrong one
	reach      combat.Punch    // that the pupil has to be near enough for
	coach      combat.Punch    // thrown again and again
	coachGuard combat.Height
	tiring     bool          // stamina counts
	arrange    func(*lesson) // on every tick

	endsOn   func(combat.Event) bool
	endsWhen func(*lesson) bool
}

const (
	panting       = 20 * engine.One
	staminaToBurn = 55 * engine.One
	longestRest   = 20 * engine.Second // for a pupil who will not keep still
	meterToStart  = 70 * engine.One
)

var (
	guards   = []engine.Action{engine.GuardHigh, engine.GuardLow}
	punches  = []engine.Action{engine.Jab, engine.Cross, engine.Hook, engine.Uppercut}
	anything = append(append([]engine.Action{engine.Slip}, guards...), punches...)
)

var steps = [...]step{
	{
		title: "Range", line: "Step towards me with {right} until you are in reach.",
		remedy: "Press {right} to come closer.", tip: "Feet first, hands later. Keep pressing {right}.",
		reach: combat.Jab, endsWhen: func(l *lesson) bool { return l.Bout.Gap() <= combat.Jab.Spec().Reach },
	},
	throwing(combat.Jab, step{
		title: "The jab", line: "Quick and long. Press {jab}.",
		remedy: "Press {jab}.", tip: "One tap of {jab} is all it takes.",
	}),
	throwing(combat.Cross, step{
		title: "The cross", line: "Slower, but harder. Press {cross}.",
		remedy: "Press {cross}.", tip: "The cross is your other hand: {cross}.",
	}),
	throwing(combat.Hook, step{
		title: "The hook", line: "Low and short. Step in with {right}, then press {hook}.",
		remedy: "Press {hook}.", tip: "A bent arm is a short arm. First {right}, then {hook}.",
	}),
	throwing(combat.Uppercut, step{
		title: "The uppercut", line: "Get right up close with {right}, then press {uppercut}.",
		remedy: "Press {uppercut}.", tip: "Press {right} until we touch, then {uppercut}.",
	}),
	{
		title: "Stamina", line: "Every punch costs breath. Keep punching until you pant.",
		remedy: "Any punch will do. Press {cross}.", tip: "Heavy punches tire you soonest. Try {hook}.",
		keys: punches, tiring: true,
		arrange:  func(l *lesson) { l.You().Wind, l.You().Stamina = 0, min(l.You().Stamina, staminaToBurn) },
		endsWhen: func(l *lesson) bool { return l.You().Stamina < panting },
	},
	{
		title: "Rest", line: "Tired punches are weak. Keep still, and your breath comes back.",
		remedy: "Press nothing for now.", tip: "Hands down is the quickest way to rest.",
		keys: guards, tiring: true,
		arrange: func(l *lesson) {
			if l.You().Wind = 100; l.spent > longestRest {
				l.You().Stamina = combat.FullStamina
			}
		},
		endsWhen: func(l *lesson) bool { return l.You().Stamina == combat.FullStamina && l.spent > timeToSpeak },
	},
	{
		title: "High guard", line: "A raised glove and a chirp mean high. Hold {guard-high}.",
		tapLine: "A raised glove and a chirp mean high. Press {guard-high}.",
		remedy:  "Use {guard-high} as my glove goes up.", tip: "A guard cannot be too early. Put up {guard-high} now.",
		keys: guards[:1], coach: combat.Cross, endsOn: mine(combat.Blocked),
	},
	{
		title: "Low guard", line: "A dropped glove and a buzz mean low. Hold {guard-low}.",
		tapLine: "A dropped glove and a buzz mean low. Press {guard-low}.",
		remedy:  "Use {guard-low} as my glove drops.", tip: "A guard cannot be too early. Put up {guard-low} now.",
		keys: guards[1:], coach: combat.Hook, endsOn: mine(combat.Blocked),
	},
	{
		title: "The slip", line: "Nothing blocks this one. On the double tick, press {slip}.",
		remedy: "Press {slip} on the double tick.", tip: "Let me wind up. The tick and its sign say when: {slip}.",
		keys: []engine.Action{engine.Slip}, coach: combat.Surge, endsOn: mine(combat.Slipped),
	},
	{
		title: "The counter", line: "Block me with {guard-low}. Wait for the chime, then press {jab}.",
		remedy: "First {guard-low}, then {jab} on the chime.", tip: "Keep {guard-low} up. At the star, press {jab}.",
		keys: append([]engine.Action{engine.GuardLow, engine.Slip}, punches...), coach: combat.Uppercut,
		endsOn: yours(combat.Countered),
	},
	{
		title: "Getting up", line: "Take a fall for me. Then tap {jab} fast, to beat the count.",
		remedy: "Tap {jab} six times.", tip: "The count starts again. Keep tapping {jab}.",
		keys: anything,
		arrange: func(l *lesson) {
			if l.spent == timeToSpeak {
				l.You().Health = 0
			}
		},
		endsWhen: func(l *lesson) bool { return l.Falls(combat.Player) > 0 },
	},
	{
		title: "The meter", line: "Clean hits fill your Surge meter. Step in, and hit me until it is full.",
		remedy: "Any punch will do. Press {jab}.", tip: "Step in with {right}, and keep pressing {jab}.",
		keys: punches, reach: combat.Jab, endsOn: yours(combat.MeterFilled),
		arrange: func(l *lesson) { l.You().Charge, l.You().Meter = 100, max(l.You().Meter, meterToStart) },
	},
	throwing(combat.Surge, step{
		title: "The Surge", line: "No guard stops it, not even mine. Press {special}.",
		remedy: "Press {special}.", tip: "A full meter pays for one Surge: {special}.",
		coachGuard: combat.High,
		arrange:    func(l *lesson) { l.You().Meter = combat.FullMeter },
	}),
}

// throwing completes a step in which the pupil is to land a punch.
func throwing(punch combat.Punch, s step) step {
	s.keys, s.reach = []engine.Action{punch.Action()}, punch
	s.endsOn = func(e combat.Event) bool { return e.By == combat.Player && e.Punch == punch && e.Clean() }
	return s
}

func yours(kind combat.Kind) func(combat.Event) bool {
	return func(e combat.Event) bool { return e.By == combat.Player && e.Kind == kind }
}

// mine is for what comes of the coach's punch.
func mine(kind combat.Kind) func(combat.Event) bool {
	return func(e combat.Event) bool { return e.By == combat.Opponent && e.Kind == kind }
}
