package shot

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
)

// gutter is the white space between frames, in pixels.
const gutter = 4

// join lays PNGs of one size out in rows, in reading order.
func join(frames [][]byte, columns int) ([]byte, error) {
	size, err := png.DecodeConfig(bytes.NewReader(frames[0]))
	if err != nil {
		return nil, err
	}
	columns = min(columns, len(frames))
	rows := (len(frames) + columns - 1) / columns
	cell := image.Pt(size.Width+gutter, size.Height+gutter)
	strip := image.NewRGBA(image.Rect(0, 0, columns*cell.X-gutter, rows*cell.Y-gutter))
	draw.Draw(strip, strip.Bounds(), image.White, image.Point{}, draw.Src)
	for i, data := range frames {
		frame, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		corner := image.Pt(i%columns*cell.X, i/columns*cell.Y)
		draw.Draw(strip, frame.Bounds().Add(corner), frame, image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	err = png.Encode(&encoded, strip)
	return encoded.Bytes(), err
}
