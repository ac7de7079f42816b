package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Read is one thing that an opponent can come to believe of the player.
type Read int

// The reads. The first six are what the player does at a tell.
const (
	InterruptsHigh Read = iota // answered with a feint at that height, which catches the punch
	InterruptsLow
	Turtles // with punches that go round the guard, and wear it down
	Slips   // with a punch that is held back
	Runs    // with a chase, behind a long punch
	WalksIn // with the uppercut
	Leads   // punches unprompted; answered with a guard that stays up

	// A favourite punch is answered with a quick recovery, behind a guard at its height.
	Jabs
	Crosses
	Hooks
	Uppercuts

	// Reads is how many there are.
	Reads
)

// String returns the read's name.
func (r Read) String() string {
	return [...]string{
		"interrupts high", "interrupts low", "turtles", "slips", "runs", "walks in", "leads",
		"jabs", "crosses", "hooks", "uppercuts",
	}[r]
}

func interrupting(height combat.Height) Read { return InterruptsHigh + Read(height-combat.High) }

func favouring(punch combat.Punch) Read { return Jabs + Read(punch-combat.Jab) }

const (
	// Each observation moves a belief by this share of the way, times the ramp rate.
	learningRate engine.Percent = 30
	// A belief is acted on from when it rises to the first of these, until it falls to the second.
	convinced, doubtful engine.Percent = 50, 25
	// Everyone has to throw something, so a favourite punch takes more proving.
	favouriteDoubt engine.Percent = 28
	// Fewer ticks than this of walking backwards is no retreat.
	leastRetreat = int(100 / engine.Tick)
)

// reading is the opponent's model of the player, built from late glimpses alone.
type reading struct {
	rate    engine.Percent
	beliefs [Reads]engine.Percent
	held    [Reads]bool

	last     combat.Punch
	goesHigh [combat.Surge + 1]engine.Percent // how often the punch after each has gone high
	watch    watch
	led      bool // since the latest tell
}

// watch is what the player has done since a tell began.
type watch struct {
	guard            combat.Height // that was already up
	punched, slipped bool          // a punch counts when it arrives
	retreated        int           // ticks
}

func newReading(difficulty engine.Difficulty) reading {
	r := reading{rate: engine.Scale(learningRate, difficulty.RampRate)}
	for punch := range r.goesHigh {
		r.goesHigh[punch] = 60
	}
	return r
}

// observe takes in what changed between two glimpses.
func (r *reading) observe(before, now *glimpse) {
	wasWinding, winding := windingUp(&before.me), windingUp(&now.me)
	if winding && !wasWinding {
		r.watch = watch{guard: now.them.Guard}
	}
	if beganWindUp(before, now) && now.them.Punch != combat.Surge {
		r.notePunch(now.them.Punch)
	}
	if before.them.Phase == combat.Startup && now.them.Phase != combat.Startup && now.them.Phase != combat.Stunned {
		r.watch.punched = true
		if before.me.Phase == combat.Idle && !before.me.Showboating {
			r.noteLead(now.me.Phase >= combat.Stunned)
		}
	}
	r.watch.slipped = r.watch.slipped || now.them.Phase == combat.Slipping
	if now.them.Moving == -now.them.Facing && now.them.X != before.them.X {
		r.watch.retreated++
	}
	if wasWinding && !winding {
		r.noteAnswer(before, now.me.Phase >= combat.Stunned && !now.me.Dazed)
	}
}

func (r *reading) notePunch(punch combat.Punch) {
	for each := combat.Jab; each <= combat.Uppercut; each++ {
		r.learn(favouring(each), each == punch)
	}
	r.goesHigh[r.last] = r.towards(r.goesHigh[r.last], punch.Spec().Height == combat.High)
	r.last = punch
}

// noteLead counts a punch that nothing prompted, and twice if it hurt.
func (r *reading) noteLead(hurt bool) {
	r.led = true
	if r.learn(Leads, true); hurt {
		r.learn(Leads, true)
	}
}

// noteAnswer judges what a tell drew from the player, given its last moment. An
// interruption that hurt counts once more at both heights. A signature asks
// for its own answer, which says nothing of the player's habits.
func (r *reading) noteAnswer(last *glimpse, hurt bool) {
	them, interrupts := &last.them, interrupting(last.me.Punch.Spec().Height)
	if hurt {
		r.learn(interrupts, true)
		r.learn(InterruptsHigh+InterruptsLow-interrupts, true)
	}
	if last.me.Signature && !hurt {
		return
	}
	r.learn(interrupts, r.watch.punched)
	r.learn(Turtles, r.watch.guard != combat.NoHeight && r.watch.guard == them.Guard)
	r.learn(Slips, r.watch.slipped)
	r.learn(Runs, r.watch.retreated >= leastRetreat)
	r.learn(WalksIn, them.Pressing && them.Phase == combat.Idle)
	if !r.led {
		r.learn(Leads, false)
	}
	r.led = false
}

func (r *reading) learn(read Read, seen bool) {
	r.beliefs[read] = r.towards(r.beliefs[read], seen)
	belief := r.beliefs[read]
	if read >= Jabs {
		belief -= favouriteDoubt
	}
	r.held[read] = belief >= convinced || r.held[read] && belief > doubtful
}

func (r *reading) towards(belief engine.Percent, seen bool) engine.Percent {
	if seen {
		return belief + engine.Scale(100-belief, r.rate)
	}
	return belief - engine.Scale(belief, r.rate)
}

// sureness is how strongly a read is held, or zero if it is not.
func (r *reading) sureness(read Read) engine.Percent {
	if !r.held[read] {
		return 0
	}
	return r.beliefs[read]
}

// favourite returns the punch that the player keeps throwing, if there is one.
func (r *reading) favourite() combat.Punch {
	for punch := combat.Jab; punch <= combat.Uppercut; punch++ {
		if r.held[favouring(punch)] {
			return punch
		}
	}
	return combat.NoPunch
}

// guessHeight expects the player's next punch to go where it has gone after their last.
func (r *reading) guessHeight(rand *engine.Rand) combat.Height {
	const boldness = 2 // so that it does not merely match the odds
	if rand.Chance(50 + boldness*(r.goesHigh[r.last]-50)) {
		return combat.High
	}
	return combat.Low
}

// Believes reports whether the opponent holds a read, and is acting on it.
func (o *Opponent) Believes(read Read) bool { return o.reading.held[read] }

// Suspect has the opponent hold a read at once, as if from an earlier bout. It
// lets go of it as of any other, when the player shows it to be wrong.
func (o *Opponent) Suspect(read Read) {
	o.reading.beliefs[read], o.reading.held[read] = convinced+favouriteDoubt, true
}
