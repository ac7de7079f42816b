// Package frame is what goes round the play of nearly every game: rounds, lives,
// breaks, banners, and the result with its review.
package frame

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Frame is one run's. Set Run, and Rounds and MostLives if the game has them.
type Frame struct {
	Run              *engine.Run
	Round, Rounds    int // from 1; Rounds is zero if there is no last one
	Lives, MostLives int
	Faults           review.Faults
	Banner           Banner
	BriefCue         engine.Cue // sounded as a brief begins, if set

	speech     engine.Event
	breakLeft  engine.Millis
	afterBreak func()
}

// Banner is a title across the stage, and a line under it.
type Banner struct {
	Title, Line string
	Left, Life  engine.Millis // with more Left than Life, it has yet to arrive
}

// Show puts up a banner for a time.
func (f *Frame) Show(title, line string, life engine.Millis) {
	f.Banner = Banner{Title: title, Line: line, Left: life, Life: life}
}

// Announce speaks the banner.
func (f *Frame) Announce() { f.Run.Say(text.Fill("{$title}. {$line}", f.Banner.Title, f.Banner.Line)) }

// Draw paints the banner, if there is one.
func (b Banner) Draw(c *engine.Canvas) {
	if b.Left > 0 {
		art.Banner(c, b.Title, b.Line, b.Life-b.Left, b.Life)
	}
}

// BeginRound moves on to the next round, which counts for the furthest reached.
func (f *Frame) BeginRound() {
	f.Round++
	f.Run.ReachRound(f.Round)
}

// ReportRound fills in the HUD field "round".
func (f *Frame) ReportRound(hud *engine.HUD) {
	if f.Rounds == 0 {
		hud.Number("round", f.Round)
	} else {
		hud.Count("round", f.Round, f.Rounds)
	}
}

// Break stops play for a time, and then calls something, which may be nil.
func (f *Frame) Break(span engine.Millis, then func()) {
	f.breakLeft, f.afterBreak = span, then
}

// BreakLeft returns what is left of the break, or zero in play.
func (f *Frame) BreakLeft() engine.Millis { return f.breakLeft }

// Brief is a [Frame.Break] under a banner with the round's number and a line, which
// are spoken as it begins.
func (f *Frame) Brief(line string, span engine.Millis, then func()) {
	f.Show(text.Fill("ROUND {$number}", f.Round), line, span)
	f.Break(span, then)
	f.speech = engine.Event{Cue: f.BriefCue, Say: text.Fill("{$title}. {$line}", RoundTitle(f.Round), line)}
}

// Tick runs the banner and the break, and reports whether this tick is a break's.
func (f *Frame) Tick() (resting bool) {
	if f.speech.Say != "" { // it has waited for this tick, so that none is spoken before the run starts
		f.Run.Emit(f.speech)
		f.speech = engine.Event{}
	}
	f.Banner.Left.CountDown()
	return f.TickBreak()
}

// TickBreak is [Frame.Tick] for the break alone, for a game that may hold it up
// while the banner runs.
func (f *Frame) TickBreak() (resting bool) {
	resting = f.breakLeft > 0
	if f.breakLeft.CountDown() && f.afterBreak != nil {
		f.afterBreak()
	}
	return resting
}

// LoseLife takes a life and the combo, and records why.
func (f *Frame) LoseLife(cause review.Fault) {
	f.Lives--
	f.Run.Mark(engine.Mistake)
	f.Run.BreakCombo()
	f.Faults.Note(cause, review.Life)
}

// LoseCombo takes only the combo, and records why.
func (f *Frame) LoseCombo(cause review.Fault) {
	f.Run.BreakCombo()
	f.Faults.Note(cause, review.Combo)
}

// Mend gives back a life, if one is missing, and emits the event that says so.
func (f *Frame) Mend(news engine.Event) {
	if f.Lives < f.MostLives {
		f.Lives++
		f.Run.Emit(news)
	}
}

// End ends the run with a sentence, and a review of these figures and the Faults.
func (f *Frame) End(won bool, summary string, figures ...engine.Figure) {
	f.Faults.Review(f.Run, figures...)
	if won {
		f.Run.Win(summary)
	} else {
		f.Run.Lose(summary)
	}
}

// RoundTitle returns the message "Round 2".
func RoundTitle(round int) string { return text.Fill("Round {$number}", round) }
