package form

import (
	"math"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// Times here are in milliseconds.
const (
	// ClickGap is the time between clicks.
	ClickGap    = 1100
	clickCount  = 10
	earliestTap = 200 // before its click; an earlier one is late for the last
	fewestTaps  = 5
	widestRange = 120 // of the middle half of the taps
	delayStep   = 10
	longestHold = 400 // of a button, for its going down to count as the tap
)

// Calibration finds how late a player hears things, from taps to steady clicks.
type Calibration struct {
	clicks, taps []float64
}

// Click reports whether to play another click now. If not, the run is over.
func (c *Calibration) Click(at float64) bool {
	if len(c.clicks) == clickCount {
		return false
	}
	c.clicks = append(c.clicks, at)
	return true
}

// Tap records one of the player's taps.
func (c *Calibration) Tap(at float64) { c.taps = append(c.taps, at) }

// PressTime returns when a tap was meant: as the button went down, unless the
// click came from something that sends no such event.
func PressTime(downAt, clickAt float64) float64 {
	if clickAt-downAt < longestHold {
		return downAt
	}
	return clickAt
}

// Apply returns the settings with the measured delay, if the taps were good
// enough to give one, and what to tell the player.
func (c *Calibration) Apply(settings store.Settings) (store.Settings, string) {
	lags := c.lags()
	if len(lags) < fewestTaps {
		return settings, "There were too few taps to measure. The delay is unchanged."
	}
	if quarter := len(lags) / 4; lags[len(lags)-1-quarter]-lags[quarter] > widestRange {
		return settings, "The taps were too uneven to measure. The delay is unchanged."
	}
	median := engine.Millis(math.Round(lags[len(lags)/2]/delayStep) * delayStep)
	settings.AudioDelay = engine.Clamp(median, 0, store.LongestAudioDelay)
	return settings, text.Count(int(settings.AudioDelay),
		"The audio delay is now {$count} millisecond.", "The audio delay is now {$count} milliseconds.")
}

// lags returns how long after its click each tap came, in order of size.
func (c *Calibration) lags() []float64 {
	var lags []float64
	for _, tap := range c.taps {
		for _, click := range slices.Backward(c.clicks) {
			if lag := tap - click; lag >= -earliestTap {
				lags = append(lags, lag)
				break
			}
		}
	}
	slices.Sort(lags)
	return lags
}
