package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Venue is a place to box. Draw its back, its ring if the game has one, the
// fighters, and then its front.
type Venue int

// The venues.
const (
	NeonClub Venue = iota
	Arena
	Gym
	Rooftop
	Fairground
	Street
)

// scene is everything that makes one venue differ from another.
type scene struct {
	key   string                              // of the cached backdrop
	paint func(c *engine.Canvas)              // what never moves
	live  func(c *engine.Canvas, now float64) // the few things that do
	front engine.Shape                        // a silhouette along the bottom edge
	dark  engine.Color                        // of that silhouette
	rope  engine.Color
	pad   engine.Color // of the corner posts
}

var scenes = [...]scene{
	NeonClub: {
		key: "neon club", paint: paintClub, live: animateClub,
		front: ringside, dark: 0x0b0418, rope: 0xff4fc3, pad: 0x27d8f5,
	},
	Arena: {
		key: "arena", paint: paintArena, live: animateArena,
		front: ringside, dark: 0x060a1e, rope: 0xe8eeff, pad: 0xe5233d,
	},
	Gym: {
		key: "gym", paint: paintGym, live: animateGym,
		front: gymClutter, dark: 0x1d1216, rope: 0xdcc79a, pad: 0xa8352c,
	},
	Rooftop: {
		key: "rooftop", paint: paintRooftop, live: animateRooftop,
		front: roofPipes, dark: 0x120b26, rope: 0xb9a8d8, pad: 0xf08a4b,
	},
	Fairground: {
		key: "fairground", paint: paintFairground, live: animateFairground,
		front: ringside, dark: 0x08141c, rope: 0xf5e3bd, pad: 0xd9363e,
	},
	Street: {
		key: "street", paint: paintStreet, live: animateStreet,
		front: roadside, dark: 0x141a2e, rope: 0xe9e2d0, pad: 0xf07b2d,
	},
}

// DrawBack paints everything behind the ring.
func (v Venue) DrawBack(c *engine.Canvas) {
	s := &scenes[v]
	c.Backdrop(s.key, s.paint)
	if !c.Viewer.HighContrast {
		s.live(c, sceneryTime(c))
	}
}

// DrawFront paints the foreground, which stays below the fighters' feet.
func (v Venue) DrawFront(c *engine.Canvas) {
	if c.Viewer.HighContrast {
		return
	}
	s := &scenes[v]
	c.Save()
	if s.front == ringside {
		c.Translate(0, bob(c, sceneryTime(c), 1)/2)
	}
	c.FillShape(s.front, s.dark)
	c.Restore()
}

const (
	ropes engine.Shape = "M-16 292L84 272Q480 284 876 272L976 292M-16 356L84 318Q480 330 876 318L976 356" +
		"M-16 420L84 364Q480 376 876 364L976 420"
	ropeTies engine.Shape = "M300 276h5v96h-5zM655 276h5v96h-5z"
	posts    engine.Shape = "M78 246h12v172H78zM870 246h12v172h-12z"
	pads     engine.Shape = "M72 262q12-8 24 0v116q-12 8-24 0zM864 262q12-8 24 0v116q-12 8-24 0z"
	padShade engine.Shape = "M72 262l8-3v122l-8-3zM888 262l-8-3v122l8-3zM72 294h24v4H72zM72 340h24v4H72z" +
		"M864 294h24v4h-24zM864 340h24v4h-24z"
)

// DrawRing paints the posts and the far ropes of a ring in which the boxers'
// centres go from x = 150 to 810.
func (v Venue) DrawRing(c *engine.Canvas) {
	s := &scenes[v]
	rope := s.rope
	if c.Viewer.HighContrast {
		rope = 0x55505f
	}
	c.Cutout(strip("ropes", rope, 240, 428), paintRopes)
	c.FillShape(pads, s.pad)
	c.FillShape(padShade, shade)
}

func paintRopes(c *engine.Canvas, rope engine.Color) {
	c.StrokeShape(ropes, engine.Ink, 9)
	c.StrokeShape(posts+pads, engine.Ink, 6)
	c.StrokeShape(ropes, rope, 4.5)
	c.FillShape(ropeTies, rope.Mix(engine.Ink, 0.4))
	c.FillShape(posts, 0x4b4a63)
}

// sceneryTime stops for a player who wants the scenery still.
func sceneryTime(c *engine.Canvas) float64 {
	if c.Viewer.Still {
		return 0
	}
	return c.Viewer.Time
}

// bob is how far a row of the crowd has jumped. Rows with different offsets
// jump at different moments.
func bob(c *engine.Canvas, now, offset float64) float64 {
	if c.Viewer.Still {
		return 0
	}
	return -(2 + 12*c.Viewer.Excitement) * math.Abs(math.Sin(now*4+offset))
}
