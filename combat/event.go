package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Kind is what an Event reports.
type Kind int

// The kinds of event. A punch that is Thrown and not interrupted ends in
// exactly one of the six from Whiffed to Countered.
const (
	Told Kind = iota
	Feinted
	Thrown
	SlipBegan
	Refused // too little stamina or meter

	Whiffed
	Slipped
	Blocked
	Grazed // blocked at the wrong height
	Landed
	Countered

	GuardBroken // by the punch of By
	MeterFilled
	Heralded    // a signature attack is about to begin
	Caught      // the other's punch, on a held tell
	Dazed       // the other, by the Weakness of their Punch
	KnockedDown // by By; from [Bout.KnockDown]
)

// Event is one thing that happened in a Bout.
type Event struct {
	Kind      Kind
	By        Side // who acted; for the outcome of a punch, who threw it
	Punch     Punch
	Damage    engine.Fixed
	Knockback engine.Fixed
	Points    int
	WalkedOn  bool // the punch met a boxer who was pressing forward, and gained by it
}

// Resolved reports whether the event is the outcome of a punch.
func (e Event) Resolved() bool { return e.Kind >= Whiffed && e.Kind <= Countered }

// Touched reports whether the event is a punch that made contact.
func (e Event) Touched() bool { return e.Kind >= Blocked && e.Kind <= Countered }

// Clean reports whether the event is a punch that met no guard.
func (e Event) Clean() bool { return e.Kind == Landed || e.Kind == Countered }
