package engine

import "math"

// mostPixels caps the backing store at 4K, past which filling it costs more
// than the sharpness is worth.
const mostPixels = 3840 * 2160

// letterbox fits the stage inside the canvas: centred, and never stretched.
// Only the width that is needed has to fit.
type letterbox struct {
	width, height    int     // the backing store, in device pixels
	pixelRatio       float64 // device pixels to a CSS pixel
	scale            float64 // device pixels to a stage pixel
	offsetX, offsetY float64
}

func fitStage(stage Size, neededWidth int, cssWidth, cssHeight, pixelRatio float64) letterbox {
	cssWidth, cssHeight = max(cssWidth, 1), max(cssHeight, 1)
	pixelRatio = min(pixelRatio, math.Sqrt(mostPixels/(cssWidth*cssHeight)))
	width := max(math.Round(cssWidth*pixelRatio), 1)
	height := max(math.Round(cssHeight*pixelRatio), 1)
	scale := min(width/float64(neededWidth), height/float64(stage.Height))
	return letterbox{
		width:      int(width),
		height:     int(height),
		pixelRatio: pixelRatio,
		scale:      scale,
		offsetX:    (width - scale*float64(stage.Width)) / 2,
		offsetY:    (height - scale*float64(stage.Height)) / 2,
	}
}

// toStage maps CSS pixels from the canvas's top left to the stage, and
// reports whether they are on it rather than on a bar.
func (l letterbox) toStage(stage Size, cssX, cssY float64) (Point, bool) {
	x := (cssX*l.pixelRatio - l.offsetX) / l.scale
	y := (cssY*l.pixelRatio - l.offsetY) / l.scale
	inside := x >= 0 && y >= 0 && x <= float64(stage.Width) && y <= float64(stage.Height)
	return Point{int(math.Round(x)), int(math.Round(y))}, inside
}
