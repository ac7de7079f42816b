package engine

import "math"

// layerPainter holds the layer that is being shown. Keeping it here, with the
// method value that paints it, saves making a closure in every frame.
type layerPainter struct {
	backdrop func(*Canvas)
	cutout   func(*Canvas, Color)
	tint     Color
	paint    func(Surface)
}

// Backdrop shows scenery that never moves. paint is called only when there is
// no picture for key yet, so it can be as detailed as it likes. It should
// cover the stage and [Bleed] beyond. High contrast dims it.
func (c *Canvas) Backdrop(key string, paint func(*Canvas)) {
	width, height := float64(c.stage.Width+2*Bleed), float64(c.stage.Height+2*Bleed)
	c.layers.backdrop, c.layers.cutout = paint, nil
	c.surface.Layer(Layer{Name: key, X: -Bleed, Y: -Bleed, Width: width, Height: height}, c.layers.paint)
	if c.Viewer.HighContrast {
		c.Cover(Black.Alpha(0.8))
	}
}

// Cutout is [Canvas.Backdrop] for one wide and intricate thing, such as a row
// of spectators, that stands in front of others. paint is given the layer's
// Tint, and must keep within its box. Move it with [Canvas.Nudge].
func (c *Canvas) Cutout(layer Layer, paint func(c *Canvas, tint Color)) {
	c.layers.cutout, c.layers.tint = paint, layer.Tint
	c.surface.Layer(layer, c.layers.paint)
}

// Nudge is Translate, to the nearest device pixel. A layer that lies on whole
// pixels is copied, which is several times quicker than resampling it.
func (c *Canvas) Nudge(x, y float64) {
	c.Translate(math.Round(x*c.zoom)/c.zoom, math.Round(y*c.zoom)/c.zoom)
}

func (c *Canvas) paintLayer(picture Surface) {
	onPicture := *c
	onPicture.surface = picture
	onPicture.layers.paint = onPicture.paintLayer // a layer may hold others
	if c.layers.cutout != nil {
		c.layers.cutout(&onPicture, c.layers.tint)
	} else {
		c.layers.backdrop(&onPicture)
	}
}
