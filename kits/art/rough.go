package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Look is a person's appearance.
type Look struct{ Skin, Trunks, Trim, Gloves engine.Color }

// Player returns the player's look.
func Player() Look { return Look{0xd9955f, 0x18c8e8, engine.White, 0x1f8fff} }

// Person is someone on the roster.
type Person int

// The roster.
const (
	Volt Person = iota
	Mirage
	Brick
	Duke
	Ember
	Anvil
	Comet
	Viper
	Tank
	Frost
	Jester
	Queen
	Coach
)

// Look returns the person's appearance.
func (p Person) Look() Look { return Look{0x9a5b38, 0xe5233d, engine.White, 0xe5233d} }

// Name returns the person's ring name.
func (p Person) Name() string {
	return [...]string{"Vince Volt", "Mina Mirage", "Bruno Brick", "Duke Dapper", "Effie Ember", "Olaf Anvil",
		"Kit Comet", "Vera Viper", "Tama Tank", "Freya Frost", "Jojo Jester", "Queen Zola", "Coach Mo"}[p]
}

// Fighter is a Boxer with a Look.
type Fighter struct {
	Look     Look
	Boxer    *combat.Boxer
	Gap      engine.Fixed // to the centre of the boxer being punched; 0 punches to full reach
	Lift     float64      // above the floor
	Cheering bool
}

// Draw paints the fighter.
func (f Fighter) Draw(c *engine.Canvas) {
	x := f.Boxer.X.Float()
	c.RoundRect(x-30, Floor-230-f.Lift, 60, 230, 20, f.Look.Trunks)
	c.Circle(x, HeadY-f.Lift, 30, f.Look.Skin)
}

// DrawPair paints two fighters.
func DrawPair(c *engine.Canvas, left, right Fighter) {
	right.Draw(c)
	left.Draw(c)
}

// Venue is a place to fight.
type Venue int

// The venues.
const (
	NeonClub Venue = iota
	Arena
	Gym
	Rooftop
	Fairground
	Street
)

// DrawBack paints the backdrop.
func (v Venue) DrawBack(c *engine.Canvas) { c.Cover(0x241445) }

// DrawFront paints the foreground.
func (v Venue) DrawFront(c *engine.Canvas) { c.Rect(-16, 525, 992, 31, engine.Ink) }

// DrawRing paints the ropes.
func (v Venue) DrawRing(c *engine.Canvas) { c.Line(60, 330, 900, 330, engine.White, 5) }
