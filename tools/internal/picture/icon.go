package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"golang.org/x/image/draw"
)

// iconUnits is the icon's width in its own coordinates. The glove stays within
// 40 units of the centre, which is all that a launcher's mask promises to keep.
const iconUnits = 100

// slab is a rectangle with round corners, given by its centre.
type slab struct {
	x, y, width, height, corner float64
	color                       color.RGBA
}

// distance is how far a point lies outside the slab, and is negative inside.
func (s slab) distance(x, y float64) float64 {
	across := math.Abs(x-s.x) - s.width/2 + s.corner
	down := math.Abs(y-s.y) - s.height/2 + s.corner
	return math.Hypot(max(across, 0), max(down, 0)) + min(max(across, down), 0) - s.corner
}

// Icon returns the app's icon, a glove, as a square PNG.
func Icon(size int) ([]byte, error) {
	var (
		ink   = color.RGBA{0x0d, 0x08, 0x18, 0xff}
		halo  = color.RGBA{0x2a, 0x16, 0x4a, 0xff}
		pink  = color.RGBA{0xff, 0x2e, 0x88, 0xff}
		shade = color.RGBA{0xb8, 0x17, 0x60, 0xff}
		shine = color.RGBA{0xff, 0xb3, 0xd3, 0xff}
		gold  = color.RGBA{0xff, 0xd2, 0x3f, 0xff}
	)
	glove := []slab{
		{0, 0, 86, 86, 43, halo},
		{3, 12, 30, 20, 6, shade},   // wrist
		{3, -9, 44, 48, 19, pink},   // fist
		{-16, 0, 21, 31, 10, shade}, // the crease of the thumb
		{-18, 0, 18, 28, 9, pink},   // thumb
		{7, -24, 16, 5, 2.5, shine},
		{3, 25, 32, 15, 3, gold}, // cuff
		{3, 25, 16, 4, 2, ink},
	}
	const lean = -0.3 // radians
	sin, cos := math.Sincos(lean)
	pixel := float64(iconUnits) / float64(size)

	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	for row := range size {
		for column := range size {
			x, y := (float64(column)+0.5)*pixel-iconUnits/2, (float64(row)+0.5)*pixel-iconUnits/2
			painted := ink
			for _, s := range glove {
				cover := 0.5 - s.distance(x*cos-y*sin, x*sin+y*cos)/pixel
				painted = blend(painted, s.color, min(max(cover, 0), 1))
			}
			icon.SetRGBA(column, row, painted)
		}
	}
	var out bytes.Buffer
	err := png.Encode(&out, icon)
	return out.Bytes(), err
}

// IconOf returns an icon of a logo on a plain ground, as a square PNG. A launcher's mask cuts off none of it.
func IconOf(logo image.Image, ground color.RGBA, size int) ([]byte, error) {
	const safeShare = 0.8 // of the width, as a circle
	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(icon, icon.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	width, height := float64(logo.Bounds().Dx()), float64(logo.Bounds().Dy())
	scale := safeShare * float64(size) / math.Hypot(width, height)
	margin := image.Pt((size-int(width*scale))/2, (size-int(height*scale))/2)
	draw.CatmullRom.Scale(icon, image.Rectangle{margin, icon.Rect.Max.Sub(margin)}, logo, logo.Bounds(), draw.Over, nil)
	var out bytes.Buffer
	err := png.Encode(&out, icon)
	return out.Bytes(), err
}

// blend has only a few steps, which smooth an edge and still compress well.
func blend(under, over color.RGBA, cover float64) color.RGBA {
	const steps = 4
	share := int(math.Round(cover * steps))
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(steps-share) + int(b)*share) / steps) }
	return color.RGBA{mix(under.R, over.R), mix(under.G, over.G), mix(under.B, over.B), under.A}
}
