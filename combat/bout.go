package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Side is one of the two corners.
type Side int

// The player stands on the left and the opponent on the right.
const (
	Player Side = iota
	Opponent
)

// Other returns the opposite corner.
func (s Side) Other() Side { return 1 - s }

// Ring is how far the boxers' centres can go. It must be wider than
// ClosestGap.
type Ring struct{ Left, Right engine.Fixed }

// Bout is two boxers in a ring. It holds no pointers, so a copy is a snapshot.
type Bout struct {
	Boxers [2]Boxer
	Ring   Ring
	Freeze engine.Millis // left of the pause that gives an impact its weight

	events [12]Event
	count  int

	// For the inspector: how each side's last punch was judged, and whose ended later.
	traces    [2]trace
	lastPunch Side
}

// startingGap puts the boxers a few steps out of reach.
const startingGap = 300 * one

// NewBout returns a bout with the boxers on their marks.
func NewBout(ring Ring, player, opponent Boxer) Bout {
	bout := Bout{Boxers: [2]Boxer{player, opponent}, Ring: ring}
	bout.ToMarks()
	return bout
}

// ToMarks stands both boxers apart, facing each other across the centre.
func (bout *Bout) ToMarks() {
	centre := (bout.Ring.Left + bout.Ring.Right) / 2
	for side, facing := range [...]int{Player: 1, Opponent: -1} {
		b := &bout.Boxers[side]
		b.Stand()
		b.Facing = facing
		b.X = centre - engine.Fixed(facing)*startingGap/2
	}
	bout.Freeze = 0
	bout.confine()
}

// Gap returns the distance between the boxers' centres.
func (bout *Bout) Gap() engine.Fixed { return bout.Boxers[Opponent].X - bout.Boxers[Player].X }

// Room returns the distance from a boxer to the ropes behind them.
func (bout *Bout) Room(side Side) engine.Fixed {
	if side == Player {
		return bout.Boxers[Player].X - bout.Ring.Left
	}
	return bout.Ring.Right - bout.Boxers[Opponent].X
}

// Step runs one tick. The events it returns are valid until the next Step.
func (bout *Bout) Step(player, opponent Command) []Event {
	bout.count = 0
	bout.Boxers[Player].remember(player)
	bout.Boxers[Opponent].remember(opponent)
	if bout.Freeze > 0 {
		bout.Freeze.CountDown()
		return nil
	}

	bout.Boxers[Player].Pressing, bout.Boxers[Opponent].Pressing = player.Move > 0, opponent.Move < 0
	if bout.Gap() <= ClosestGap { // only a punch moves the other boxer
		player.Move, opponent.Move = min(player.Move, 0), max(opponent.Move, 0)
	}
	bout.act(Player, player)
	bout.act(Opponent, opponent)

	// Both punches are judged before either is applied, so a tie is a trade.
	playerOutcome, playerJudged := bout.judge(Player)
	opponentOutcome, opponentJudged := bout.judge(Opponent)
	if playerJudged {
		bout.apply(playerOutcome)
	}
	if opponentJudged {
		bout.apply(opponentOutcome)
	}

	bout.confine()
	return bout.events[:bout.count]
}

// KnockDown floors each boxer who has no health left, the opponent first. Call it
// once a game's own rules have had their say about a Step, whose events it replaces.
func (bout *Bout) KnockDown() []Event {
	bout.count = 0
	for _, side := range [...]Side{Opponent, Player} {
		if boxer := &bout.Boxers[side]; boxer.Health == 0 {
			boxer.Fall()
			bout.emit(Event{Kind: KnockedDown, By: side.Other()})
		}
	}
	return bout.events[:bout.count]
}

func (bout *Bout) emit(event Event) {
	bout.events[bout.count] = event
	bout.count++
	if event.Resolved() {
		bout.lastPunch = event.By
	}
}

// confine keeps the boxers apart and inside the ropes, favouring neither.
func (bout *Bout) confine() {
	left, right := &bout.Boxers[Player], &bout.Boxers[Opponent]
	if overlap := ClosestGap - bout.Gap(); overlap > 0 {
		left.X -= (overlap + 1) / 2
		right.X += (overlap + 1) / 2
	}
	left.X = engine.Clamp(left.X, bout.Ring.Left, bout.Ring.Right-ClosestGap)
	right.X = engine.Clamp(right.X, bout.Ring.Left+ClosestGap, bout.Ring.Right)
}
