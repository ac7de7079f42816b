package target

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	// A round is followed by its aftermath, and begins with its brief.
	aftermathTime engine.Millis = 1300
	briefTime     engine.Millis = 2200
	firstDeal     engine.Millis = 400
	// remainsTime is how long what is left of a target stays on the stage.
	remainsTime engine.Millis = 900
	// usualDue lets a target arrive, and its cue finish, before waiting mode holds.
	usualDue engine.Millis = 300

	// It holds this long before a target runs out, even if the hands are busy.
	lastChance engine.Millis = 20

	lowLives                   = 2
	heartbeatGap engine.Millis = 1100
	lastSeconds                = 10 * engine.Second
)

// play runs a Field for the engine.
type play struct {
	*Field
	dealIn engine.Millis
	clock  engine.Millis
}

func newPlay(run *engine.Run, rules Rules) *play {
	const longAgo = -10 * engine.Second
	lives := 2 * (1 + run.Difficulty.MistakeBudget)
	f := &Field{Run: run, Round: 1, rules: rules, lanes: rules.lanes(), targets: make([]Target, 0, mostTargets)}
	f.frame = frame.Frame{Run: run, Rounds: len(rules.Rounds), Lives: lives, MostLives: lives}
	f.hurt.at, f.view.clearedAt, f.view.calloutY = longAgo, longAgo, highCallouts
	f.hands.gloves = [2]throw{{when: longAgo}, {when: longAgo}}
	f.hands.queue = make([]punch, 0, mostKept)
	for i := range f.lanes {
		f.lanes[i].fillCaptions()
	}
	run.AnswerByTap(func(at engine.Point) bool { return f.under(at) != nil })
	f.script = rules.Begin(f)
	if f.script.Move == nil {
		f.script.Move = func(*Target) {}
	}
	p := &play{Field: f}
	p.beginRound()
	return p
}

func (p *play) beginRound() {
	p.frame.BeginRound()
	p.Round, p.clock, p.progress = p.frame.Round, p.rules.RoundTime, 0
	p.frame.Brief(p.rules.Rounds[p.Round-1].Brief, briefTime, func() {
		p.dealIn = firstDeal
		p.Emit(engine.Event{Cue: cue.Bell})
	})
}

// Update runs the rules for one tick.
func (p *play) Update(in *engine.Input) {
	p.targets = slices.DeleteFunc(p.targets, func(t Target) bool { return t.ended && p.Now()-t.goneAt >= remainsTime })
	if resting := p.frame.Tick(); !resting {
		p.fight(in)
	}
}

// fight takes punches first, so that they meet targets where they were drawn.
func (p *play) fight(in *engine.Input) {
	p.updateHands(in)
	if p.progress == p.goal() {
		p.clearRound()
		return
	}
	for t := range p.Live {
		p.age(t)
	}
	if p.dealIn.CountDown() {
		p.dealIn = max(p.script.Deal(), engine.Tick)
	}
	if p.frame.Lives <= lowLives && p.Now()%heartbeatGap == 0 {
		p.Emit(engine.Event{Cue: cue.Heartbeat})
	}
	switch {
	case p.frame.Lives == 0:
		p.lose("You ran out of lives in round {$number}.")
	case p.clock.CountDown():
		p.frame.Faults.Note(outOfTime, review.Life)
		p.lose("Time ran out in round {$number}.")
	case p.clock.Passing(lastSeconds):
		p.Emit(engine.Event{Cue: cue.Clapper})
	}
}

func (p *play) lose(sentence string) {
	for t := range p.Live {
		p.Remove(t)
	}
	p.TieHands(aftermathTime) // so that the gloves drop
	p.frame.Break(aftermathTime, func() { p.end(false, text.Fill(sentence, p.Round)) })
}

func (p *play) age(t *Target) {
	t.Age += engine.Tick
	p.script.Move(t)
	switch {
	case t.expired():
		t.ended, t.goneAt = true, p.Now()
		p.noteVerdict("ran out", t.Lane, t)
		p.script.Expire(t)
	case t.Decoy || t.Age < cmp.Or(t.Due, usualDue):
	case p.hands.busy == 0 && len(p.hands.queue) == 0:
		p.AwaitAnswer()
	case t.Life > 0 && t.Blows == 0 && t.Left() <= lastChance && p.AwaitAnswer():
		p.freeHands() // an early punch must not cost the right one
	}
}

func (p *play) freeHands() {
	p.TieHands(0)
	p.hands.queue = p.hands.queue[:0]
}

func (p *play) clearRound() {
	for t := range p.Live {
		p.Break(t)
	}
	p.freeHands()
	p.frame.Break(aftermathTime, p.nextRound)
	p.view.cleared, p.view.clearedAt = p.Round, p.Now()
	p.Emit(engine.Event{Cue: cueCleared})
}

func (p *play) nextRound() {
	if p.Round == len(p.rules.Rounds) {
		p.end(true, p.rules.Won)
	} else {
		p.beginRound()
	}
}

// Report fills in the HUD.
func (p *play) Report(hud *engine.HUD) {
	hud.Count("lives", p.frame.Lives, p.frame.MostLives)
	if p.rules.Foe {
		done, all := p.overall()
		hud.Text("opponent-name", p.rules.Unit)
		hud.Bar("opponent-health", all-done, all)
	} else {
		hud.Count("goal", p.progress, p.goal())
	}
	if p.rules.RoundTime > 0 {
		hud.Clock("clock", p.clock)
	}
	p.frame.ReportRound(hud)
	hud.Prompt(p.due())
	if p.script.Report != nil {
		p.script.Report(hud)
	}
}

// overall measures the progress of the whole run.
func (f *Field) overall() (done, all int) {
	for i, round := range f.rules.Rounds {
		if i == f.Round-1 {
			done = all + f.progress
		}
		all += round.Goal
	}
	return done, all
}
