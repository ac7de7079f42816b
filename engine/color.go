package engine

import "strconv"

// Color is 0xRRGGBB, opaque. The top byte holds transparency: see [Color.Alpha].
type Color uint32

// Colours that the engine's own drawing uses.
const (
	Black Color = 0x000000
	White Color = 0xffffff
	Ink   Color = 0x140c1e // outlines
	Gold  Color = 0xffd23f
)

// blendSteps limits how many colours a fade can make, since a platform keeps
// each one that it meets.
const blendSteps = 32

func blendStep(amount float64) int {
	if !(amount > 0) { // also catches NaN
		return 0
	}
	return int(min(amount, 1)*blendSteps + 0.5)
}

// Alpha returns c with an opacity from 0 to 1.
func (c Color) Alpha(opacity float64) Color {
	transparency := 255 - blendStep(opacity)*255/blendSteps
	return c&White | Color(transparency)<<24
}

// Mix returns c moved towards other, by an amount from 0 to 1.
func (c Color) Mix(other Color, amount float64) Color {
	step := Color(blendStep(amount))
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := c>>shift&0xff, other>>shift&0xff
		mixed |= (from*(blendSteps-step) + to*step) / blendSteps << shift
	}
	return mixed
}

// CSS returns c as #rrggbb, or as #rrggbbaa if it is not opaque.
func (c Color) CSS() string {
	rgba := uint64(c&White)<<8 | uint64(255-c>>24)
	digits := strconv.FormatUint(1<<32|rgba, 16)[1:] // the extra bit keeps leading zeros
	if c>>24 == 0 {
		digits = digits[:6]
	}
	return "#" + digits
}
