package counterpuncher

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// gallery is a hall of statues after closing time. Nothing in it is gold or
// pale grey: those belong to the lamp and to the opponent.
var gallery = art.NewVenue(art.Place{
	Name: "gallery", Paint: paintGallery, Animate: animateGallery, Front: masonry, FrontColor: 0x0d0614,
})

const (
	wall      engine.Color = 0x7a1834
	gloom     engine.Color = 0x160a26
	marble    engine.Color = 0x9a78a8
	moonlight engine.Color = 0x7fa8ff

	// masonry is a block with a mallet on it, and a rope between two posts.
	masonry engine.Shape = "M-16 560V508l70-6 22 12v46zM14 504l4-22 26 4-2 8 46 4-1 7-46-5-1 6z" +
		"M92 560l8-28 26-4 14 32z" +
		"M742 560v-42a9 9 0 1 1 8 0v4q70 30 140 0v-4a9 9 0 1 1 8 0v4q40 18 78 14v7q-38 4-78-14v31h-8v-31" +
		"q-70 30-140 0v31z"
	dust engine.Shape = "M372 150h1M410 236h1M452 122h1M520 196h1M566 134h1M602 262h1M340 300h1M640 330h1M486 310h1"
)

func paintGallery(c *engine.Canvas) {
	paint.Sky(c, wall.Mix(gloom, 0.5), wall)
	paint.Band(c, 350, 54, wall.Mix(gloom, 0.55))
	paint.Band(c, 346, 5, marble.Mix(gloom, 0.4))
	paintVault(c)
	eachSide(c, paintNiche)
	paintStatue(c, geom.V(104, 334), 0.7, art.Look{Hairstyle: art.Curls, Beard: art.FullBeard}, puncher)
	paintStatue(c, geom.V(856, 334), -0.7, art.Look{Build: art.Feminine, Hairstyle: art.Topknot}, victor)
	paint.Band(c, paint.Top, paint.Horizon-paint.Top, gloom.Mix(wall, 0.25).Alpha(0.42)) // sets it all back
	eachSide(c, paintColumn)
	paintFloor(c)
	paint.Vignette(c)
}

// eachSide paints something on the left, and its mirror image.
func eachSide(c *engine.Canvas, left func(*engine.Canvas)) {
	left(c)
	c.Save()
	c.Translate(engine.StageWidth, 0)
	c.Scale(-1, 1)
	left(c)
	c.Restore()
}

// paintVault paints arch within arch, down to a window with a colossal fist before it.
func paintVault(c *engine.Canvas) {
	const (
		arch   engine.Shape = "M-230 0V-170a230 190 0 0 1 460 0V0z"
		stones engine.Shape = "M-230-170h-16M-217-235l-15-6M-176-292l-12-11M-115-335l-8-14M-40-357l-3-16" +
			"M230-170h16M217-235l15-6M176-292l12-11M115-335l8-14M40-357l3-16M-230-112h-16M-230-56h-16" +
			"M230-112h16M230-56h16"
		fist engine.Shape = "M-24-50V-96C-46-104-50-160-30-178C-10-196 34-190 40-158C60-160 60-118 26-96V-50z" +
			"M-32-84h66v14h-66zM-40-50h82v10h-8V0h-66v-40h-8z"
	)
	for depth, size := range [...]float64{1, 0.82, 0.67, 0.55} {
		far := float64(depth) / 3
		c.Save()
		c.Translate(paint.Centre, paint.Horizon)
		c.Scale(size, size)
		c.StrokeShape(arch, marble.Mix(gloom, 0.35+0.2*far), 32)
		c.StrokeShape(stones, gloom.Alpha(0.6), 3)
		c.FillShape(arch, gloom.Mix(0x2b3fa8, 0.1+0.9*far*far))
		c.Restore()
	}
	c.Glow(paint.Centre, 290, 130, 110, moonlight.Alpha(0.8))
	c.StrokeShape("M354 310h252M417 404V220M543 404V220M480 206v40M376 252h208", gloom.Alpha(0.5), 3)
	paint.Scaled(c, fist, geom.V(paint.Centre, paint.Horizon), geom.V(0.9, 0.9), gloom.Mix(marble, 0.16))
}

