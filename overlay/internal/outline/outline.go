// Package outline works out, once, the area that a shape and its outline cover.
// Filling that is much quicker than stroking the shape in every frame.
package outline

import (
	"math"
	"slices"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// A point is a complex number, so that turning it is a multiplication.
type point = complex128

// gentleTurn, in radians, is the most that passes for a smooth bend.
const gentleTurn = 0.6

// Grow returns a shape that reaches out from another by a distance, with round
// corners, as a stroke of twice that width does. An open piece gets round ends,
// and no edge across its opening. Holes are filled in. Grow returns "" for path
// data that it cannot read.
func Grow(shape engine.Shape, by float64) engine.Shape {
	var data []byte
	for _, piece := range flatten(string(shape)) {
		command := byte('M')
		for _, p := range piece.grown(by) {
			data = strconv.AppendFloat(append(data, command), real(p), 'f', 2, 64)
			data = strconv.AppendFloat(append(data, ' '), imag(p), 'f', 2, 64)
			command = 'L'
		}
		data = append(data, 'Z')
	}
	return engine.Shape(data)
}

// A piece is one run of straight lines, with no point twice running.
type piece struct {
	points []point
	closed bool
}

// grown goes round the piece clockwise, as every piece then does, so that those
// which overlap add up and never cancel out.
func (p piece) grown(by float64) (edge []point) {
	points := p.points
	if doubleArea(points) < 0 {
		slices.Reverse(points)
	}
	last := len(points) - 1
	for i, at := range points {
		in, out := outwards(points[(i+last)%len(points)], at), outwards(at, points[(i+1)%len(points)])
		turn := angle(out / in)
		switch {
		case !p.closed && i == 0:
			edge = appendArc(edge, at, -out*scalar(by), math.Pi)
		case !p.closed && i == last:
			edge = appendArc(edge, at, in*scalar(by), math.Pi)
		case math.Abs(turn) < gentleTurn:
			edge = append(edge, at+(in+out)*scalar(by/(1+math.Cos(turn))))
		case turn > 0:
			edge = appendArc(edge, at, in*scalar(by), turn)
		default: // going by way of the corner leaves no hole where the two edges cross
			edge = append(edge, at+in*scalar(by), at, at+out*scalar(by))
		}
	}
	return edge
}

func appendArc(points []point, centre, radius point, sweep float64) []point {
	steps := math.Ceil(sweep / gentleTurn)
	for step := 0.0; step <= steps; step++ {
		points = append(points, centre+radius*direction(sweep*step/steps))
	}
	return points
}

// doubleArea is positive for points that go clockwise on the screen.
func doubleArea(points []point) (sum float64) {
	for i, p := range points {
		next := points[(i+1)%len(points)]
		sum += real(p)*imag(next) - imag(p)*real(next)
	}
	return sum
}

// outwards is the unit step away from one side of a clockwise piece.
func outwards(from, to point) point { return (to - from) * -1i / scalar(length(to-from)) }

func scalar(x float64) point { return complex(x, 0) }
func length(p point) float64 { return math.Hypot(real(p), imag(p)) }
func angle(p point) float64  { return math.Atan2(imag(p), real(p)) }

func direction(radians float64) point {
	sin, cos := math.Sincos(radians)
	return complex(cos, sin)
}
