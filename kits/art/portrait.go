package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const portraitWidth, portraitHeight = 480, 480

// Portrait returns a picture of the player's boxer alone, in the form of a game
// that is never started.
func Portrait() engine.Definition {
	return engine.Definition{
		Stage: engine.Size{Width: portraitWidth, Height: portraitHeight},
		New:   func(*engine.Run) engine.Game { return &portrait{} },
	}
}

// portrait answers each new look with a one-two.
type portrait struct {
	look      Look
	changedAt float64
}

func (*portrait) Update(*engine.Input) {}
func (*portrait) Report(*engine.HUD)   {}

func (p *portrait) Draw(c *engine.Canvas) {
	const feetX, feetY, zoom = 205, 404, 1.12
	if look := Player(c); look != p.look {
		p.look, p.changedAt = look, c.Viewer.Time
	}
	boxer := combat.NewBoxer(100)
	if !c.Viewer.Still {
		poseOneTwo(&boxer, engine.Millis((c.Viewer.Time-p.changedAt)*1000))
	}

	c.Backdrop("portrait", paintSpotlight)
	c.Save()
	c.Translate(feetX, feetY)
	c.Scale(zoom, zoom)
	c.Translate(-boxer.X.Float(), -Floor)
	Fighter{Look: p.look, Boxer: &boxer}.Draw(c)
	c.Restore()
	c.Text(PlayerName(c), portraitWidth/2, 448, engine.TextStyle{
		Size: 40, Color: engine.White, Outline: true, MaxWidth: 440,
	})
}

// poseOneTwo poses a boxer who began a jab and a cross some time ago.
func poseOneTwo(boxer *combat.Boxer, since engine.Millis) {
	for _, punch := range [...]combat.Punch{combat.Jab, combat.Cross} {
		spec := punch.Spec()
		for _, part := range [...]struct {
			phase  combat.Phase
			length engine.Millis
		}{{combat.Active, spec.Active}, {combat.Recovery, spec.Recovery}} {
			if since < part.length {
				boxer.Punch, boxer.Phase, boxer.Length, boxer.Timer = punch, part.phase, part.length, part.length-since
				return
			}
			since -= part.length
		}
	}
}

func paintSpotlight(c *engine.Canvas) {
	const floorY, width = 356, portraitWidth + 2*engine.Bleed
	c.Gradient(-engine.Bleed, -engine.Bleed, width, floorY+engine.Bleed, 0x1a0b38, 0x4a1a6b)
	c.Gradient(-engine.Bleed, floorY, width, portraitHeight-floorY+engine.Bleed, 0x2f2a6e, 0x141033)
	c.Glow(240, 210, 260, 230, engine.Color(0xff3d94).Alpha(0.35))
	for y := 214.0; y < floorY; y += 50 {
		c.Line(-engine.Bleed, y, width, y, engine.Ink, 10)
		c.Line(-engine.Bleed, y, width, y, 0x8a4fb8, 5)
	}
	c.FillShape("M180-16H280L430 400H30Z", engine.White.Alpha(0.07))
	c.Ellipse(230, 400, 200, 30, engine.White.Alpha(0.14))
}
