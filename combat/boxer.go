package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Phase is what a Boxer's body is busy with.
type Phase int

// The phases. A punch goes Startup, Active, Recovery; an opponent's begins
// with a Tell.
const (
	Idle Phase = iota
	Tell
	Startup
	Active
	Recovery
	Slipping // invulnerable
	SlipRecovery
	Stunned
	Down
)

// String returns the phase's name.
func (p Phase) String() string {
	return [...]string{
		"idle", "tell", "startup", "active", "recovery", "slipping", "slip recovery", "stunned", "down",
	}[p]
}

// Boxer is one fighter. Both sides use this type and the same rules; only the
// source of their commands differs.
type Boxer struct {
	X      engine.Fixed // of the boxer's centre
	Facing int          // 1 for right, -1 for left
	Moving int          // the way the feet are going: -1, 0 or 1

	Health    engine.Fixed
	MaxHealth engine.Fixed
	Stamina   engine.Fixed
	Meter     engine.Fixed

	// What a game may vary between boxers. 100 is the usual.
	Power    engine.Percent // damage dealt
	Shove    engine.Percent // knockback dealt
	Wind     engine.Percent // stamina regained
	Footwork engine.Percent // walking speed
	Charge   engine.Percent // meter gained; 0 for a boxer with no Surge
	SlipTime engine.Millis  // for which a slip is invulnerable

	Phase  Phase
	Timer  engine.Millis // left in the phase: the one countdown
	Length engine.Millis // of the whole phase
	Punch  Punch         // from its Tell to the end of its Recovery
	Told   bool          // whether the latest punch thrown followed a Tell
	Guard  Height

	Delivery Delivery // of the latest punch
	Feinting bool     // the latest tell is to end in no punch
	Pressing bool     // walking forward, or leaning on the other boxer

	Signature   bool // in the course of a signature attack
	Dazed       bool // stunned, and so that every hit is a counter
	Showboating bool // idle and open, and making a show of it
	Shift       Shift

	// Struck counts the punches that have touched this boxer, blocked or not.
	// HitAt is the height of the latest, and SinceStruck is its age.
	Struck      int
	HitAt       Height
	SinceStruck engine.Millis

	resolved   bool         // whether the current punch has been judged
	winded     bool         // whether it was thrown short of stamina
	knockback  engine.Fixed // signed distance still to slide
	regenWait  engine.Millis
	buffered   Command
	bufferLeft engine.Millis
}

// NewBoxer returns a fresh boxer with the given whole points of health.
func NewBoxer(health int) Boxer {
	return Boxer{
		Facing:    1,
		Health:    engine.Fixed(health) * one,
		MaxHealth: engine.Fixed(health) * one,
		Stamina:   FullStamina,
		Power:     100,
		Shove:     100,
		Wind:      100,
		Footwork:  100,
		SlipTime:  SlipTime,
	}
}

// Progress returns how much of the phase has passed, from 0 to 1, for drawing.
func (b *Boxer) Progress() float64 {
	if b.Length == 0 {
		return 0
	}
	return 1 - float64(b.Timer)/float64(b.Length)
}

// ImpactIn returns the time until a punch being told or started goes active,
// and whether there is such a punch.
func (b *Boxer) ImpactIn() (engine.Millis, bool) {
	switch b.Phase {
	case Tell:
		return b.Timer + b.Punch.Spec().Startup, true
	case Startup:
		return b.Timer, true
	default:
		return 0, false
	}
}

// CanAfford reports whether the boxer has the stamina or meter for a punch.
func (b *Boxer) CanAfford(punch Punch) bool {
	spec := punch.Spec()
	return b.Stamina >= spec.Stamina && (!spec.Special || b.Meter >= FullMeter)
}

// Heal changes the boxer's health, keeping it in bounds.
func (b *Boxer) Heal(amount engine.Fixed) {
	b.Health = engine.Clamp(b.Health+amount, 0, b.MaxHealth)
}

// Stun ends whatever the boxer was doing, and leaves them open for a time.
func (b *Boxer) Stun(span engine.Millis) { b.interrupt(Stunned, max(span, engine.Tick)) }

// Overreach lengthens the recovery that the boxer is in, or is about to begin.
func (b *Boxer) Overreach(span engine.Millis) {
	switch b.Phase {
	case Active:
		b.enter(Recovery, b.Timer+b.Punch.Spec().Recovery+span)
	case Recovery:
		b.Timer, b.Length = b.Timer+span, b.Length+span
	}
}

// Slide carries the boxer some way, as a blow does. It is to the right if above zero.
func (b *Boxer) Slide(distance engine.Fixed) { b.knockback += distance }

// fallTime is how long a boxer takes to reach the floor.
const fallTime engine.Millis = 700

// Fall puts the boxer down until Stand.
func (b *Boxer) Fall() { b.interrupt(Down, fallTime) }

// Stand returns the boxer to a quiet stance, from any phase.
func (b *Boxer) Stand() {
	b.interrupt(Idle, 0)
	b.knockback = 0
}

// ForgiveSlip frees a boxer who has slipped too soon to answer again.
func (b *Boxer) ForgiveSlip() {
	if b.Phase == Slipping || b.Phase == SlipRecovery {
		b.Stand()
	}
}

func (b *Boxer) interrupt(phase Phase, span engine.Millis) {
	b.enter(phase, span)
	b.Punch, b.Guard, b.Moving = NoPunch, NoHeight, 0
	b.Showboating, b.Signature, b.Dazed, b.Shift = false, false, false, Shift{}
	b.bufferLeft = 0
}

func (b *Boxer) enter(phase Phase, span engine.Millis) {
	b.Phase, b.Timer, b.Length = phase, span, span
}

func (b *Boxer) spend(stamina engine.Fixed) {
	b.Stamina = max(b.Stamina-stamina, 0)
	b.regenWait = regenDelay
}
