package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Fighter is a Boxer with a Look. The Boxer may be one from a bout, or one
// from [combat.NewBoxer] that is posed by hand.
type Fighter struct {
	Look     Look
	Boxer    *combat.Boxer
	Gap      engine.Fixed // to the centre of the boxer being punched; 0 punches to full reach
	Aside    float64      // pixels to the right of where the boxer stands
	Lift     float64      // pixels above the floor; negative for below it
	Cheering bool         // arms raised, whatever the phase
	Quirk    *Quirk       // nil for plain body language

	meets     obstacle // known only to DrawPair
	held      Pose     // by a referee: see GiveArm
	heldBy    float64  // how far the live pose has given way to that
	Bystander bool     // scenery, which the inspector passes over
}

// Draw paints the fighter and their shadow.
func (f Fighter) Draw(c *engine.Canvas) {
	f.DrawShadow(c)
	f.drawFigure(c)
	f.inspect(c)
}

// DrawPair paints two fighters, with the busier one in front. Unlike two calls
// of Draw, it stops a blocked punch on the guard and a missed one short.
func DrawPair(c *engine.Canvas, left, right Fighter) {
	left.meets, right.meets = left.obstacleAt(right.Boxer), right.obstacleAt(left.Boxer)
	far, near := right, left
	if prominence[right.Boxer.Phase] > prominence[left.Boxer.Phase] {
		far, near = left, right
	}
	far.DrawShadow(c)
	near.DrawShadow(c)
	far.drawFigure(c)
	near.drawFigure(c)
	left.inspect(c)
	right.inspect(c)
}

// prominence ranks the phases by how much the player needs to see them.
var prominence = [combat.Down + 1]int{
	combat.Down: -1, combat.Recovery: 1, combat.Tell: 2, combat.Startup: 3, combat.Active: 4,
}

// X returns where the fighter is drawn.
func (f Fighter) X() float64 { return f.Boxer.X.Float() + f.Aside }

func (l Look) scale() float64 { return 1 + l.Taller }

func (f Fighter) facing() float64 {
	if f.Boxer.Facing < 0 {
		return -1
	}
	return 1
}

// DrawShadow paints only the shadow.
func (f Fighter) DrawShadow(c *engine.Canvas) {
	if f.Lift < 0 {
		return
	}
	width := 84 / (1 + f.Lift/200)
	if f.Boxer.Phase == combat.Down {
		width += 70 * geom.Smooth(f.Boxer.Progress()*1.5)
	}
	c.Ellipse(f.X(), Floor, width, 13, engine.Ink.Alpha(0.4))
}

// drawFigure paints the parts from the farthest to the nearest.
func (f Fighter) drawFigure(c *engine.Canvas) {
	now := c.Viewer.Time
	p := f.pose(now)
	if f.heldBy > 0 {
		p = p.Towards(f.held, f.heldBy)
	}
	fig := NewFigure(c, f.Look, p)

	c.Save()
	c.Translate(f.X()+f.facing()*f.skid(), Floor-f.Lift)
	c.Scale(f.facing()*f.Look.scale(), f.Look.scale())
	f.drawHerald(&fig, now)
	f.drawEmblem(&fig, now)
	f.drawSignBehind(&fig, now)
	fig.arm(p.Lead, geom.Mix(27, -8, p.Twist), f.Boxer.Punch == combat.Jab && f.Boxer.Phase == combat.Active)
	fig.Legs(0.8, 0.5)
	fig.Torso()
	fig.head(f.bruises())
	f.drawCharge(&fig, now)
	fig.arm(p.Rear, geom.Mix(-27, 16, p.Twist), f.Boxer.Punch > combat.Jab && f.Boxer.Phase == combat.Active)
	f.drawSignInFront(&fig, now)
	c.Restore()
}

func (f Fighter) bruises() engine.Shape {
	switch b := f.Boxer; {
	case b.Health*10 < b.MaxHealth*3:
		return batteredUp
	case b.Health*10 < b.MaxHealth*6:
		return blackEye
	default:
		return ""
	}
}
