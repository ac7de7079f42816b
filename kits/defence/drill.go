package defence

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	fullHealth = 100

	introTime   engine.Millis = 2000
	verdictTime engine.Millis = 2400
	firstWait   engine.Millis = 700 // from the bell to the first attack

	flawlessPoints = 150 // for a round without being hurt
	healthPoints   = 5   // for each point of health kept in a win
	roundPoints    = 800 // for each round that a win did not need
)

// Drill is one run of a defence game, as its [Twist] sees it.
type Drill struct {
	Run       *engine.Run
	You, Them *combat.Boxer

	// Wait is the time until the next attack, or the end of the round. It runs
	// while the attacker has no punch under way.
	Wait engine.Millis
	// Resting is true from the end of one burst until the next begins.
	Resting bool
	// Distance, if set, is how far off the attacker stands between punches.
	Distance engine.Fixed
	// Lean is how far the player leans back, in hundredths of a radian.
	Lean int

	rules Rules
	twist Twist
	bout  combat.Bout
	tally review.Tally
	drawn [2]combat.Boxer // copies for Draw to pose, kept so that it allocates nothing
	stream
	caller
	opening
	flank
	commitment

	round      int           // from 1
	breakLeft  engine.Millis // of a round's introduction, or of the verdict
	verdict    engine.Outcome
	hurt       bool // in this round
	faced      int  // punches, in the whole run
	beaten     int  // of those
	fromBehind int  // of the rest

	title, subtitle string // of the break's banner
}

func newDrill(run *engine.Run, rules Rules) *Drill {
	d := &Drill{Run: run, rules: rules}
	you, them := combat.NewBoxer(fullHealth), combat.NewBoxer(cmp.Or(rules.Health, fullHealth))
	you.Power = run.Difficulty.DamageDealt
	them.Power = engine.Scale(rules.Power, run.Difficulty.DamageTaken)
	d.bout = combat.NewBout(combat.Ring{Left: d.mark() - give, Right: engine.StageWidth * engine.One}, you, them)
	d.You, d.Them = &d.bout.Boxers[combat.Player], &d.bout.Boxers[combat.Opponent]
	d.You.X, d.Them.X = d.mark(), d.mark()+standOff
	d.beginRound()
	if rules.Twist != nil {
		d.twist = rules.Twist(d)
	}
	return d
}

// Update runs one tick of a round, or of the break before or after it.
func (d *Drill) Update(in *engine.Input) {
	if d.Run.Now() == engine.Tick {
		d.announce()
		d.playTune()
	}
	if d.breakLeft == 0 {
		d.fight(in)
		return
	}
	// Let punches finish and boxers fall.
	d.bout.Step(d.bout.StandOff(combat.Player, d.verdict == engine.Won), d.bout.StandOff(combat.Opponent, d.verdict == engine.Lost))
	switch {
	case !d.breakLeft.CountDown():
	case d.verdict == engine.Won:
		d.Run.Win(d.summary())
	case d.verdict == engine.Lost:
		d.Run.Lose(d.summary())
	default:
		d.Run.Emit(engine.Event{Cue: cue.Bell})
	}
}

func (d *Drill) fight(in *engine.Input) {
	events := d.bout.Step(d.steer(in), d.attack())
	d.tally.Note(&d.bout, events)
	d.You.X += (d.mark() - d.You.X) / settling
	for _, event := range events {
		d.call(event)
		d.judge(event)
		if d.twist.After != nil {
			d.twist.After(event)
		}
	}
	d.follow(in)

	roundOver := d.attacksLeft == 0 && d.Resting && d.Wait == 0
	switch {
	case d.You.Health == 0:
		d.You.Fall()
		d.Emit(cue.YouGoDown, combat.Player, "")
		d.decide(engine.Lost, "DOWN AND OUT")
	case d.Them.Health == 0:
		d.Them.Fall()
		d.Emit(cue.TheyGoDown, combat.Opponent, "")
		d.decide(engine.Won, "DOWN THEY GO!")
	case roundOver:
		d.endRound()
	}
}

