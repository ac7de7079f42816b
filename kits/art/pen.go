package art

import "github.com/boxingarcade/boxingarcade/engine"

// pen carries the canvas's transform from one rigid part straight to the
// next, which takes about half the calls of a Save and Restore round each.
type pen struct {
	c       *engine.Canvas
	at      vec
	angle   float64
	stretch vec // zero for none
}

// place puts the origin at a point of the figure, turned by an angle.
func (p *pen) place(at vec, angle float64) {
	if p.stretch != (vec{}) {
		p.c.Scale(1/p.stretch.x, 1/p.stretch.y)
		p.stretch = vec{}
	}
	if at != p.at {
		step := at.minus(p.at).turned(-p.angle)
		p.c.Translate(step.x, step.y)
	}
	if angle != p.angle {
		p.c.Rotate(angle - p.angle)
	}
	p.at, p.angle = at, angle
}

// placeStretched is place, for a part that is resized. Neither factor may be 0.
func (p *pen) placeStretched(at vec, angle float64, stretch vec) {
	p.place(at, angle)
	p.c.Scale(stretch.x, stretch.y)
	p.stretch = stretch
}

// fill paints a shape that a person may lack.
func (p *pen) fill(shape engine.Shape, color engine.Color) {
	if shape != "" {
		p.c.FillShape(shape, color)
	}
}
