package stage

import (
	"math"
	"testing"
)

// play shows frames on a screen, each at the first refresh after it is painted.
// It returns the share of refreshes missed, and how often the step changed.
func play(s *sharpness, seconds, period float64, cost func(step int) float64) (missed float64, changes int) {
	var shown, spent float64
	for ; spent < 1000*seconds; shown++ {
		before, gap := s.step, period*math.Ceil(cost(s.step)/period)
		s.note(gap)
		if spent += gap; s.step != before {
			changes++
		}
	}
	return 1 - shown*period/spent, changes
}

func TestASlowMachineSettlesOnTheFinestPictureThatItCanKeepUp(t *testing.T) {
	s := newSharpness()
	missed, changes := play(&s, 300, usualPeriod, func(step int) float64 { return [...]float64{24, 19, 15, 11}[step] })
	if s.step != 2 || missed > 0.02 || changes > 16 {
		t.Errorf("it ended at step %d, having missed %.3f of the frames and changed %d times", s.step, missed, changes)
	}
}

func TestThePictureSharpensAgainWhenThereIsRoom(t *testing.T) {
	s := newSharpness()
	play(&s, 10, usualPeriod, func(step int) float64 { return 45 - 8*float64(step) })
	if s.step != coarsest {
		t.Fatalf("a busy machine is at step %d", s.step)
	}
	if play(&s, 15, usualPeriod/2, func(int) float64 { return 5 }); s.step != 0 {
		t.Errorf("once free, it is at step %d", s.step)
	}
}

func TestAScreenThatIsSlowByChoiceKeepsItsResolution(t *testing.T) {
	s := newSharpness()
	if play(&s, 10, 2*usualPeriod, func(int) float64 { return 5 }); s.step != 0 {
		t.Errorf("at 30 frames a second, it is at step %d", s.step)
	}
}

func TestStallsAndFastScreensChangeNothing(t *testing.T) {
	s := newSharpness()
	for range 100 {
		s.note(5000)
	}
	if _, changes := play(&s, 10, 1000.0/144, func(int) float64 { return 12 }); changes > 0 || s.step > 0 {
		t.Errorf("it changed %d times, to step %d", changes, s.step)
	}
}

func TestTheFloorIsTheStagesOwnPixels(t *testing.T) {
	s := sharpness{step: coarsest}
	for _, test := range []struct{ screen, zoom, want float64 }{
		{1, 2, 0.5}, {2, 1.25, 0.8}, {1, 0.5, 1}, {3, 0.4, 1.5},
	} {
		if got := s.pixelRatio(test.screen, test.zoom); math.Abs(got-test.want) > 1e-9 {
			t.Errorf("%+v gave %v", test, got)
		}
	}
}
