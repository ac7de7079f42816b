package quickdraw

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// highNoon is a desert street, with a big bell and a tin one on a timber frame.
type highNoon struct {
	bigBell, tinBell bool          // which is ringing
	age              engine.Millis // of the ringing
}

// Draw paints the street, the pair and the call.
func (g *game) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		g.inspect(c)
	}
	age := g.Run.Now() - g.since
	bluffing := g.bluffing()
	rung := g.part == drawing || g.part == settled && g.winner == combat.Player
	highNoon{bigBell: rung, tinBell: bluffing, age: age}.draw(c)
	art.DrawPair(c,
		art.Fighter{Look: art.Player(c), Boxer: &g.bout.Boxers[combat.Player], Gap: g.bout.Gap()},
		art.Fighter{Look: art.Rival(c, g.rival()), Boxer: &g.bout.Boxers[combat.Opponent], Gap: g.bout.Gap()},
	)

	const centre, callY = engine.StageWidth / 2, 300
	call := engine.TextStyle{Size: 76, Color: engine.Gold, Outline: true, MaxWidth: 250}
	switch {
	case g.part == drawing:
		c.Text("DRAW!", centre, callY, call)
	case bluffing:
		call.Color = engine.White
		c.Text(g.falseCall, centre, callY, call)
	}
	g.Banner.Draw(c)
	if g.part == waiting && !bluffing {
		call.Size, call.Color = 36, engine.White
		c.Text("Steady...", centre, callY, call)
	}
	if g.won < drawsEach && g.part != settled {
		hint := engine.TextStyle{Size: 34, Color: engine.White, Outline: true, MaxWidth: 720}
		c.Text("Press {jab} on DRAW", centre, 502, hint)
	}
}

// draw paints everything behind the fighters.
func (h highNoon) draw(c *engine.Canvas) {
	c.Backdrop("high noon", paintHighNoon)
	// A struck bell starts at the top of its swing, so that the first frame shows it.
	swing := 0.5 * math.Cos(h.age.Seconds()*9) * (1 - geom.Unit(h.age.Seconds()/1.9))
	var big, tin float64
	if h.bigBell {
		big = swing
		paint.Scaled(c, paint.Aura, geom.V(paint.Centre, 170), geom.V(2, 1.7), engine.White.Alpha(0.75))
	}
	if h.tinBell {
		tin = swing * 1.5
	}
	paint.Bell(c, geom.V(paint.Centre, 104), 1, big, 0xf2b02e)
	paint.Bell(c, geom.V(paint.Centre+128, 106), 0.4, tin, 0xb7c2cc)

	if !c.Viewer.HighContrast {
		const tumbleweed engine.Shape = "M-20 4C-26-22 14-30 21-6S-4 30-15 12 0-22 12-10 6 20-6 8-2-14 18 8" +
			"M-22-8L16 18M-8-22L4 22"
		now := paint.Time(c)
		c.Save()
		c.Translate(math.Mod(now*70+440, 1300)-100, 412-14*math.Abs(math.Sin(now*3)))
		c.Rotate(now * 3)
		c.StrokeShape(tumbleweed, 0x8a5528, 2.5)
		c.Restore()
	}
}

func paintHighNoon(c *engine.Canvas) {
	const timber, dark engine.Color = 0x7a4526, 0x3d2118
	paint.Sky(c, 0x1f8fd0, 0xffe9b0)
	c.Glow(paint.Centre, 130, 330, 230, engine.White.Alpha(0.7))
	c.FillShape("M120 405l50-60h26l10-52h70l12 56l50 22h190l34-24l8-34h40l6 30l30 4l12-76h64l14 84l70 50z", 0xe8a272)
	c.FillShape("M170 345h26l10-52h22l-6 112H120zM646 346l12-76h20l-4 135h-60z", 0xd0835f)
	paint.Ground(c, 0xf4c67e, 0xd88f4c)
	c.FillShape("M440 404h80L800 556H160z", 0x60_ffe2a8)
	c.StrokeShape("M60 500h40m30 22h22M330 440h26M600 452h34M820 512h46m-130 14h20M420 510h30", 0xb8733a, 3)
	c.StrokeShape("M318 404v-58M304 360v14h14M332 352v30h-14M655 404v-36m11 6v14h-11", 0x5d9150, 9)

	for i, shop := range [...]struct {
		name string
		wall engine.Color
	}{{"SALOON", 0xb5482f}, {"HOTEL", 0x2f7f80}} {
		c.Save()
		c.Translate(float64(i)*816-16, 0)
		paint.Outlined(c, "M0 418V150h34v-24h108v24h34V418z", shop.wall)
		c.StrokeShape("M0 214h176M0 240h176M0 266h176M0 330h176M0 356h176M0 382h176", paint.Shade, 2)
		paint.Outlined(c, "M16 160h144v38H16z", 0xf8e6bb)
		paint.Lettering(c, shop.name, 88, 180, 28, 130, dark)
		c.FillShape("M30 222h36v48H30zM110 222h36v48h-36zM58 326h60v92H58z", dark)
		paint.Outlined(c, "M-8 286h192l10 22H-18zM4 308h8v112H4zM164 308h8v112h-8zM60 352h26v40H60zM90 352h26v40H90z",
			0xc98a4b)
		c.Restore()
	}

	c.Ellipse(paint.Centre, 420, 150, 8, dark.Alpha(0.25))
	paint.Outlined(c, "M364 418l16-318h16l-12 318zM596 418L580 100h-16l12 318zM326 88H634v20H326z", timber)
	c.FillShape("M326 102H634v6H326zM364 418l16-310h6l-14 310zM576 418l-12-310h6l14 310z", paint.Shade)
	paint.Vignette(c)
}
