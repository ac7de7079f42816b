// Package geom is the geometry and easing that pictures are made with. It is in
// floating point, so it is for drawing only: rules keep to integers.
package geom

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Vec is a place or a step. As on the stage, y grows downwards.
type Vec struct{ X, Y float64 }

// V returns a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// At returns where a point of the rules is.
func At(p engine.Point) Vec { return V(float64(p.X), float64(p.Y)) }

// Plus returns v + w.
func (v Vec) Plus(w Vec) Vec { return V(v.X+w.X, v.Y+w.Y) }

// Minus returns v - w.
func (v Vec) Minus(w Vec) Vec { return V(v.X-w.X, v.Y-w.Y) }

// Times returns v, k times as long.
func (v Vec) Times(k float64) Vec { return V(v.X*k, v.Y*k) }

// Towards returns the place a share of the way from v to w.
func (v Vec) Towards(w Vec, by float64) Vec { return v.Plus(w.Minus(v).Times(by)) }

// Length returns how long v is.
func (v Vec) Length() float64 { return math.Hypot(v.X, v.Y) }

// Angle returns the way that v points, in radians clockwise from the right.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Turned rotates v clockwise.
func (v Vec) Turned(radians float64) Vec {
	sin, cos := math.Sincos(radians)
	return V(v.X*cos-v.Y*sin, v.X*sin+v.Y*cos)
}

// Mix returns the number a share of the way from one to another.
func Mix(from, to, by float64) float64 { return from + (to-from)*by }

// Unit holds t between 0 and 1. The curves below do the same.
func Unit(t float64) float64 { return engine.Clamp(t, 0, 1) }

// Smooth goes from 0 to 1, slowly at both ends.
func Smooth(t float64) float64 {
	t = Unit(t)
	return t * t * (3 - 2*t)
}

// EaseIn goes from 0 to 1, slowly at first.
func EaseIn(t float64) float64 { return Unit(t) * Unit(t) }

// EaseOut goes from 0 to 1, slowly at last.
func EaseOut(t float64) float64 { return 1 - EaseIn(1-t) }
