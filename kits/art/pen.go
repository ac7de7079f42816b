package art

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// pen carries the canvas's transform from one rigid part straight to the
// next, which takes about half the calls of a Save and Restore round each.
type pen struct {
	c       *engine.Canvas
	at      geom.Vec
	angle   float64
	stretch geom.Vec // zero for none
}

// place puts the origin at a point of the figure, turned by an angle.
func (p *pen) place(at geom.Vec, angle float64) {
	if p.stretch != (geom.Vec{}) {
		p.c.Scale(1/p.stretch.X, 1/p.stretch.Y)
		p.stretch = geom.Vec{}
	}
	if at != p.at {
		step := at.Minus(p.at).Turned(-p.angle)
		p.c.Translate(step.X, step.Y)
	}
	if angle != p.angle {
		p.c.Rotate(angle - p.angle)
	}
	p.at, p.angle = at, angle
}

// placeStretched is place, for a part that is resized. Neither factor may be 0.
func (p *pen) placeStretched(at geom.Vec, angle float64, stretch geom.Vec) {
	p.place(at, angle)
	p.c.Scale(stretch.X, stretch.Y)
	p.stretch = stretch
}

// Fill paints a shape that a person may lack.
func (p *pen) Fill(shape engine.Shape, color engine.Color) {
	if shape != "" {
		p.c.FillShape(shape, color)
	}
}
