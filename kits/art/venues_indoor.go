package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// NeonClub is a night club, lit by tubes.
var NeonClub = NewVenue(Place{
	Name: "neon club", Paint: paintClub, Animate: animateClub,
	Front: ringside, FrontColor: 0x0b0418, Ropes: 0xff4fc3, Pads: 0x27d8f5,
})

func paintClub(c *engine.Canvas) {
	paint.Sky(c, 0x0e0524, 0x3a1166)
	paint.Bricks(c, 330, engine.Color(0x9b5cff).Alpha(0.07))
	c.Glow(paint.Centre, 290, 420, 260, engine.Color(0x9a2bd9).Alpha(0.6))
	c.Glow(130, 160, 190, 150, paint.NeonBlue.Alpha(0.25))
	c.Glow(830, 160, 190, 150, paint.NeonPink.Alpha(0.3))

	// A banded sun inside an arch of tubes.
	c.FillShape("M330 232a150 150 0 0 1 300 0zM330 240h300l-3 24H333zM336 274h288l-7 18H343z",
		paint.NeonPink.Alpha(0.2))
	paint.Neon(c, "M290 400V250a190 178 0 0 1 380 0V400", 0x8a4dff)
	paint.Neon(c, "M104 204v-22c-26-14-30-66 6-78c40-10 62 14 54 46c16-6 20 16-6 32v22zM104 184h54M164 150q-10 4-14 14",
		paint.NeonBlue)
	paint.Neon(c, "M754 112h152q12 0 12 12v62q0 12-12 12H754q-12 0-12-12v-62q0-12 12-12", paint.NeonPink)
	paint.Lettering(c, "{@FIGHT NIGHT}FIGHT", 830, 140, 34, 140, 0xffd6f3)
	paint.Lettering(c, "{@FIGHT NIGHT}NIGHT", 830, 173, 28, 120, paint.NeonBlue)

	paint.CrowdRow(c, 292, 16, 0x4a1d80, 0x37146a)
	paint.Ground(c, 0x34206e, 0x150a35)
	paint.Boards(c, 80, paint.NeonBlue.Alpha(0.16))
	c.StrokeShape("M-16 422H976M-16 448H976M-16 484H976M-16 530H976", paint.NeonBlue.Alpha(0.12), 2)
	c.Glow(paint.Centre, 470, 430, 70, engine.Color(0xd48bff).Alpha(0.5))
	paint.Neon(c, "M-16 400H976", paint.NeonBlue)
}

func animateClub(c *engine.Canvas, now float64) {
	sweep := 0.3 * math.Sin(now*0.7)
	paint.Swung(c, paint.Beam, geom.V(230, -30), sweep-0.3, paint.NeonBlue.Alpha(0.09))
	paint.Swung(c, paint.Beam, geom.V(730, -30), 0.3-sweep, paint.NeonPink.Alpha(0.09))
	paint.FrontRows(c, now, 0x260d4d, 0x150730)
}

// Arena is a great hall, on the night of a title fight.
var Arena = NewVenue(Place{
	Name: "arena", Paint: paintArena, Animate: animateArena,
	Front: ringside, FrontColor: 0x060a1e, Ropes: 0xe8eeff, Pads: 0xe5233d,
})

func paintArena(c *engine.Canvas) {
	const haze, night engine.Color = 0x4a76d9, 0x070c26
	paint.Sky(c, night, 0x16296b)
	for row := range 6 {
		depth := float64(row)
		heads := night.Mix(haze, 0.2+0.06*depth)
		paint.CrowdRow(c, 112+depth*(24+2*depth), 10+1.6*depth, heads, heads.Mix(night, 0.4))
	}
	paint.Specks(c, 36, 290, engine.White.Alpha(0.6))
	paint.Band(c, 186, 24, 0x8f1630)
	c.StrokeShape("M-16 186H976M-16 210H976", 0xc9973a, 2)
	paint.Lettering(c, "WORLD TITLE", 130, 199, 17, 160, 0xf0d089)
	paint.Lettering(c, "MAIN EVENT", 830, 199, 17, 160, 0xf0d089)
	c.Glow(paint.Centre, 250, 440, 260, haze.Alpha(0.45))

	// The lighting rig.
	c.BeginPath()
	for x := 0.0; x < paint.Right; x += 40 {
		c.LineTo(x-20, 50)
		c.LineTo(x, 76)
	}
	paint.Segment(c, paint.Left, 50, paint.Right, 50)
	paint.Segment(c, paint.Left, 76, paint.Right, 76)
	c.Stroke(0x26356e, 4)
	for x := 120.0; x < paint.Right; x += 144 {
		paint.Swung(c, paint.Beam, geom.V(x, 86), (x-paint.Centre)/900, engine.White.Alpha(0.04))
		c.Glow(x, 88, 54, 44, engine.Color(0xbfdcff).Alpha(0.6))
		c.Ellipse(x, 86, 14, 10, engine.White)
	}

	paint.Ground(c, 0x5f83cf, 0x2b4599)
	c.Glow(paint.Centre, 465, 460, 84, engine.Color(0xeaf4ff).Alpha(0.8))
	c.StrokeShape("M250 470a230 42 0 1 0 460 0a230 42 0 1 0-460 0", engine.White.Alpha(0.4), 5)
	paint.Scaled(c, paint.Star, geom.V(paint.Centre, 472), geom.V(3.4, 0.7), engine.Color(0xd92645).Alpha(0.4))
	paint.Band(c, paint.Horizon-8, 10, 0x8f1630)
}

