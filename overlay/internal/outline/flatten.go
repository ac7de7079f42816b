package outline

import (
	"math"
	"strconv"
	"strings"
)

// tolerance is how far a straight line may stray from the curve that it stands
// for, in the shape's own pixels.
const tolerance = 0.2

// tracer reads SVG path data into pieces.
type tracer struct {
	rest   string
	failed bool

	pieces  []piece
	at      point
	origin  point // of the current command's points
	control point // the last of the command before, if that drew a cubic curve; otherwise at
}

// flatten returns nil for data that is malformed, or that has an exponent, a
// tilted arc or the command T.
func flatten(data string) (pieces []piece) {
	t := &tracer{rest: data}
	var command byte
	for t.skipGaps(); t.rest != ""; t.skipGaps() {
		if t.rest[0] >= 'A' {
			command, t.rest = t.rest[0], t.rest[1:]
		}
		if command = t.obey(command); t.failed {
			return nil
		}
	}
	for _, p := range t.pieces {
		if last := len(p.points) - 1; last > 0 && length(p.points[last]-p.points[0]) < tolerance {
			p.points, p.closed = p.points[:last], true
		}
		if len(p.points) > 1 {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// obey reads one command's numbers, and returns the command that any more would belong to.
func (t *tracer) obey(command byte) (next byte) {
	const lowerCase = 'a' - 'A'
	letter, mirrored := command&^lowerCase, 2*t.at-t.control
	if t.origin = 0; command != letter {
		t.origin = t.at
	}
	if t.failed = letter != 'M' && len(t.pieces) == 0; t.failed {
		return 0
	}
	switch letter {
	case 'M':
		t.at = t.point()
		t.pieces = append(t.pieces, piece{points: []point{t.at}})
		command = 'L' | command&lowerCase
	case 'L':
		t.lineTo(t.point())
	case 'H':
		t.lineTo(complex(real(t.origin)+t.number(), imag(t.at)))
	case 'V':
		t.lineTo(complex(real(t.at), imag(t.origin)+t.number()))
	case 'Q':
		control, to := t.point(), t.point()
		t.curveTo((t.at+2*control)/3, (to+2*control)/3, to)
	case 'C':
		t.curveTo(t.point(), t.point(), t.point())
		return command
	case 'S':
		t.curveTo(mirrored, t.point(), t.point())
		return command
	case 'A':
		radii, tilt := complex(t.number(), t.number()), t.number()
		t.failed = t.failed || tilt != 0 || real(radii) <= 0 || imag(radii) <= 0
		t.arcTo(radii, t.number() != 0, t.number() != 0, t.point())
	case 'Z':
		t.lineTo(t.pieces[len(t.pieces)-1].points[0])
		t.pieces = append(t.pieces, piece{points: []point{t.at}})
		command = 0
	default:
		t.failed = true
	}
	t.control = t.at
	return command
}

func (t *tracer) lineTo(to point) {
	points := &t.pieces[len(t.pieces)-1].points
	if t.at = to; length(to-(*points)[len(*points)-1]) >= tolerance {
		*points = append(*points, to)
	}
}

func (t *tracer) curveTo(first, second, to point) {
	from := t.at
	bend := max(length(from-2*first+second), length(first-2*second+to))
	steps := max(math.Ceil(math.Sqrt(0.75*bend/tolerance)), 1)
	for step := 1.0; step <= steps; step++ {
		on, left := scalar(step/steps), scalar(1-step/steps)
		t.lineTo(left*left*(left*from+3*on*first) + on*on*(3*left*second+on*to))
	}
	t.control = second
}

// arcTo works on a circle of radius one, and stretches that to the ellipse.
func (t *tracer) arcTo(radii point, large, clockwise bool, to point) {
	from, chord := t.at, complex(real(to-t.at)/real(radii), imag(to-t.at)/imag(radii))
	if t.failed || chord == 0 {
		return
	}
	// Radii that are too short to span the chord grow until they do.
	half := length(chord) / 2
	sweep := 2 * math.Asin(min(half, 1))
	if large {
		sweep = 2*math.Pi - sweep
	}
	steps := math.Ceil(sweep * math.Sqrt(max(real(radii), imag(radii))*max(half, 1)/(8*tolerance)))
	if !clockwise {
		sweep = -sweep
	}
	radius := chord / (direction(sweep) - 1)
	for step := 1.0; step <= steps; step++ {
		moved := radius * (direction(sweep*step/steps) - 1)
		t.lineTo(from + complex(real(moved)*real(radii), imag(moved)*imag(radii)))
	}
}

func (t *tracer) point() point { return t.origin + complex(t.number(), t.number()) }

func (t *tracer) skipGaps() { t.rest = strings.TrimLeft(t.rest, " ,\t\n") }

// number takes the next, which a sign or a second point is enough to end.
func (t *tracer) number() float64 {
	t.skipGaps()
	end, pointed := 0, false
	for ; end < len(t.rest); end++ {
		c := t.rest[end]
		if (c < '0' || c > '9') && (c != '.' || pointed) && (c != '-' || end > 0) {
			break
		}
		pointed = pointed || c == '.'
	}
	value, err := strconv.ParseFloat(t.rest[:end], 64)
	t.rest, t.failed = t.rest[end:], t.failed || err != nil
	return value
}