// steer keeps only what this game lets the player do.
func (d *Drill) steer(in *engine.Input) combat.Command {
	command := combat.Command{Slip: in.Pressed(engine.Slip)}
	if !d.rules.Slips {
		command = combat.Command{Guard: d.heldGuard(in)}
		d.You.Stamina = combat.FullStamina
	}
	if d.rules.OneGuard {
		command.Guard = d.commit(in)
	}
	if d.rules.Flanks {
		d.turn(in)
	}
	if d.Opened() {
		command = d.spendOpening(in)
	}
	if d.twist.Steer != nil {
		command = d.twist.Steer(in, command)
	}
	if d.backTurned() {
		command.Guard = combat.NoHeight
	}
	return command
}

// heldGuard sees a guard through the punch that it was raised against, so that
// a tap is as good as a hold. The slip key drops it.
func (d *Drill) heldGuard(in *engine.Input) combat.Height {
	asked := combat.CommandFrom(in).Guard
	_, coming := d.Them.ImpactIn()
	if asked == combat.NoHeight && !in.Pressed(engine.Slip) && (coming || d.Them.Phase == combat.Active) {
		return d.You.Guard
	}
	return asked
}

// judge keeps the tally of the attacker's punches. A guard at the wrong height
// softens a punch, but does not count as stopping it.
func (d *Drill) judge(event combat.Event) {
	if event.By != combat.Opponent || !event.Resolved() {
		return
	}
	d.faced++
	through := event.Clean() || event.Kind == combat.Grazed
	d.Run.Attempt(!through)
	if through {
		d.hurt = true
		d.Run.BreakCombo()
		if d.backTurned() {
			d.fromBehind++
		}
		return
	}
	d.beaten++
	d.You.Heal(event.Damage) // chip damage would wear down even a perfect defence
}

func (d *Drill) beginRound() {
	d.round++
	d.Run.ReachRound(d.round)
	d.stream = stream{pace: d.rules.paceOf(d.round, d.Run.Difficulty), attacksLeft: d.rules.Attacks}
	d.Wait, d.hurt = firstWait, false
	d.breakLeft, d.title, d.subtitle = introTime, "Round "+strconv.Itoa(d.round), d.rules.Rounds[d.round-1]
}

func (d *Drill) announce() { d.Run.Say(d.title + ". " + d.subtitle) }

func (d *Drill) endRound() {
	if !d.hurt {
		d.Run.AddScore(flawlessPoints)
	}
	d.Run.Emit(engine.Event{Cue: cue.Bell})
	switch {
	case d.round < len(d.rules.Rounds):
		flawless := !d.hurt
		d.beginRound()
		if flawless {
			d.title = "Untouched! " + d.title
		}
		d.announce()
	case d.rules.Health > 0:
		d.decide(engine.Lost, "OUT OF TIME")
	default:
		d.decide(engine.Won, "STILL STANDING!")
	}
}

func (d *Drill) decide(verdict engine.Outcome, title string) {
	d.verdict, d.breakLeft, d.title, d.subtitle = verdict, verdictTime, title, d.rules.Lost
	d.Run.SetReview(d.review())
	if verdict == engine.Lost {
		d.playTune()
	} else {
		d.subtitle = d.rules.Won
		d.Run.AddScore(healthPoints*d.You.Health.Whole() + roundPoints*(len(d.rules.Rounds)-d.round))
	}
}

func (d *Drill) summary() string {
	return d.subtitle + " You stopped " + strconv.Itoa(d.beaten) + " of " + strconv.Itoa(d.faced) +
		" punches, and reached round " + strconv.Itoa(d.round) + " of " + strconv.Itoa(len(d.rules.Rounds)) + "."
}

func (d *Drill) review() engine.Review {
	review := d.tally.Review(d.rules.controls())
	if missed := d.faced - d.beaten; 2*d.fromBehind > missed {
		review.Tip = "Of the punches that hurt, " + strconv.Itoa(d.fromBehind) + " in " + strconv.Itoa(missed) +
			" came from behind. Turn to each footstep with {left} or {right}."
	}
	return review
}
