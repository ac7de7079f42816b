package career

import (
	"math"
	"strings"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	posterWidth, posterHeight = 720, 900
	middle                    = posterWidth / 2
	clashY                    = 450 // where the rays meet

	cream      engine.Color = 0xfff1d0
	blueCorner engine.Color = 0x1554d1
	redCorner  engine.Color = 0xd81e3c

	theirHalf engine.Shape = "M410-16H736V916H300L372 520H338L394 300H362Z"
	nameplate engine.Shape = "M-16 690L736 650V916H-16Z"
	masthead  engine.Shape = "M-16-16H736V150L-16 190Z"
	border    engine.Shape = "M12 12H708V888H12Z"

	tilt = -0.053 // of the nameplate and the masthead, in radians
)

func drawPoster(c *engine.Canvas, p progress, f fight) {
	c.Backdrop("poster", paintCorners)
	drawBoxer(c, art.Player(c), 150, 872, 1.92, 1)
	drawBoxer(c, art.Rival(c, f.Person), posterWidth-150, 872, 1.92, -1)
	for _, band := range [...]engine.Shape{masthead, nameplate} {
		c.StrokeShape(band, engine.Gold, 12)
		c.FillShape(band, engine.Ink)
	}

	c.Save()
	c.Translate(middle, 0)
	c.Rotate(tilt)
	letter(c, f.circuit.place, 0, 48, 22, 480, cream)
	letter(c, f.headline, 0, 118, 92, 630, redCorner)
	letter(c, f.headline, -5, 113, 92, 630, engine.Gold)
	c.Restore()

	c.Save()
	c.Translate(middle, 670)
	c.Rotate(tilt)
	drawBilling(c, -180, art.PlayerName(c), record(p.wins, p.losses), 0x5cc8ff)
	drawBilling(c, 174, f.Person.Name(), f.record(), 0xff6b81)
	c.Stamp(paint.Aura, 0, -22, 0.95, engine.Gold)
	c.Text("VS", -2, -20, engine.TextStyle{Size: 44, Color: engine.Ink, MaxWidth: 70})
	c.Restore()

	art.DrawBelt(c, middle, 836, 0.9, f.circuit.Strap)
	letter(c, text.Fill("Bout {$number}", p.bouts()+1), 128, 838, 24, 180, cream)
	letter(c, "Three rounds", posterWidth-128, 838, 24, 180, cream)
	c.StrokeShape(border, cream, 5)
}

func drawBilling(c *engine.Canvas, x float64, name, record string, color engine.Color) {
	letter(c, name, x, 58, 50, 300, engine.White)
	letter(c, record, x, 100, 22, 280, color)
}

func letter(c *engine.Canvas, message string, x, y float64, size int, width float64, color engine.Color) {
	capitals := strings.ToUpper(c.Viewer.Words.Say(message))
	c.Letter(capitals, x, y, engine.TextStyle{Size: size, Color: color, MaxWidth: width})
}

func drawBoxer(c *engine.Canvas, look art.Look, x, feetY, zoom float64, facing int) {
	boxer := combat.NewBoxer(100)
	boxer.Facing = facing
	c.Save()
	c.Translate(x, feetY)
	c.Scale(zoom, zoom)
	c.Translate(-boxer.X.Float(), -art.Floor)
	art.Fighter{Look: look, Boxer: &boxer}.Draw(c)
	c.Restore()
}

// paintCorners paints the blue corner and the red, split by lightning.
func paintCorners(c *engine.Canvas) {
	c.Cover(blueCorner)
	c.FillShape(theirHalf, redCorner)
	paintRays(c, middle, clashY, engine.White.Alpha(0.12))
	c.Glow(middle, clashY, 330, 330, cream.Alpha(0.55))
	for row := range 9 { // a printer's dots, which grow towards the foot
		c.BeginPath()
		for x := row % 2 * 12; x <= posterWidth; x += 24 {
			paint.Dot(c, float64(x), float64(530+row*20))
		}
		c.Stroke(engine.Ink.Alpha(0.3), float64(3+row*2))
	}
	c.StrokeShape(theirHalf, cream, 8)
}

func paintRays(c *engine.Canvas, x, y float64, color engine.Color) {
	const rays, length = 16, 800
	c.BeginPath()
	for edge := range 2 * rays {
		if edge%2 == 0 {
			c.MoveTo(x, y)
		}
		sin, cos := math.Sincos(float64(edge) * math.Pi / rays)
		c.LineTo(math.Round(x+length*cos), math.Round(y+length*sin))
	}
	c.Fill(color)
}

// Card draws a contender's trophy card.
func (c Contender) Card() engine.Definition {
	const side = 240
	look := c.Person.Look()
	return campaign.Still(engine.Size{Width: side, Height: side}, func(c *engine.Canvas) {
		c.Cover(look.Gloves.Mix(engine.Ink, 0.45))
		paintRays(c, side/2, side/2, engine.White.Alpha(0.14))
		drawBoxer(c, look, 138, 404+look.Taller*340, 1.14, -1)
	})
}