func paintNiche(c *engine.Canvas) {
	const niche engine.Shape = "M16 346V176a88 88 0 0 1 176 0V346z"
	c.StrokeShape(niche, marble.Mix(gloom, 0.35), 12)
	c.FillShape(niche, gloom.Mix(wall, 0.3))
	c.Glow(104, 250, 96, 150, engine.Color(0xff5d6c).Alpha(0.75))
	c.FillShape("M38 334h132v12h-8v46h10v12H36v-12h10v-46h-8z", marble.Mix(gloom, 0.15))
	c.FillShape("M46 346h116v6H62v40H46zM84 364h48v16H84z", gloom.Alpha(0.45))
}

func paintColumn(c *engine.Canvas) {
	const column engine.Shape = "M208 76h34l3 310h-40zM198 62h54v10l-8 8h-38l-8-8zM200 386h50v8h4v12h-58v-12h4z"
	c.FillShape(column, marble.Mix(gloom, 0.5))
	c.StrokeShape("M215 86l-2 294M225 86v294M235 86l2 294", gloom.Alpha(0.5), 3)
	c.FillShape("M208 80h8l-2 306h-9z", gloom.Alpha(0.35))
	c.FillShape("M204-16h42v78h-42z", marble.Mix(gloom, 0.7))
}

// paintFloor paints a chequer of marble that runs towards the viewer.
func paintFloor(c *engine.Canvas) {
	const tile, tiles = 60, 8 // on each side of the middle
	paint.Ground(c, 0x2c1638, 0x140920)
	across := func(column int, y float64) float64 {
		return math.Round(paint.Centre + float64(column*tile)*(1+(y-paint.Horizon)/130))
	}
	rows := [...]float64{paint.Horizon, 418, 437, 463, 500, paint.Bottom}
	c.BeginPath()
	for row, far := range rows[:len(rows)-1] {
		near := rows[row+1]
		for column := row%2 - tiles; column < tiles; column += 2 {
			c.MoveTo(across(column, far), far)
			c.LineTo(across(column+1, far), far)
			c.LineTo(across(column+1, near), near)
			c.LineTo(across(column, near), near)
		}
	}
	c.Fill(marble.Alpha(0.17))
	c.Glow(paint.Centre, 424, 260, 40, moonlight.Alpha(0.3))
	paint.Band(c, paint.Horizon-2, 4, gloom)
}

// The statues' poses.
var (
	puncher = art.Pose{
		Hips: geom.V(-14, -120), Lean: 0.12, Nod: 0.1, Face: art.Fierce,
		Lead: art.Hand{At: geom.V(84, -70), Elbow: 1}, Rear: art.Hand{At: geom.V(-60, 50), Elbow: 1},
		Front: art.Foot{At: geom.V(40, 0)}, Back: art.Foot{At: geom.V(-60, 0), Heel: 0.6},
	}
	victor = art.Pose{
		Hips: geom.V(0, -130), Lean: -0.06, Nod: -0.2, Face: art.Joyful,
		Lead: art.Hand{At: geom.V(66, -86), Elbow: 1}, Rear: art.Hand{At: geom.V(-66, -86), Elbow: -1},
		Front: art.Foot{At: geom.V(30, 0)}, Back: art.Foot{At: geom.V(-40, 0)},
	}
)

// paintStatue carves a boxer. A negative size turns them to the left.
func paintStatue(c *engine.Canvas, at geom.Vec, size float64, look art.Look, pose art.Pose) {
	look.Skin, look.Hair, look.Trunks, look.Trim, look.Gloves = marble, marble, marble, marble, marble
	scenery := *c
	scenery.Viewer = &engine.Viewer{} // high contrast gives bold edges to boxers, and these are none
	scenery.Save()
	scenery.Translate(at.X, at.Y)
	scenery.Scale(size, math.Abs(size))
	statue := art.NewFigure(&scenery, look, pose)
	statue.Arm(pose.Lead, 27)
	statue.Legs(0.8, 0.5)
	statue.Torso()
	statue.Head()
	statue.Arm(pose.Rear, -27)
	scenery.Restore()
}

func animateGallery(c *engine.Canvas, now float64) {
	const pennant engine.Shape = "M-22 0h44v170l-22-20-22 20z"
	for i, x := range [...]float64{290, 670} {
		c.Save()
		c.Translate(x, paint.Top)
		c.Rotate(0.03 * math.Sin(now*1.2+float64(i)))
		c.FillShape(pennant, wall)
		c.FillShape("M0 100l12 18-12 18-12-18zM-22 0h5v165l-5 5z", gloom.Alpha(0.5))
		c.Restore()
	}
	c.Save()
	c.Translate(14*math.Sin(now*0.3), 12*math.Sin(now*0.47))
	c.StrokeShape(dust, moonlight.Alpha(0.5), 3)
	c.Restore()
}
