package defence

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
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
	// Distance, if set, is how far off the attacker stands between punches.
	Distance engine.Fixed
	// Lean is how far the player leans back, in hundredths of a radian.
	Lean int

	rules    Rules
	defences []engine.Action
	twist    Twist
	bout     combat.Bout
	tally    review.Tally
	drawn    [2]combat.Boxer // copies for Draw to pose, kept so that it allocates nothing
	stream
	caller
	opening
	flank
	commitment

	frame   frame.Frame
	verdict engine.Outcome
	hurt    bool // in this round
}

func newDrill(run *engine.Run, rules Rules) *Drill {
	d := &Drill{Run: run, rules: rules, defences: rules.defences()}
	you, them := combat.NewBoxer(fullHealth), combat.NewBoxer(cmp.Or(rules.Health, fullHealth))
	you.Power = run.Difficulty.DamageDealt
	them.Power = engine.Scale(rules.Power, run.Difficulty.DamageTaken)
	d.bout = combat.NewBout(combat.Ring{Left: d.mark() - give, Right: engine.StageWidth * engine.One}, you, them)
	d.You, d.Them = &d.bout.Boxers[combat.Player], &d.bout.Boxers[combat.Opponent]
	d.You.X, d.Them.X = d.mark(), d.mark()+standOff
	d.frame = frame.Frame{Run: run, Rounds: len(rules.Rounds)}
	d.tally.Reword = d.reword
	d.beginRound(false)
	if rules.Twist != nil {
		d.twist = rules.Twist(d)
	}
	return d
}

// engineGame is a Drill as the engine sees it.
type engineGame struct{ *Drill }

// Update runs one tick of a round, or of the break before or after it.
func (d engineGame) Update(in *engine.Input) {
	if d.Run.Now() == engine.Tick {
		d.frame.Announce()
		d.playTune()
	}
	d.tally.Listen(in)
	if d.frame.BreakLeft() == 0 {
		d.fight(in)
		return
	}
	// Let punches finish and boxers fall.
	you := d.bout.StandOff(combat.Player, d.verdict == engine.Won)
	them := d.bout.StandOff(combat.Opponent, d.verdict == engine.Lost)
	d.bout.Step(you, them)
	d.frame.Tick()
}

func (d *Drill) fight(in *engine.Input) {
	events := d.bout.Step(d.steer(in), d.attack())
	d.tally.Note(&d.bout, events)
	combat.Mark(d.Run, events)
	d.You.X += (d.mark() - d.You.X) / settling
	for _, event := range events {
		d.call(event)
		d.judge(event)
		if d.twist.After != nil {
			d.twist.After(event)
		}
	}
	d.follow(in)
	d.Run.SetAccuracy(d.tally.Foiled.Count())

	roundOver := d.attacksLeft == 0 && d.resting && d.Wait == 0
	switch d.bout.KnockDown(); {
	case d.You.Phase == combat.Down:
		d.Emit(cue.YouGoDown, combat.Player, "")
		d.decide(engine.Lost, "DOWN AND OUT")
	case d.Them.Phase == combat.Down:
		d.Emit(cue.TheyGoDown, combat.Opponent, "")
		d.decide(engine.Won, "DOWN THEY GO!")
	case roundOver:
		d.endRound()
	}
}

// judge settles the attacker's punches, and the slips that answer them. A guard
// at the wrong height softens a punch, but does not count as stopping it.
func (d *Drill) judge(event combat.Event) {
	switch {
	case event.Kind == combat.SlipBegan:
		d.seeSlipThrough()
	case event.By != combat.Opponent:
	case event.Clean() || event.Kind == combat.Grazed:
		d.hurt = true
		d.Run.BreakCombo()
	case event.Kind == combat.Blocked:
		d.You.Heal(event.Damage) // chip damage would wear down even a perfect defence
	}
}
