package picture

import (
	"math"
	"strconv"
	"strings"
)

const degreesPerRadian = 180 / math.Pi

// path is SVG path data under construction.
type path []byte

func (p *path) add(command byte, values ...float64) {
	*p = append(append(*p, command), numbers(values...)...)
}

// BeginPath starts a new path.
func (p *path) BeginPath() { *p = (*p)[:0] }

// MoveTo starts a new piece of the path.
func (p *path) MoveTo(x, y float64) { p.add('M', x, y) }

// LineTo adds a line, or starts the path if it is empty.
func (p *path) LineTo(x, y float64) {
	if len(*p) == 0 {
		p.MoveTo(x, y)
		return
	}
	p.add('L', x, y)
}

// QuadTo adds a curve.
func (p *path) QuadTo(controlX, controlY, x, y float64) {
	if len(*p) == 0 {
		p.MoveTo(controlX, controlY)
	}
	p.add('Q', controlX, controlY, x, y)
}

// Arc adds a clockwise arc, joined to the path by a line.
func (p *path) Arc(x, y, radiusX, radiusY, from, to float64) {
	const turn = 2 * math.Pi
	sweep := min(to-from, turn)
	if sweep < 0 {
		sweep = math.Mod(sweep, turn) + turn
	}
	p.LineTo(x+radiusX*math.Cos(from), y+radiusY*math.Sin(from))

	// One SVG arc cannot make a whole turn, so a long one is cut in two.
	pieces := math.Ceil(sweep / math.Pi)
	for piece := 1.0; piece <= pieces; piece++ {
		sin, cos := math.Sincos(from + sweep*piece/pieces)
		p.add('A', radiusX, radiusY, 0, 0, 1, x+radiusX*cos, y+radiusY*sin)
	}
}

// ClosePath joins the path back to where this piece began.
func (p *path) ClosePath() {
	if len(*p) > 0 {
		p.add('Z')
	}
}

func rectangle(x, y, width, height float64) string {
	return "M" + numbers(x, y) + "h" + numbers(width) + "v" + numbers(height) + "h" + numbers(-width) + "z"
}

// numbers lists coordinates, to a tenth of a pixel.
func numbers(values ...float64) string {
	var list strings.Builder
	for i, value := range values {
		number := rounded(value, 1)
		if i > 0 && number[0] != '-' {
			list.WriteByte(' ')
		}
		list.WriteString(number)
	}
	return list.String()
}

func rounded(value float64, places int) string {
	scale := math.Pow10(places)
	value = math.Round(value*scale) / scale
	if value == 0 {
		return "0" // and never -0
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}
