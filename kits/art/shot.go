package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	middle = engine.StageHeight / 2

	wideZoom  = 1.08
	closeZoom = 1.7
	barHeight = 54

	// Rays and a star, about the point of impact.
	ray    engine.Shape = "M0 0L1300-105V105Z"
	rays                = 14
	impact engine.Shape = "M0-150L22-66L84-128L58-44L158-58L72-4L150 52L56 40L88 132L18 64L-6 156L-26 62L-98 122" +
		"L-60 36L-156 44L-72-8L-144-70L-54-46L-78-136L-18-68Z"
	rewindMark engine.Shape = "M0-11V11L-16 0ZM17-11V11L1 0Z"
)

// Shot is one moment of a knockout's replay, as a camera sees it. Its times are
// the bout's, however slowly that is being played.
type Shot struct {
	Since     engine.Millis // the blow; negative before it
	Age, Left engine.Millis // of the replay
	Blow      engine.Point
	Between   float64 // the x halfway between the boxers
	Still     bool    // keep the camera wide and fixed
}

// closeness rises to 1 as the blow lands, and falls away as the boxer does.
func (s Shot) closeness() float64 {
	const pushIn, hold, pullOut = 0.42, 0.2, 0.45 // seconds
	since := s.Since.Seconds()
	return geom.Smooth(1+since/pushIn) * (1 - geom.Smooth((since-hold)/pullOut))
}

// camera returns the point at the centre of the picture, and the zoom. It
// never looks past the edge of the stage.
func (s Shot) camera() (focus geom.Vec, zoom float64) {
	if s.Still {
		return geom.V(paint.Centre, middle), 1
	}
	near := s.closeness()
	zoom = geom.Mix(wideZoom, closeZoom, near)
	wide := geom.V(s.Between, engine.StageHeight-middle/wideZoom)
	focus = wide.Towards(geom.V(s.Between, geom.Mix(HeadY+16, float64(s.Blow.Y), 0.45)), near)
	focus.X = engine.Clamp(focus.X, paint.Centre/zoom, engine.StageWidth-paint.Centre/zoom)
	focus.Y = engine.Clamp(focus.Y, middle/zoom, engine.StageHeight-middle/zoom)
	return focus, zoom
}

// Aim points the camera at what is drawn next, until the canvas is restored.
func (s Shot) Aim(c *engine.Canvas) {
	focus, zoom := s.camera()
	c.Translate(paint.Centre, middle)
	c.Scale(zoom, zoom)
	c.Translate(-focus.X, -focus.Y)
}

// OnScreen returns where the camera shows the blow.
func (s Shot) OnScreen() engine.Point {
	focus, zoom := s.camera()
	at := geom.V(float64(s.Blow.X), float64(s.Blow.Y)).Minus(focus).Times(zoom)
	return engine.Point{X: paint.Centre + int(at.X), Y: middle + int(at.Y)}
}

// DrawImpact dims the venue as the blow nears, and then bursts behind the
// boxers in the colour of the glove that threw it. A still shot only dims.
func (s Shot) DrawImpact(c *engine.Canvas, glove engine.Color) {
	const burstTime = 0.6 // seconds
	c.Save()
	defer c.Restore()
	c.Opacity(0.75 * s.closeness())
	c.Cover(engine.Ink)
	age := s.Since.Seconds() / burstTime
	if s.Since <= 0 || age >= 1 || s.Still || c.Viewer.HighContrast {
		return
	}
	c.Translate(float64(s.Blow.X), float64(s.Blow.Y))
	c.Opacity(0.8 * (1 - geom.EaseIn(age)))
	c.Rotate(0.25 * age)
	for range rays {
		c.Rotate(2 * math.Pi / rays)
		c.FillShape(ray, glove)
	}
	swell := (0.6 + 0.7*geom.EaseOut(age*6)) * (1 - geom.EaseIn(age))
	c.Opacity(1)
	c.Stamp(impact, 0, 0, swell, engine.Gold)
	c.Scale(0.62*swell, 0.62*swell)
	c.FillShape(impact, engine.White)
}

// DrawBars frames the picture, marks it as a replay and, once the blow has
// landed, says whose it was and what.
func (s Shot) DrawBars(c *engine.Canvas, name, blow string) {
	const slideTime, margin = 0.14, 28
	height := float64(barHeight)
	if !s.Still {
		height *= geom.EaseOut(min(s.Age, s.Left).Seconds() / slideTime)
	}
	const bleed, width = engine.Bleed, engine.StageWidth + 2*engine.Bleed
	foot := engine.StageHeight - height
	c.Rect(-bleed, -bleed, width, height+bleed, engine.Black)
	c.Rect(-bleed, foot, width, height+bleed, engine.Black)
	c.Rect(0, foot, engine.StageWidth*float64(s.Age)/float64(s.Age+s.Left), 3, BannerRed)

	topLine := height - barHeight/2
	c.Stamp(rewindMark, margin+16, topLine, 1, BannerRed)
	c.Text("REPLAY", margin+46, topLine+1, engine.TextStyle{Size: 28, Color: engine.White, Align: engine.AlignLeft})
	if s.Since <= 0 {
		return
	}
	c.Text(name, margin, foot+barHeight/2+2, engine.TextStyle{
		Size: 24, Color: engine.White, Align: engine.AlignLeft, MaxWidth: 300,
	})
	c.Save()
	c.Translate(engine.StageWidth-margin, foot+8)
	c.Rotate(2 * bannerTilt)
	if !s.Still {
		slam := 1 + 0.8*(1-geom.EaseOut(s.Since.Seconds()/0.05))
		c.Scale(slam, slam)
	}
	c.Text(blow, 0, 0, engine.TextStyle{
		Size: 64, Color: engine.Gold, Outline: true, Align: engine.AlignRight, MaxWidth: 580,
	})
	c.Restore()
}
