package picture

import (
	"image"
	"image/draw"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// polygons collects the straight edges that rasterx makes of a shape. Its own
// Scanner would go over the whole picture for each of a frame's many shapes.
type polygons struct {
	rasterx.Scanner // of which filling and stroking call only the methods below

	transform rasterx.Matrix2D
	corners   []corner
}

type corner struct {
	x, y   float64
	begins bool // a polygon
}

func (p *polygons) SetBounds(_, _ int) {}
func (p *polygons) SetWinding(bool)    {}
func (p *polygons) Clear()             { p.corners = nil }

func (p *polygons) Start(at fixed.Point26_6) { p.add(at, true) }
func (p *polygons) Line(to fixed.Point26_6)  { p.add(to, false) }

func (p *polygons) add(at fixed.Point26_6, begins bool) {
	x, y := p.transform.Transform(float64(at.X)/64, float64(at.Y)/64)
	p.corners = append(p.corners, corner{x, y, begins})
}

func (p *polygons) bounds() (box image.Rectangle) {
	for _, c := range p.corners {
		x, y := int(math.Floor(c.x)), int(math.Floor(c.y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	return box
}

// mask returns how much of each pixel in a box is covered, with the box's corner as its origin.
func (p *polygons) mask(box image.Rectangle) *image.Alpha {
	edges := vector.NewRasterizer(box.Dx(), box.Dy())
	edges.DrawOp = draw.Src
	for _, c := range p.corners {
		if x, y := float32(c.x-float64(box.Min.X)), float32(c.y-float64(box.Min.Y)); c.begins {
			edges.MoveTo(x, y)
		} else {
			edges.LineTo(x, y)
		}
	}
	mask := image.NewAlpha(edges.Bounds())
	edges.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
