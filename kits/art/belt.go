package art

import "github.com/boxingarcade/boxingarcade/engine"

// The parts of a championship belt, about the origin.
const (
	BeltStrap engine.Shape = "M-120-16Q0-28 120-16Q128 0 120 16Q0 28-120 16Q-128 0-120-16Z"
	BeltPlate engine.Shape = "M0-38 26-30 42-10V10L26 30 0 38-26 30-42 10V-10L-26-30Z" +
		"M-92-12h28v24h-28zM64-12h28v24H64z"
)

// DrawBelt draws a championship belt, 250 pixels long at a scale of 1.
func DrawBelt(c *engine.Canvas, x, y, scale float64, strap engine.Color) {
	c.Stamp(BeltStrap, x, y, scale, strap)
	c.Stamp(BeltPlate, x, y, scale, engine.Gold)
	c.Stamp(engine.SignStar, x, y, scale, engine.White)
}
