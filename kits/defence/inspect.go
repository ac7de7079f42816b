package defence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// attackMoment is the attacker's choice of a punch, or of a feint.
const attackMoment engine.Moment = "decision"

func (d *Drill) inspect(c *engine.Canvas) {
	now, left, of := "the next comes in #", d.Wait, d.pace.Rest
	switch impactIn, coming := d.Them.ImpactIn(); {
	case coming && d.feinting:
		now, left, of = "a feint, given up in #", d.Them.Timer, d.Them.Length
	case coming:
		now, left, of = "the punch lands in #", impactIn, d.pace.Warning+d.pace.Spread
	case d.Opened():
		now, of = "an opening, for #", d.length
	}
	notes := c.Notes("Attack")
	notes.Add("now", now, left, engine.GaugeOf(left, of))
	notes.Add("warning", "# and up to # more; # feints", d.pace.Warning, d.pace.Spread, d.pace.Feints)
	if d.rules.Slips {
		notes.Add("slip window", "called # before it lands; a slip lasts #", d.slipLead(), d.You.SlipTime)
	}
	if d.chosen != combat.NoHeight {
		notes.Add("guard", "#, with # to spare", d.chosen.String(), d.spare)
	}
	d.bout.Inspect(c)
}
