package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func (r *rig) firstCall(name string) [6]float64 {
	calls := r.Picture.Calls
	return calls[slices.IndexFunc(calls, func(call headless.Call) bool { return call.Name == name })].Args
}

// tap returns what the game sees of a tap at a place in CSS pixels.
func (r *rig) tap(cssX, cssY float64) (seen []engine.Point) {
	r.update = func(in *engine.Input) {
		if place, tapped := in.Tap(); tapped {
			seen = append(seen, place)
		}
	}
	r.Tap(cssX, cssY, r.Now)
	r.Step()
	return seen
}

func TestTheStageIsLetterboxed(t *testing.T) {
	for _, test := range []struct{ width, height, ratio, scale, x, y float64 }{
		{width: 960, height: 540, ratio: 1, scale: 1},
		{width: 360, height: 640, ratio: 2, scale: 0.75, y: 437.5},
		{width: 2560, height: 1080, ratio: 1, scale: 2, x: 320},
		{width: 3840, height: 2160, ratio: 1, scale: 4},
	} {
		r := ready()
		r.Stage.Resize(test.width, test.height, test.ratio)
		r.Step()
		equal(t, "cleared", r.firstCall("Clear"), [6]float64{test.width * test.ratio, test.height * test.ratio})
		equal(t, "transform", r.firstCall("SetTransform"), [6]float64{test.scale, test.x, test.y})
		if hasBars := test.x+test.y > 0; hasBars {
			equal(t, "clip", r.firstCall("ClipRect"), [6]float64{0, 0, 960, 540})
		} else {
			equal(t, "clips", r.Picture.Count("ClipRect"), 0)
		}
	}
}

func TestTheBackingStoreIsCapped(t *testing.T) {
	width, height := ready().Stage.Resize(3840, 2160, 3)
	equal(t, "size", engine.Size{Width: width, Height: height}, engine.Size{Width: 3840, Height: 2160})
}

func TestPointersInvertTheLetterboxAtEveryWidth(t *testing.T) {
	r := playing()
	for width := 360.0; width <= 3840; width += 87 {
		for _, height := range []float64{360, 900, 2160} {
			for _, ratio := range []float64{1, 1.25, 2, 3} {
				r.Stage.Resize(width, height, ratio)
				scale := math.Min(width/960, height/540)
				left, top := (width-960*scale)/2, (height-540*scale)/2
				box := fmt.Sprintf("%v by %v at %v", width, height, ratio)
				for _, want := range []engine.Point{{X: 3, Y: 3}, {X: 480, Y: 270}, {X: 957, Y: 537}} {
					got := r.tap(left+float64(want.X)*scale, top+float64(want.Y)*scale)
					if len(got) != 1 || engine.Abs(got[0].X-want.X) > 1 || engine.Abs(got[0].Y-want.Y) > 1 {
						t.Fatalf("%s: a tap on %v was seen as %v", box, want, got)
					}
				}
				equalList(t, box+", left of the stage", r.tap(left-2, height/2))
				equalList(t, box+", below the stage", r.tap(width/2, height-top+2))
			}
		}
	}
}

func TestANegativeRadiusNeverReachesTheSurface(t *testing.T) {
	r := ready()
	r.draw = func(c *engine.Canvas) {
		c.Circle(0, 0, -1, engine.Gold)
		c.Ring(0, 0, -1, engine.Gold, 1)
		c.Glow(0, 0, -1, -1, engine.Gold)
		c.RoundRect(0, 0, -10, -10, 4, engine.Gold)
	}
	r.Step()
	equal(t, "arcs", r.Picture.Count("Arc"), 6)
	for _, call := range r.Picture.Calls {
		if call.Args[2] < 0 || call.Args[3] < 0 {
			t.Errorf("%s was given %v", call.Name, call.Args)
		}
	}
}
