package rhythm

import "github.com/boxingarcade/boxingarcade/engine"

var gradeNames = [...]string{Strayed: "off the beat", Missed: "missed", WasGood: "good", WasPerfect: "perfect"}

func (p *Play) inspect(c *engine.Canvas) {
	const mostShown = 3
	v, said := &p.latest, "#, # late"
	if v.line == 0 {
		said = "none yet"
	} else if v.offset < 0 {
		said = "#, # early"
	}
	notes := c.Notes("Timing")
	notes.Add("verdict", said, gradeNames[v.Grade], engine.Abs(v.offset), v.line)
	notes.Add("flailing", "for #", max(p.flailUntil-p.Now(), 0))

	notes, shown := c.Notes("Next notes"), 0
	for i := range p.notes {
		if note := &p.notes[i]; note.open() && shown < mostShown {
			shown++
			away := note.At - p.Now()
			notes.Add(note.Action.String(), "in #; perfect ±#, good ±#",
				away, int(p.window(note, perfectWindow)), int(p.leeway(note)), engine.GaugeOf(away, p.rules.Lead))
		}
	}
	p.frame.Inspect(c)
}
