package defence

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const (
	centreX    = engine.StageWidth / 2
	usualMark  = 410
	focusY     = 190 // the height that a zoom leaves in place
	hintsUntil = 5   // punches stopped
)

// Scene is where a game is set, and how it is framed.
type Scene struct {
	Back  func(c *engine.Canvas) // behind the fighters
	Front func(c *engine.Canvas) // before them; may be nil
	Mark  int                    // the x of the player; zero centres the pair
	Zoom  engine.Percent         // of the fighters; zero for life size
}

func (s *Scene) zoom() engine.Percent { return cmp.Or(s.Zoom, 100) }

// show returns where on the stage a point of the bout appears.
func (s *Scene) show(x, y int) engine.Point {
	return engine.Point{X: centreX + engine.Scale(x-centreX, s.zoom()), Y: focusY + engine.Scale(y-focusY, s.zoom())}
}

// Target returns where the attacker's punch will meet the player's guard, for
// a [Twist] to draw on.
func (d *Drill) Target() (x, y float64) {
	return d.mark().Float() + chestDepth*1.5, float64(landingY(d.Them.Punch.Spec().Height))
}

// Draw paints the layers from the bottom up.
func (d engineGame) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		d.inspect(c)
	}
	scene := &d.rules.Scene
	c.Follow(float64(scene.show((d.mark() + d.bout.Gap()/2).Whole(), focusY).X))
	scene.Back(c)

	zoom := float64(scene.zoom()) / 100
	if fallen := d.fallen(); fallen != nil { // pull back to see the floor
		zoom += (1 - zoom) * fallen.Progress()
	}
	c.Save()
	c.Translate(centreX*(1-zoom), focusY*(1-zoom))
	c.Scale(zoom, zoom)
	if d.onLeft {
		c.Translate(2*d.mark().Float(), 0)
		c.Scale(-1, 1)
	}
	d.drawFighters(c)
	if d.twist.Draw != nil {
		d.twist.Draw(c)
	}
	c.Restore()

	if scene.Front != nil {
		scene.Front(c)
	}
	switch foiled, _ := d.tally.Foiled.Count(); {
	case d.frame.BreakLeft() > 0:
		d.frame.Banner.Draw(c)
	case d.verdict != engine.Unfinished:
	case d.Opened():
		c.Fit(focusY, func() { d.drawOpening(c) })
	case foiled < hintsUntil:
		c.Fit(0, func() { d.drawHints(c) })
	}
}

// fallen returns the boxer who is down, or nil.
func (d *Drill) fallen() *combat.Boxer {
	for side := range d.bout.Boxers {
		if boxer := &d.bout.Boxers[side]; boxer.Phase == combat.Down {
			return boxer
		}
	}
	return nil
}

func (d *Drill) drawFighters(c *engine.Canvas) {
	yours, theirs := &d.drawn[combat.Player], &d.drawn[combat.Opponent]
	*yours, *theirs = *d.You, *d.Them
	if d.Run.Now() == 0 {
		d.strikePose(yours, theirs)
	}
	if d.backTurned() {
		yours.Facing = -1
	}
	you := d.fighter(combat.Player, yours, art.Player(c))
	them := d.fighter(combat.Opponent, theirs, art.Rival(c, d.rules.Person))
	if d.Lean == 0 || d.verdict != engine.Unfinished {
		art.DrawPair(c, you, them)
		return
	}
	c.Save()
	c.Translate(yours.X.Float(), art.Floor)
	c.Rotate(-float64(d.Lean) / 100)
	c.Translate(-yours.X.Float(), -art.Floor)
	you.Draw(c)
	c.Restore()
	them.Draw(c)
}

// strikePose shows a punch being beaten, for the picture before the run begins.
func (d *Drill) strikePose(you, them *combat.Boxer) {
	them.Phase, them.Punch, them.Length = combat.Active, combat.Cross, engine.Second
	you.Guard = combat.High
	if d.rules.Slips {
		you.Phase, you.Guard, you.Length = combat.Slipping, combat.NoHeight, engine.Second
	}
}

func (d *Drill) fighter(side combat.Side, boxer *combat.Boxer, look art.Look) art.Fighter {
	if d.twist.Dress != nil {
		look = d.twist.Dress(side, look)
	}
	fighter := art.Fighter{Look: look, Boxer: boxer, Gap: d.bout.Gap()}
	if side == combat.Opponent && !d.rules.Flanks { // an emblem would give away a hidden attacker
		fighter.Quirk = d.rules.Person.Quirk()
	}
	return fighter
}

// drawHints letters the hints on a card, on whichever side has more room.
func (d *Drill) drawHints(c *engine.Canvas) {
	const width, leading, margin = 270, 34, 12
	left, top := float64(margin), 108.0
	if d.rules.Flanks { // below the sign of a footstep
		top = 384
	}
	if d.mark() < usualMark*engine.One {
		left = engine.StageWidth - margin - width
	}
	c.Rect(left, top, width, float64(len(d.rules.Hints)*leading+margin), engine.Ink.Alpha(0.85))
	c.Rect(left, top, width, 3, engine.Gold)
	style := engine.TextStyle{Size: 27, Color: engine.White, MaxWidth: width - margin}
	for line, hint := range d.rules.Hints {
		c.Text(hint, left+width/2, top+float64(25+line*leading), style)
	}
}
