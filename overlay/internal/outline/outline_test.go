package outline

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

// covers applies the canvas's rule for filling: the edges wind round the point.
func covers(shape engine.Shape, p point) bool {
	var turned float64
	for _, piece := range flatten(string(shape)) {
		for i, from := range piece.points {
			turned += angle((piece.points[(i+1)%len(piece.points)] - p) / (from - p))
		}
	}
	return math.Abs(turned) > math.Pi
}

func TestAGrownShapeReachesAsFarAsAStroke(t *testing.T) {
	for name, test := range map[string]struct {
		shape           engine.Shape
		inside, outside []point
	}{
		"a square has round corners": {"M0 0H20V20H0Z", []point{10 - 2.9i, -2 - 2i, 10 + 10i}, []point{10 - 3.1i, -2.3 - 2.3i}},
		"either way round":           {"m0 0v20h20v-20z", []point{10 - 2.9i, 22 + 22i}, []point{10 - 3.1i, 22.3 + 22.3i}},
		"a circle of arcs":           {"M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0", []point{12.8i, -12.8i}, []point{13.2i, 9.4 + 9.4i}},
		"the long way round":         {"M0-10A10 10 0 1 1-10 0Z", []point{12.8, 12.8i}, []point{13.2, -8 - 8i}},
		"radii that are too short":   {"M0 0a1 2 0 0 1 20 0z", []point{10 - 22.7i}, []point{10 - 23.3i, 10 + 3.2i}},
		"a quadratic curve":          {"M0 0Q20-40 40 0Z", []point{20 - 22.8i}, []point{20 - 23.2i}},
		"a mirrored control":         {"M0 0c0-20 20-20 20 0s20 20 20 0V-40H0Z", []point{30 + 17.8i}, []point{30 + 18.2i}},
		"a notch has no hole":        {"M0 0 20 0 20 20 10 5 0 20Z", []point{10 + 6i, 10 + 10i}, []point{10 + 11i}},
		"an opening has no edge":     {"M0 0H40V30H0", []point{-2.8, -2.8 + 30i, 20 + 15i}, []point{-1 + 15i}},
		"pieces that overlap":        {"M0 0H9V9H0ZM4 4V13H13V4Z", []point{6 + 6i, 15.5 + 8i}, []point{13 - 1i}},
		"numbers that run together":  {"M.5.5H20.5V20.5H.5Z", []point{10 - 2.4i}, []point{10 - 2.6i}},
	} {
		grown := Grow(test.shape, 3)
		for _, p := range test.inside {
			if !covers(grown, p) {
				t.Errorf("%s: %v is left out", name, p)
			}
		}
		for _, p := range test.outside {
			if covers(grown, p) {
				t.Errorf("%s: %v is covered", name, p)
			}
		}
	}
}

func TestWhatCannotBeReadIsNotGuessed(t *testing.T) {
	for _, shape := range []engine.Shape{
		"", "L5 5", "M0 0L5", "M0 0H9V9Z4", "M0 0Q1 1 2 0T4 0", "M0 0H1e2V9", "M0 0A5 9 30 0 1 9 9", "M0 0A0 0 0 0 1 9 9",
	} {
		if grown := Grow(shape, 3); grown != "" {
			t.Errorf("%q grew to %q", shape, grown)
		}
	}
}
