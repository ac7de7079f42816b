package defence

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Pace is how hard the attacks come in one round.
type Pace struct {
	Warning engine.Millis  // the least time from an attack's first sign to its impact
	Spread  engine.Millis  // up to this much is added to each warning, at random
	Gap     engine.Millis  // between the attacks of a burst
	Burst   int            // attacks in a burst
	Rest    engine.Millis  // after a burst
	Feints  engine.Percent // of attacks
}

const (
	// A blow can push the player this far off their mark. They make up one part
	// in settling of it on each tick.
	give     = 16 * engine.One
	settling = 60

	standOff = 150 * engine.One
	// The attacker steps this far inside a punch's reach, give or take closeEnough.
	insideReach = 8 * engine.One
	closeEnough = 3 * engine.One

	// A slip is called this much more than the reaction window before the punch lands.
	slipMargin engine.Millis = 100
	// Even a feint is shown for this long.
	shortestFeint engine.Millis = 200
)

// stream is how far the attacker has got through a round.
type stream struct {
	pace        Pace
	attacksLeft int
	burstLeft   int
	feinting    bool
	resting     bool // from the end of one burst until the next begins
}

// paceOf climbs from the first pace to the last. An easy ramp stops short of
// the last, and a hard one gets there early.
func (r *Rules) paceOf(round int, difficulty engine.Difficulty) Pace {
	climbed := min(difficulty.RampRate*engine.Percent(round-1)/engine.Percent(max(len(r.Rounds)-1, 1)), 100)
	between := func(first, last engine.Millis, rate engine.Percent) engine.Millis {
		return engine.Divide(first+engine.Scale(last-first, climbed), rate)
	}
	first, last := r.First, r.Last
	return Pace{
		Warning: between(first.Warning, last.Warning, difficulty.Speed),
		Spread:  between(first.Spread, last.Spread, difficulty.Speed),
		Gap:     between(first.Gap, last.Gap, difficulty.Aggression),
		Rest:    between(first.Rest, last.Rest, difficulty.SpawnRate),
		Burst:   first.Burst + engine.Scale(last.Burst-first.Burst, climbed),
		Feints:  first.Feints + engine.Scale(last.Feints-first.Feints, climbed),
	}
}

// attack returns the attacker's command for this tick.
func (d *Drill) attack() combat.Command {
	command := combat.Command{Move: d.footwork()}
	busy := d.Them.Phase != combat.Idle && d.Them.Phase != combat.Stunned
	switch {
	case busy || d.bout.Freeze > 0:
	case d.burstLeft == 0 && !d.resting && d.attacksLeft < d.rules.Attacks:
		d.resting, d.Wait = true, d.pace.Rest
		if d.twist.Rest != nil {
			d.twist.Rest()
		}
	case d.Wait > 0:
		d.Wait.CountDown()
	case d.attacksLeft > 0 && d.Them.Phase == combat.Idle:
		return d.launch()
	}
	return command
}

// launch begins the next attack. A feint is given up at the very moment at
// which a real punch would be called, so that timing does not give it away.
func (d *Drill) launch() combat.Command {
	if d.burstLeft == 0 {
		d.burstLeft = min(d.pace.Burst, d.attacksLeft)
	}
	d.burstLeft--
	d.attacksLeft--
	d.Run.Mark(attackMoment)
	d.resting, d.Wait = false, d.pace.Gap
	d.Them.Stamina = combat.FullStamina

	rand := d.Run.Rand
	punch := d.rules.Punches[rand.Below(len(d.rules.Punches))]
	warning := d.pace.Warning + rand.Span(0, d.pace.Spread)
	d.feinting = rand.Chance(d.pace.Feints)
	tell := d.Run.Allow(max(warning-punch.Spec().Startup, punch.Tell(d.Run.Difficulty.Speed)))
	if d.feinting {
		tell = max(tell+punch.Spec().Startup-d.Run.Allow(d.slipLead()), shortestFeint)
	}
	return combat.Command{Punch: punch, Tell: tell, Feint: d.feinting}
}

// slipLead returns how long before its impact a punch is called.
func (d *Drill) slipLead() engine.Millis { return d.Run.Difficulty.ReactionWindow + slipMargin }

// seeSlipThrough makes a slip that answers the call outlast the punch, so that
// the quickest answer is as good as the slowest.
func (d *Drill) seeSlipThrough() {
	if impactIn, coming := d.Them.ImpactIn(); coming && d.impact.Warned {
		d.You.Timer = max(d.You.Timer, impactIn+d.Them.Punch.Spec().Active)
		d.You.Length = d.You.Timer
	}
}

// footwork walks the attacker into range of the punch that they are throwing.
func (d *Drill) footwork() int {
	gap := cmp.Or(d.Distance, standOff)
	if punch := d.Them.Punch; punch != combat.NoPunch {
		gap = punch.Spec().Reach - insideReach
	} else if d.Opened() || !d.resting && d.Distance == 0 {
		return 0
	}
	off := d.mark() + gap - d.Them.X
	if engine.Abs(off) <= closeEnough {
		return 0
	}
	return cmp.Compare(off, 0)
}

// mark returns where the player stands.
func (d *Drill) mark() engine.Fixed {
	return engine.Fixed(cmp.Or(d.rules.Scene.Mark, usualMark)) * engine.One
}
