package engine

import "math"

// micros is real time in microseconds. Summing whole numbers keeps the ticks
// on one grid however the frames fall.
type micros int64

const (
	// longestFrame caps a frame's delta: a stall is slow motion, never a jump.
	longestFrame micros = 50_000
	// lastTimestamp is a century, in milliseconds. Later ones would overflow.
	lastTimestamp = 100 * 365 * 24 * 3600 * 1000
)

// toMicros converts a browser timestamp, and reports whether it is usable.
func toMicros(milliseconds float64) (micros, bool) {
	if !(math.Abs(milliseconds) < lastTimestamp) { // also catches NaN
		return 0, false
	}
	return micros(math.Round(milliseconds * 1000)), true
}

func (m micros) seconds() float64 { return float64(m) / 1e6 }

// clock turns frame timestamps into fixed ticks. It is handed the time.
type clock struct {
	running    bool
	frameStart micros
	now        micros
	gap        micros // since the frame before, uncapped
	tickEnd    micros // when the last tick ended; now less this is the remainder
	tickLength micros // real time per tick: longer at reduced speed
}

func (c *clock) setSpeed(speed Percent) {
	c.tickLength = micros(Tick) * 1000 * 100 / micros(speed)
}

// advance moves to a frame's timestamp and returns the delta in seconds.
func (c *clock) advance(timestamp float64) float64 {
	now, usable := toMicros(timestamp)
	if !usable {
		c.frameStart, c.gap = c.now, 0
		return 0
	}
	elapsed := now - c.now
	delta := Clamp(elapsed, 0, longestFrame)
	if !c.running {
		c.running, delta = true, 0
		c.tickEnd = c.now
	}
	c.tickEnd += elapsed - delta // time that is dropped owes no ticks
	c.frameStart, c.now, c.gap = now-delta, now, elapsed
	return delta.seconds()
}

// reset makes the next frame's delta zero.
func (c *clock) reset() {
	c.running = false
	c.tickEnd = c.now
}

// startAt counts ticks from a moment within this frame.
func (c *clock) startAt(at micros) {
	c.running = true
	c.tickEnd = Clamp(at, c.frameStart, c.now)
}

// nextTick spends one tick, if a whole one is owed.
func (c *clock) nextTick() bool {
	if c.tickEnd+c.tickLength > c.now {
		return false
	}
	c.tickEnd += c.tickLength
	return true
}

// lastTickEnd is when this frame's last tick will end.
func (c *clock) lastTickEnd() micros {
	return c.now - (c.now-c.tickEnd)%c.tickLength
}

// until returns the real time from now to a point ahead of the last tick.
func (c *clock) until(ahead Millis) micros {
	return c.tickEnd + micros(ahead)*c.tickLength/micros(Tick) - c.now
}
