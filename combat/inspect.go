package combat

import "github.com/boxingarcade/boxingarcade/engine"

// The moments of a bout that the inspector can freeze on.
const (
	HitMoment   engine.Moment = "hit"
	BlockMoment engine.Moment = "block" // at either height
	MissMoment  engine.Moment = "miss"  // a whiff, or a punch that was slipped
)

// Moments lists them, for a game's Definition.
func Moments() []engine.Moment { return []engine.Moment{HitMoment, BlockMoment, MissMoment} }

// Mark tells the inspector of the punches that a [Bout.Step] has resolved.
func Mark(run *engine.Run, events []Event) {
	for _, event := range events {
		switch {
		case event.Clean():
			run.Mark(HitMoment)
		case event.Touched():
			run.Mark(BlockMoment)
		case event.Resolved():
			run.Mark(MissMoment)
		}
	}
}

// Inspect shows how the last punch was judged, and the other boxer's last.
func (bout *Bout) Inspect(c *engine.Canvas) {
	last := bout.lastPunch
	if bout.traces[last].asked == 0 {
		last = last.Other()
	}
	bout.traces[last].inspect(c.Notes("Last punch"), last)
	bout.traces[last.Other()].inspect(c.Notes("The other boxer's last punch"), last.Other())
}

// Inspect shows a boxer's phase and its timer, and their guard.
func (b *Boxer) Inspect(notes engine.Notes, label string) {
	doing := b.Phase.String()
	if b.Punch != NoPunch {
		doing = b.Punch.Spec().Name + " " + doing
	}
	if b.Timer > 0 {
		doing += ", " + b.Timer.String() + " left"
	}
	notes.Add(label, doing+", guard "+b.Guard.String(), engine.GaugeOf(b.Timer, b.Length))
}

// String returns "high", "low", or "down" for no height.
func (h Height) String() string { return [...]string{"down", "high", "low"}[h] }

// The steps of [Bout.judge].
const (
	atRange = iota
	atSlip
	atGuard
	atConnect
)

var (
	// stepWords has what each step says for no and for yes, and of a punch that gets no further.
	stepWords = [...]struct{ name, no, yes, ending string }{
		atRange:   {"1 range", "gap # ≤ reach #", "gap # > reach #", "falls short"},
		atSlip:    {"2 invulnerability", "not slipping", "slipping", "is slipped"},
		atGuard:   {"3 guard", "guard #", "guard # against #, −#", "is blocked"},
		atConnect: {"4 connect", "their phase is #: no counter", "their phase is #: a counter, +#", "lands"},
	}
	factorNames = [factorCount]string{"power", "delivery", "winded", "walked on to", "guard", "counter"}
)

func (t *trace) inspect(notes engine.Notes, by Side) {
	if t.asked == 0 {
		notes.Add("punch", "none yet")
		return
	}
	spec := t.punch.Spec()
	notes.Add("punch", "the # boxer's # #", [...]string{"left", "right"}[by], spec.Name, stepWords[t.asked-1].ending)
	notes.Add(stepWords[atRange].name, t.finding(atRange), t.gap, spec.Reach, t.steps[atRange].line)
	notes.Add(stepWords[atSlip].name, t.finding(atSlip), t.steps[atSlip].line)
	notes.Add(stepWords[atGuard].name, t.finding(atGuard),
		t.guard.String(), spec.Height.String(), 100-t.factors[byGuard], t.steps[atGuard].line)
	notes.Add(stepWords[atConnect].name, t.finding(atConnect),
		t.phase.String(), t.factors[byCounter]-100, t.steps[atConnect].line)

	sum, names := t.base.Decimal(), spec.Name
	for why, by := range t.factors {
		if by != 0 || factor(why) == byPower {
			sum, names = sum+" × "+engine.Scale(one, by).Decimal(), names+" × "+factorNames[why]
		}
	}
	if t.chip != 0 {
		sum, names = sum+" + "+t.chip.Decimal(), names+" + chip"
	}
	if t.summedAt != 0 {
		notes.Add("damage", "# = #", sum, t.damage, t.summedAt)
		notes.Add("that is", names)
	}
}

// finding returns the pattern of a step's note.
func (t *trace) finding(step int) string {
	switch yes := t.steps[step].answer; {
	case step >= t.asked:
		return "not reached"
	case step == atRange && t.phase == Down:
		return "the other boxer is down"
	case step == atGuard && !yes && t.guard != NoHeight:
		return "guard #, but it cannot be blocked"
	case step == atConnect && yes && t.phase != Recovery:
		return "#, and dazed or showing off: a counter, +#"
	case yes:
		return stepWords[step].yes
	}
	return stepWords[step].no
}