func animateArena(c *engine.Canvas, now float64) {
	paint.Swung(c, paint.Beam, geom.V(paint.Centre, -80), 0.8*math.Sin(now*0.5), engine.White.Alpha(0.06))
	paint.FrontRows(c, now, 0x14225a, 0x0a1238)
}

const gymClutter engine.Shape = "M-16 560V514H96q8 0 8 8v8H84v30zM120 560l-6-40h48l-6 40zM138 520v-16h6v-6h8v6h4v16z" +
	"M800 560v-34q0-6 6-6h12q6 0 6 6v8h44v-8q0-6 6-6h12q6 0 6 6v34zM898 540a36 36 0 0 1 72 0v20h-72z"

// Gym is an old gym, with the sun in its windows.
var Gym = NewVenue(Place{
	Name: "gym", Paint: paintGym, Animate: animateGym,
	Front: gymClutter, FrontColor: 0x1d1216, Ropes: 0xdcc79a, Pads: 0xa8352c,
})

func paintGym(c *engine.Canvas) {
	const sun, frame engine.Color = 0xffdf9e, 0x15292e
	paint.Sky(c, 0x16343a, 0x2c5a58)
	paint.Bricks(c, 300, engine.Color(0x8fd0b8).Alpha(0.08))
	paint.Band(c, 306, 98, 0x1a3b40)
	paint.Band(c, 300, 9, 0xa8452f)

	for _, x := range [...]float64{250, 420, 590} {
		c.Glow(x+60, 140, 150, 130, sun.Alpha(0.2))
		c.Gradient(x, 60, 120, 124, 0xffeec2, 0xe9a765)
		c.Save()
		c.Translate(x, 60)
		c.FillShape("M0 124V96h22V80h26v24h20V70h24v28h28v26z", 0xcf8a5c)
		c.StrokeShape("M0 0h120v124H0zM40 0v124M80 0v124M0 42h120M0 84h120M-8 127h136", frame, 6)
		c.FillShape("M0 130h120L250 440H80z", sun.Alpha(0.06))
		c.Restore()
	}

	// Fight bills, a clock and lockers.
	c.FillShape("M772 104l78-4l5 108l-78 4z", 0xcdb888)
	c.FillShape("M868 132l70 4l-5 96l-70-4z", 0xa8452f)
	paint.Scaled(c, paint.Star, geom.V(813, 166), geom.V(0.5, 0.5), 0xa8452f)
	paint.Lettering(c, "TONIGHT", 812, 121, 13, 64, frame)
	paint.Lettering(c, "{@HANDS UP!}HANDS", 901, 166, 16, 56, 0xe8d6a8)
	paint.Lettering(c, "{@HANDS UP!}UP!", 899, 194, 26, 56, 0xe8d6a8)
	c.Circle(186, 122, 25, 0xcdc8a8)
	c.Stroke(frame, 5)
	c.StrokeShape("M186 106v16l11 7", frame, 3)
	c.FillShape("M790 256h186v148H790z", 0x35616b)
	c.StrokeShape("M790 404V256h186M836 256v148M882 256v148M928 256v148M802 274h22m-22 8h22M848 274h22m-22 8h22"+
		"M894 274h22m-22 8h22M827 326v14M873 326v14M919 326v14", frame, 3)
	c.StrokeShape("M150 372h130M164 372v30M266 372v30", 0x5c3a28, 9)

	paint.Ground(c, 0x7d4c2e, 0x46281e)
	paint.Boards(c, 44, engine.Ink.Alpha(0.22))
	c.Glow(paint.Centre+40, 466, 420, 66, sun.Alpha(0.45))
	paint.Band(c, paint.Horizon-6, 8, frame)
	paint.Vignette(c)
}

func animateGym(c *engine.Canvas, now float64) {
	c.Save()
	c.Translate(58, -10)
	c.Rotate(0.025 * math.Sin(now*1.6))
	c.StrokeShape("M0 0v130l-22 28M0 130l22 28", 0x0f2024, 3)
	c.FillShape("M-30 164q30-18 60 0v150q-30 22-60 0z", 0x7d2f2a)
	c.FillShape("M-30 164l16-6v164l-16-8zM-30 216h60v22h-60z", paint.Shade)
	c.Restore()
}
