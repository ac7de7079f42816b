package picture

import (
	"fmt"
	"html"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
)

// letterWidth is the usual width of a letter, as a share of the font's size.
// There is no font to measure here, so it decides which text is squeezed.
const letterWidth = 0.66

// Fill paints the inside of the path.
func (s *Surface) Fill(color engine.Color) { s.FillShape(engine.Shape(s.path), color) }

// Stroke paints along the path.
func (s *Surface) Stroke(color engine.Color, width float64) {
	s.StrokeShape(engine.Shape(s.path), color, width)
}

// FillRect fills a rectangle.
func (s *Surface) FillRect(x, y, width, height float64, color engine.Color) {
	s.FillShape(engine.Shape(rectangle(x, y, width, height)), color)
}

// FillShape fills a shape.
func (s *Surface) FillShape(shape engine.Shape, color engine.Color) {
	s.shape(shape, `fill="`+color.CSS()+`"`)
}

// StrokeShape strokes a shape.
func (s *Surface) StrokeShape(shape engine.Shape, color engine.Color, width float64) {
	s.shape(shape, `fill="none" `+stroke(color, width))
}

// Gradient fills a rectangle that fades from top to bottom.
func (s *Surface) Gradient(x, y, width, height float64, top, bottom engine.Color) {
	id := s.define("linearGradient", ` x2="0" y2="1">`+stops(top, bottom))
	s.shape(engine.Shape(rectangle(x, y, width, height)), `fill="`+id+`"`)
}

// Glow fills an ellipse that fades to nothing at its edge.
func (s *Surface) Glow(x, y, radiusX, radiusY float64, color engine.Color) {
	id := s.define("radialGradient", ">"+stops(color, color.Alpha(0)))
	s.element("ellipse", fmt.Sprintf(`cx="%s" cy="%s" rx="%s" ry="%s" fill="%s"`,
		numbers(x), numbers(y), numbers(radiusX), numbers(radiusY), id), "")
}

// Text letters one line.
func (s *Surface) Text(text string, x, y float64, style engine.TextStyle) {
	if text == "" {
		return
	}
	size := float64(style.Size)
	attributes := fmt.Sprintf(`x="%s" y="%s" dy=".35em" font-size="%d" fill="%s"`,
		numbers(x), numbers(y), style.Size, style.Color.CSS())
	switch style.Align {
	case engine.AlignLeft:
		attributes += ` text-anchor="start"`
	case engine.AlignRight:
		attributes += ` text-anchor="end"`
	}
	if style.Outline {
		attributes += " " + stroke(engine.Ink, size/5)
	}
	if style.MaxWidth > 0 && float64(utf8.RuneCountInString(text))*size*letterWidth > style.MaxWidth {
		attributes += ` textLength="` + numbers(style.MaxWidth) + `" lengthAdjust="spacingAndGlyphs"`
	}
	s.element("text", attributes, text)
}

func (s *Surface) shape(shape engine.Shape, paint string) {
	if shape != "" {
		s.element("path", `d="`+html.EscapeString(string(shape))+`" `+paint, "")
	}
}

func stroke(color engine.Color, width float64) string {
	return `stroke="` + color.CSS() + `" stroke-width="` + numbers(width) + `"`
}

func stops(from, to engine.Color) string {
	return `<stop stop-color="` + from.CSS() + `"/><stop offset="1" stop-color="` + to.CSS() + `"/>`
}
