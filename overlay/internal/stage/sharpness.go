// Package stage draws on the page's canvas, through Canvas 2D.
package stage

// Times are in milliseconds.
const (
	usualPeriod = 1000.0 / 60
	// A longer gap is a stall or a pause, and says nothing of the painting.
	longestGap = 250

	framesJudged = 30
	mostLate     = 3 // of those, before the picture is made coarser
	lateForAStep = 8 // each so many take it a further step down at once

	// Clean spells are waited for before a finer picture is tried: twice as many after each failure.
	firstPatience, longestPatience = 8, 512

	coarsest = 3 // steps from the screen's own resolution to the floor
)

// sharpness trades resolution for a steady frame rate.
type sharpness struct {
	step     int     // from 0, the finest, to coarsest
	period   float64 // between the screen's frames
	patience int

	frames, late int
	spent        float64 // on those frames
	clean        int     // spells running with no late frame
	onTrial      bool    // the last change was to a finer picture
	gapAtFinest  float64 // the mean, when it first stepped down
}

func newSharpness() sharpness { return sharpness{period: usualPeriod, patience: firstPatience} }

// note takes the time since the frame before.
func (s *sharpness) note(gap float64) {
	if gap <= 0 || gap > longestGap {
		return
	}
	s.frames++
	s.spent += gap
	if gap > 1.5*s.period {
		s.late++
	}
	if s.frames == framesJudged {
		s.judge(s.spent / framesJudged)
		s.frames, s.late, s.spent = 0, 0, 0
	}
}

func (s *sharpness) judge(meanGap float64) {
	s.clean++
	if s.late > 0 {
		s.clean = 0
	}
	if meanGap < 0.7*s.period { // any saving of power is over
		s.period = usualPeriod
	}
	switch {
	case s.late <= mostLate:
		if s.step > 0 && s.clean >= s.patience {
			s.step, s.clean, s.onTrial = s.step-1, 0, true
		}
	case s.step < coarsest:
		if s.step == 0 {
			s.gapAtFinest = meanGap
		}
		if s.step++; s.onTrial { // back to what worked
			s.patience, s.onTrial = min(2*s.patience, longestPatience), false
		} else {
			s.step = min(s.step+s.late/lateForAStep, coarsest)
		}
	case s.late == framesJudged && meanGap > 0.95*s.gapAtFinest:
		// Nothing was gained, so it is the screen that is slow, as when a phone saves power.
		s.step, s.period = 0, meanGap
	}
}

// pixelRatio returns the device pixels to draw for each CSS pixel, on a screen
// that has so many and shows the stage at a zoom. The floor is one for each of
// the stage's own pixels. A phone may show fewer than that, and still looks sharp.
func (s *sharpness) pixelRatio(screen, zoom float64) float64 {
	const enoughOnAPhone = 1.5
	floor := min(screen, 1/zoom, enoughOnAPhone)
	return screen + (floor-screen)*float64(s.step)/coarsest
}
