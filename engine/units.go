package engine

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Rules are kept in integers. Go may fuse floating-point operations on some
// processors, and a recorded run has to give one result on all of them.

// Millis is a span of game time, in milliseconds.
type Millis int

const (
	// Tick is the game time that passes in one [Game.Update].
	Tick Millis = 2
	// Second is one second of game time.
	Second Millis = 1000
)

// Seconds converts m for drawing and sound.
func (m Millis) Seconds() float64 { return float64(m) / float64(Second) }

// String returns m as "250 ms".
func (m Millis) String() string { return strconv.Itoa(int(m)) + " ms" }

// Message returns m as a player is to read it.
func (m Millis) Message() string { return text.Fill("{$number} ms", int(m)) }

// CountDown takes one Tick off a running timer, and reports whether that ran
// it out. A timer at zero stays there and reports false.
func (m *Millis) CountDown() bool {
	if *m <= 0 {
		return false
	}
	*m = max(*m-Tick, 0)
	return *m == 0
}

// Passing reports whether a timer that has just counted down fell to a mark on
// this tick. It may have stepped over it, since a Tick is more than 1 ms.
func (m Millis) Passing(mark Millis) bool { return m <= mark && m+Tick > mark }

// Fixed is a number held in thousandths: a position, health, stamina.
type Fixed int

// One is 1.0 as a Fixed.
const One Fixed = 1000

// Float converts f for drawing.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// Decimal returns f in full, as "3.25".
func (f Fixed) Decimal() string { return strconv.FormatFloat(f.Float(), 'f', -1, 64) }

// Whole drops the fraction of f.
func (f Fixed) Whole() int { return int(f / One) }

// PerTick turns a rate per second into the amount for one Tick.
func (f Fixed) PerTick() Fixed { return f * Fixed(Tick) / Fixed(Second) }

// Percent is a multiplier or a probability; 100 means one.
type Percent int

// Scale returns n multiplied by p.
func Scale[N ~int](n N, p Percent) N { return n * N(p) / 100 }

// Divide returns n divided by p, rounded up, so that a promised time is never
// cut short. n must not be negative.
func Divide[N ~int](n N, p Percent) N { return (n*100 + N(p) - 1) / N(p) }

// Abs returns n without its sign.
func Abs[N ~int](n N) N { return max(n, -n) }

// Clamp returns the value nearest to n that lies between low and high.
func Clamp[N ~int | ~int64 | ~float64](n, low, high N) N { return min(max(n, low), high) }

// Point is a place on the stage, in stage pixels from its top left.
type Point struct{ X, Y int }

// Size is a width and a height in stage pixels.
type Size struct{ Width, Height int }
