package art

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// Place is all that makes one venue differ from another, for [NewVenue]. Only
// the name and Paint are needed.
type Place struct {
	// Name is never shown. The painted picture is kept under it, so it must
	// differ from any other venue's.
	Name string
	// Paint paints what never moves, over the stage and [engine.Bleed] beyond.
	// It is seldom called, so it can be as detailed as it likes.
	Paint func(c *engine.Canvas)
	// Animate paints the few things that move, at a time in seconds. The time
	// stands still for a player who wants that.
	Animate func(c *engine.Canvas, now float64)

	Front      engine.Shape // a silhouette along the bottom edge
	FrontColor engine.Color
	Ropes      engine.Color
	Pads       engine.Color // of the corner posts
}

// Venue is a place to box: one such as [Gym], or a game's own. Draw its back,
// its ring if the game has one, the fighters, and then its front. Venues never
// change, and can be compared with ==. The zero value is drawn as [NeonClub].
type Venue struct{ made *Place }

// NewVenue returns a new venue. It panics if it has no name or no Paint.
func NewVenue(place Place) Venue {
	if place.Name == "" || place.Paint == nil {
		panic("art.NewVenue: the Place needs a Name and a Paint")
	}
	place.FrontColor = cmp.Or(place.FrontColor, engine.Ink)
	place.Ropes, place.Pads = cmp.Or(place.Ropes, 0xe8eeff), cmp.Or(place.Pads, 0xe5233d)
	return Venue{&place}
}

func (v Venue) place() *Place { return cmp.Or(v.made, NeonClub.made) }

// DrawBack paints everything behind the ring.
func (v Venue) DrawBack(c *engine.Canvas) {
	place := v.place()
	c.Backdrop(place.Name, place.Paint)
	if place.Animate != nil && !c.Viewer.HighContrast {
		place.Animate(c, paint.Time(c))
	}
}

// Paint paints what never moves, for a game that adds to it in a backdrop of its own.
func (v Venue) Paint(c *engine.Canvas) { v.place().Paint(c) }

// DrawFront paints the foreground, which stays below the fighters' feet.
func (v Venue) DrawFront(c *engine.Canvas) {
	place := v.place()
	if place.Front == "" || c.Viewer.HighContrast {
		return
	}
	c.Save()
	if place.Front == ringside {
		c.Translate(0, paint.Bob(c, paint.Time(c), 1)/2)
	}
	c.FillShape(place.Front, place.FrontColor)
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
	place := v.place()
	rope := place.Ropes
	if c.Viewer.HighContrast {
		rope = 0x55505f
	}
	c.Cutout(paint.Strip("ropes", rope, 240, 428), paintRopes)
	c.FillShape(pads, place.Pads)
	c.FillShape(padShade, paint.Shade)
}

func paintRopes(c *engine.Canvas, rope engine.Color) {
	c.StrokeShape(ropes, engine.Ink, 9)
	c.StrokeShape(posts+pads, engine.Ink, 6)
	c.StrokeShape(ropes, rope, 4.5)
	c.FillShape(ropeTies, rope.Mix(engine.Ink, 0.4))
	c.FillShape(posts, 0x4b4a63)
}

const (
	// ringside is the backs of the nearest heads.
	ringside engine.Shape = "M-20 570V536" + nearHead + "v-6" + nearHead + "v8" + nearHead + "l40 12h380l40-12" +
		nearHead + "v-6" + nearHead + "v4" + nearHead + "V570Z"

	nearHead = "q6-8 26-10c-12-34 50-34 38 0q20 2 26 10"
)
