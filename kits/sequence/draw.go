package sequence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const (
	introTime engine.Millis = 400
	cheerLead engine.Millis = 1100 // before the end of a run that is won

)

// underHUD is where a mistake that is earned back shows.
var underHUD = engine.Point{X: 50, Y: 112}

// View is what a game's Scene has to draw.
type View struct {
	// You and Caller are posed, and have the player's look. Use [Place] to
	// stand them on the stage.
	You, Caller art.Fighter
	// SinceHit is the time since the latest right answer, for a prop to swing by.
	SinceHit engine.Millis
	Progress float64 // towards the goal, from 0 to 1
	// Intro is 1 before play, and soon eases to 0. The Ready screen covers
	// both sides of the stage, so a scene moves its subject to the middle by it.
	Intro float64

	drill *drill
}

// Place stands a fighter at x, facing right for 1 and left for -1.
func Place(fighter art.Fighter, x, facing int) art.Fighter {
	fighter.Boxer.X, fighter.Boxer.Facing = engine.Fixed(x)*engine.One, facing
	return fighter
}

// Draw paints the game's scene, and any banner over it.
func (d *drill) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		d.inspect(c)
	}
	won := d.part == ending && d.frame.Lives >= 0 && d.frame.BreakLeft() < cheerLead
	intro := max(1-d.run.Now().Seconds()/introTime.Seconds(), 0)
	if c.Viewer.Still && intro < 1 {
		intro = 0
	}
	d.posed = [...]combat.Boxer{d.you.Boxer, d.caller.Boxer}
	d.rules.Scene(c, View{
		You:      art.Fighter{Look: art.Player(c), Boxer: &d.posed[0], Cheering: won},
		Caller:   art.Fighter{Look: art.Player(c), Boxer: &d.posed[1], Cheering: won},
		SinceHit: d.run.Now() - d.hitAt,
		Progress: float64(d.cleared) / float64(d.script.Goal),
		Intro:    intro * intro,
		drill:    d,
	})
	if d.part == briefing {
		banner := d.frame.Banner
		banner.Line = "" // which is lettered larger
		banner.Draw(c)
		d.drawBrief(c)
	}
}

// drawBrief letters the round's rule across the stage, large enough for a phone.
func (d *drill) drawBrief(c *engine.Canvas) {
	const y, height, margin = 410, 68, 30
	if d.run.Now() == 0 {
		return // under the Ready screen
	}
	c.Rect(-engine.Bleed, y-height/2, engine.StageWidth+2*engine.Bleed, height, engine.Ink.Alpha(0.92))
	style := engine.TextStyle{Size: 36, Color: engine.Gold, MaxWidth: engine.StageWidth - 2*margin}
	c.Text(d.turn.Brief, engine.StageWidth/2, y, style)
}
