package ai

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Signature is a contender's own attack: a flourish, and then some blows, each
// with its whole tell. The zero value is none.
type Signature struct {
	Blows []Blow
	// Weakness is the answer to the last blow that leaves the contender dazed.
	Weakness combat.Weakness
}

// Blow is one punch of an attack.
type Blow struct {
	Punch combat.Punch // a Surge needs no meter
	Feint bool
	Hold  engine.Millis  // added to the tell, at normal speed
	Power engine.Percent // zero is 100
	Digs  bool           // it wears a guard down
}

// Plan is what an opponent turns to once it is hurt.
type Plan int

// The plans. The first four fight in another style, and the more so for it.
const (
	CarryOn Plan = iota
	Swarm        // as a pressure fighter
	Swing        // as a slugger
	Hide         // as a counter-puncher
	Run          // as an out-boxer
	Repeat       // its signature, every second or third attack
)

const (
	heraldTime engine.Millis = 700 // at normal speed
	// A daze lasts this long, and a reaction window more: time for two good punches.
	dazeTime engine.Millis = 1300

	hurtBelow engine.Percent = 40 // of its health
	desperate engine.Percent = 130
)

// Hurt reports whether the opponent has turned to its plan for when it is hurt.
func (o *Opponent) Hurt() bool { return o.turned }

// Rattle turns it to that plan, as low health does. It is for a game in which
// something else is at stake.
func (o *Opponent) Rattle() {
	if o.turned || o.WhenHurt == CarryOn {
		return
	}
	o.turned = true
	switch o.WhenHurt {
	case Repeat:
		o.untilSignature = 0
		return
	case Swarm, Swing:
		o.difficulty.Aggression = engine.Scale(o.difficulty.Aggression, desperate)
	default:
		o.difficulty.GuardRate = engine.Scale(o.difficulty.GuardRate, desperate)
	}
	o.leanings = &leaningsOf[[...]Style{Swarm: Pressure, Swing: Slugger, Hide: Counter, Run: Outboxer}[o.WhenHurt]]
}

func hurt(b *combat.Boxer) bool { return b.Health < engine.Scale(b.MaxHealth, hurtBelow) }

// signatureDue reports whether its next attack is to be its signature. It keeps
// that from a player who is punching at everything, or never there.
func (o *Opponent) signatureDue() bool {
	if len(o.Signature.Blows) == 0 || o.SignatureOnly {
		return len(o.Signature.Blows) > 0
	}
	return o.untilSignature <= 0 && !slices.ContainsFunc([]Read{InterruptsHigh, InterruptsLow, Leads, Runs}, o.Believes)
}

// countAttack follows the start of each attack.
func (o *Opponent) countAttack() {
	switch {
	case !o.attack.signature:
		o.untilSignature--
	case o.turned && o.WhenHurt == Repeat:
		o.untilSignature = o.rand.Between(1, 2)
	default:
		o.untilSignature = o.rand.Between(3, 5)
	}
}
