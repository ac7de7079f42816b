package sequence

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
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
	actions []engine.Action // that answer some move

	part  part
	left  engine.Millis // of the part, or until the next call
	title string        // of the round

	turn     Turn
	called   int           // cards of this turn
	calls    int           // in the whole run
	calledAt engine.Millis // the latest
	answered int
	hitAt    engine.Millis // the latest right answer
	missed   bool          // whether the turn ended in a mistake

	cleared int
	spare   int // mistakes; the run is lost below zero
	mending int // right answers towards earning one back
	paid    int // answers that have scored since the last turn was cleared
	tally   tally
	prompt  prompt

	you, caller puppet
	posed       [2]combat.Boxer // copies of them, which a scene may move
}

func newDrill(run *engine.Run, rules Rules) *drill {
	d := &drill{
		run: run, rules: rules, script: rules.Begin(run),
		spare: run.Difficulty.MistakeBudget,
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
	if d.turn.Round != round && d.turn.Brief != "" {
		d.part, d.left = briefing, breakTime
		d.title = "ROUND " + strconv.Itoa(d.turn.Round)
	}
}

// Update runs one tick.
func (d *drill) Update(in *engine.Input) {
	d.you.update()
	d.caller.update()
	d.run.ReachRound(d.turn.Round)
	if d.part == briefing && d.left == breakTime {
		d.run.Emit(engine.Event{Cue: cue.Bell, Say: "Round " + strconv.Itoa(d.turn.Round) + ". " + d.turn.Brief})
	}
	// Two keys may go down within one tick. If one is due, it counts first.
	first := engine.NoAction
	if d.open() && in.Pressed(d.due().Answer()) {
		first = d.due().Answer()
		d.press(first)
	}
	for _, action := range d.actions {
		if action != first && in.Pressed(action) {
			d.press(action)
		}
	}

	switch {
	case d.left.CountDown():
		d.advance()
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

// advance does what comes next when the time left has run out.
func (d *drill) advance() {
	switch d.part {
	case briefing, calling:
		d.call()
	case answering:
		d.miss(TooSlow, tooSlow)
	case resting:
		d.deal()
	case ending:
		d.review()
		if d.spare >= 0 {
			d.run.Win(d.rules.Won)
			return
		}
		d.run.Lose("One mistake too many, after " + strconv.Itoa(d.cleared) + " of " +
			strconv.Itoa(d.script.Goal) + " clean " + d.rules.Unit + ".")
	}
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
