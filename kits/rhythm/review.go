package rhythm

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

var (
	unplayed = review.Fault{
		Name: "unplayed note",
		Tip:  "You let the moment go by #. Always press: even a loose note keeps the combo alive.",
	}
	unstopped = review.Fault{
		Name: "missed sweep",
		Tip:  "You let a sweep run past its mark #. Count its five rising notes, and press with the fifth.",
	}
	wrongMove = review.Fault{
		Name: "wrong move",
		Tip:  "You were in time with the wrong move #. Your timing is there, so read one note further ahead.",
	}
	mashed = review.Fault{
		Name: "extra press",
		Tip:  "You pressed again too quickly #. Mashing lands nothing: press once for each note.",
	}
	early = review.Fault{
		Name: "early press",
		Tip:  "You came in too early #. Count the beat, and let it come to you.",
	}
	late = review.Fault{
		Name: "late press",
		Tip: "You came in too late #. Move with the beat, not after it. " +
			"If the sound lags, set the audio delay in Settings.",
	}
	ahead = review.Fault{
		Name: "rushed note",
		Tip:  "You were a shade early #. Hold back a touch: a perfect note scores double.",
	}
	behind = review.Fault{
		Name: "dragged note",
		Tip:  "You were a shade late #. Lean into the beat: a perfect note scores double.",
	}
	lostPot = review.Fault{
		Name: "lost pot",
		Tip: "You staked a pot and lost it #. " +
			"Each try is tighter than the last, so bank with {left} once a note is less than perfect.",
	}
	smallPot = review.Fault{
		Name: "small pot",
		Tip:  "You banked too small a pot #. The prizes climb steeply, so stake it again with {right}.",
	}
	fellShort = review.Fault{
		Name: "failed round",
		Tip:  "You fell short of what the round asked for. A perfect note counts for most.",
	}
)

// tally is what a run keeps for its review.
type tally struct {
	perfect review.Share
	timing  review.Timing
}

// noteSettled counts a note that has just been graded.
func (p *Play) noteSettled(note *Note) {
	t := &p.tally
	if note.grade < WasGood {
		return
	}
	t.perfect.Note(note.grade == WasPerfect)
	t.timing.Measure(p.Offset(note.offset))
	if note.grade == WasGood {
		p.frame.Faults.Note(sided(note.offset, ahead, behind), review.Points)
	}
}

// noteOffBeat counts a press that was too far from its note.
func (p *Play) noteOffBeat(offset engine.Millis) {
	p.tally.timing.Measure(p.Offset(offset))
	p.frame.Faults.Note(sided(offset, early, late), review.Combo)
}

// noteForgotten blames a note that no press came near. That is known only once
// it is too old for a late one.
func (p *Play) noteForgotten(note *Note) {
	if note.grade == Missed && !note.tried {
		p.frame.Faults.Note(cmp.Or(note.Fault, unplayed), review.Combo)
	}
}

func sided(offset engine.Millis, before, after review.Fault) review.Fault {
	if offset < 0 {
		return before
	}
	return after
}

func (p *Play) end(summary string) {
	t, label := &p.tally, "On the beat"
	if len(p.sweeps) > 0 {
		label = "Sweeps stopped"
	}
	p.frame.End(p.passed, summary, review.Attempts(p.Run, label), t.perfect.Figure("Perfect"), t.timing.Lean())
}
