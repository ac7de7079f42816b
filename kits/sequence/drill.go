package sequence

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
)

const (
	breakTime   engine.Millis = 3400 // long enough to read or hear a brief
	restTime    engine.Millis = 900
	trailRest   engine.Millis = 450 // a long wait would empty the player's memory
	mistakeRest engine.Millis = 1300
	endingTime  engine.Millis = 1500

	hurryLead engine.Millis = 650 // before time is up
	// In waiting mode the game holds this long before time is up.
	holdLead engine.Millis = 40
	// A right answer always leaves this long for the next.
	grace engine.Millis = 220
)

// part is where a drill has got to.
type part int

const (
	briefing  part = iota
	calling        // until the last call, or in a Recall until its signal
	answering      // against the clock
	resting
	ending
)

// drill is one run of a sequence game.
type drill struct {
	run     *engine.Run
	rules   Rules
	script  Script
	frame   frame.Frame     // whose lives are the mistakes to spare; the run is lost below zero
	actions []engine.Action // that answer some move

	part part
	left engine.Millis // to answer, or until the next call

	turn     Turn
	called   int           // cards of this turn
	calls    int           // in the whole run
	calledAt engine.Millis // the latest
	answered int
	hitAt    engine.Millis // the latest right answer
	missed   bool          // whether the turn ended in a mistake

	cleared int
	mending int // right answers towards earning one back
	paid    int // answers that have scored since the last turn was cleared
	tally   tally
	prompt  prompt
	verdict verdict // the latest

	you, caller puppet
	posed       [2]combat.Boxer // copies of them, which a scene may move
}

func newDrill(run *engine.Run, rules Rules) *drill {
	budget := run.Difficulty.MistakeBudget
	d := &drill{
		run: run, rules: rules, script: rules.Begin(run),
		frame: frame.Frame{Run: run, Lives: budget, MostLives: budget, BriefCue: cue.Bell},
		you:   newPuppet(), caller: newPuppet(),
		hitAt: -breakTime, tally: newTally(rules.Moves),
	}
	for _, move := range rules.Moves {
		d.actions = append(d.actions, move.Answer())
	}
	d.deal()
	return d
}

// deal starts the next turn, after a break if it brings a new brief.
func (d *drill) deal() {
	round := d.turn.Round
	d.turn = d.script.Next(d.cleared)
	d.turn.Answers = cmp.Or(d.turn.Answers, len(d.turn.Cards))
	d.turn.Taught = cmp.Or(d.turn.Taught, len(d.rules.Moves))
	d.turn.Beat = engine.Divide(d.turn.Beat, d.run.Difficulty.Speed)
	d.turn.Time = engine.Scale(d.turn.Time, d.run.Difficulty.TimingWindow)
	d.called, d.answered, d.missed = d.turn.Called, 0, false

	d.part, d.left = calling, engine.Tick
	if d.frame.Round = d.turn.Round; d.turn.Round != round && d.turn.Brief != "" {
		d.part = briefing
		d.frame.Brief(d.turn.Brief, breakTime, d.call)
	}
}

// Update runs one tick.
func (d *drill) Update(in *engine.Input) {
	d.you.update()
	d.caller.update()
	d.run.ReachRound(d.turn.Round)
	d.takePresses(in)

	switch resting := d.frame.Tick(); {
	case resting:
	case d.part == calling && d.left.CountDown():
		d.call()
	case d.part == answering && d.left.CountDown():
		d.miss(TooSlow, tooSlow)
	case d.part == answering && d.left.Passing(holdLead):
		d.run.AwaitAnswer(d.actions[:d.turn.Taught]...)
	case d.part == answering && d.left.Passing(d.run.Allow(hurryLead)):
		d.run.Emit(engine.Event{Cue: cueHurry})
	}
}

// startClock reads the audio delay now, since it may change after a deal.
func (d *drill) startClock() {
	d.turn.Time = d.run.Allow(d.turn.Time)
	d.part, d.left = answering, d.turn.Time
}

// rest ends the turn, and deals the next after a break.
func (d *drill) rest(span engine.Millis) {
	d.part = resting
	d.frame.Break(span, d.deal)
}

// call calls the next card, or signals that there are no more.
func (d *drill) call() {
	if d.called == len(d.turn.Cards) {
		signal := YourTurn
		if d.turn.Backwards {
			signal = Backwards
		}
		d.run.Emit(engine.Event{Cue: signal})
		d.startClock()
		return
	}
	move := d.turn.Cards[d.called]
	d.called++
	d.calls++
	d.calledAt = d.run.Now()
	event := engine.Event{Cue: move.Call()}
	if d.rules.Style != Chase {
		// The log keeps a caption, so only the card and the prompt name the move.
		event.Caption = "A card is called"
	}
	d.run.Emit(event)
	if !d.rules.Pads {
		d.caller.act(moves[move].shown, showing)
	}
	d.part, d.left = calling, d.turn.Beat
	if d.called == len(d.turn.Cards) && d.rules.Style != Recall {
		d.startClock()
	}
}
