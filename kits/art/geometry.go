package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

const centre = engine.StageWidth / 2

// vec is a place or a step. As on the stage, y grows downwards.
type vec struct{ x, y float64 }

func (v vec) plus(w vec) vec                { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec               { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec           { return vec{v.x * k, v.y * k} }
func (v vec) towards(w vec, by float64) vec { return v.plus(w.minus(v).times(by)) }
func (v vec) length() float64               { return math.Hypot(v.x, v.y) }
func (v vec) angle() float64                { return math.Atan2(v.y, v.x) }

// turned rotates v clockwise.
func (v vec) turned(radians float64) vec {
	sin, cos := math.Sincos(radians)
	return vec{v.x*cos - v.y*sin, v.x*sin + v.y*cos}
}

func mix(from, to, by float64) float64 { return from + (to-from)*by }

// The easing curves run from 0 to 1, and hold outside that range.

func unit(t float64) float64    { return engine.Clamp(t, 0, 1) }
func smooth(t float64) float64  { t = unit(t); return t * t * (3 - 2*t) }
func easeIn(t float64) float64  { t = unit(t); return t * t }
func easeOut(t float64) float64 { return 1 - easeIn(1-t) }
