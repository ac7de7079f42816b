package rhythm

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	introTime   engine.Millis = 2600
	verdictTime engine.Millis = 2400
)

// part is how far a round has got.
type part int

const (
	unstarted part = iota
	composing
	playingOut // the last phrase has been laid
	verdict
)

// Play is one run of a rhythm game, as its hooks see it.
type Play struct {
	*engine.Run
	Round  int // from zero
	Phrase int // how many have been composed in this round
	// Par is the least pot that is worth banking. With none set, only the smallest is not.
	Par int

	you, partner art.Puppet

	rules  Rules
	moves  []engine.Action
	beat   engine.Millis // the length of the latest phrase
	hooks  Hooks
	part   part
	cursor engine.Millis // where the next phrase starts, or the verdict ends
	clock  engine.Millis // what is left of the round's, at the cursor
	passed bool
	frame  frame.Frame

	notes      []Note // in order of time
	sweeps     []Note // the latest chain, kept for its gauges
	form       form
	stake      stake
	tally      tally
	settled    int // notes, in the whole run
	latest     Verdict
	flailUntil engine.Millis
}

func newPlay(run *engine.Run, rules Rules) *Play {
	p := &Play{Run: run, rules: rules, you: art.NewPuppet(), partner: art.NewPuppet()}
	p.frame = frame.Frame{Run: run, Rounds: len(rules.Rounds)}
	p.frame.BeginRound()
	p.partner.Facing = -1
	p.latest.at, p.beat = -engine.Second, rules.Lead
	for _, move := range rules.Moves {
		p.moves = append(p.moves, move.Action)
	}
	// These are only for the picture under Ready.
	const sampleGap engine.Millis = 380
	for i := range 5 {
		p.Add(Note{At: sampleGap * engine.Millis(i+1), Action: rules.Moves[i%len(rules.Moves)].Action})
	}
	p.windClock()
	p.hooks = rules.New(p)
	return p
}

// Add lays down a note. Notes must be added in order of time.
func (p *Play) Add(note Note) {
	p.notes = append(p.notes, note)
	if note.Sound != "" {
		p.Schedule(note.At, engine.Event{Cue: note.Sound})
	}
}

// Schedule emits an event that is due at a game time.
func (p *Play) Schedule(at engine.Millis, event engine.Event) {
	event.In = at - p.Now()
	p.Emit(event)
}

// TimeLeft returns what is left of [Rules.Clock]. It stops with the round's last phrase.
func (p *Play) TimeLeft() engine.Millis { return p.clock }

func (p *Play) windClock() { p.clock = engine.Scale(p.rules.Clock, p.Difficulty.TimingWindow) }

// engineGame is a Play as the engine sees it.
type engineGame struct{ *Play }

// Update advances the run by one tick.
func (p engineGame) Update(in *engine.Input) {
	p.frame.Tick()
	p.you.Recover()
	p.partner.Recover()
	if choice := in.FirstPressed(engine.Left, engine.Right); p.stake.asking && choice != engine.NoAction {
		p.decide(choice)
	}
	for _, move := range p.moves {
		if in.Pressed(move) {
			p.press(move)
		}
	}
	p.passNotes()
	p.keepTime()
	p.resolveGamble()

	switch due := p.Now() >= p.cursor; {
	case p.part == unstarted:
		p.openRound()
	case p.part == composing && !p.stake.asking && p.Now() >= p.cursor-p.rules.Lead:
		p.compose()
	case p.part == playingOut && due && !slices.ContainsFunc(p.notes, Note.open):
		p.closeRound()
	case p.part == verdict && due:
		p.moveOn()
	}
}

func (p *Play) openRound() {
	round := p.rules.Rounds[p.Round]
	p.Phrase, p.form, p.stake.spent = 0, form{}, false
	p.notes, p.sweeps = p.notes[:0], p.sweeps[:0]
	p.windClock()
	p.announce(composing, round.Title, round.Intro, introTime)
	p.frame.Announce()
}

func (p *Play) compose() {
	if p.stake.undecided {
		p.offer()
		return
	}
	var length engine.Millis
	if timeUp := p.rules.Clock > 0 && p.clock == 0; !timeUp && !p.stake.spent {
		length = p.hooks.Compose(p.cursor)
	}
	p.cursor, p.beat = p.cursor+length, cmp.Or(length, p.beat)
	p.clock = max(p.clock-length, 0)
	p.Phrase++
	if length == 0 {
		p.part = playingOut
	}
}

func (p *Play) closeRound() {
	judge := p.hooks.Close
	if p.rules.Graded {
		judge = p.grade
	}
	passed, summary := judge()
	title := text.Fill("{$round} {$number} done", p.rules.Unit, p.frame.Round)
	if p.passed = passed; !passed {
		title = "Not enough"
	}
	p.announce(verdict, title, summary, verdictTime)
	p.Emit(engine.Event{Cue: cue.Bell, Say: summary})
}

func (p *Play) moveOn() {
	switch summary := p.frame.Banner.Line; {
	case !p.passed:
		p.frame.Faults.Note(fellShort, review.Points)
		p.end(summary)
	case p.Round == len(p.rules.Rounds)-1:
		p.end(summary)
	default:
		p.Round++
		p.frame.BeginRound()
		p.openRound()
	}
}

// announce begins a part of the round with a banner.
func (p *Play) announce(next part, title, subtitle string, life engine.Millis) {
	p.part, p.cursor = next, p.Now()+life
	p.frame.Show(title, subtitle, life)
}
