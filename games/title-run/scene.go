package titlerun

import "github.com/boxingarcade/boxingarcade/engine"

const (
	beltStrap engine.Shape = "M-120-16Q0-28 120-16Q128 0 120 16Q0 28-120 16Q-128 0-120-16Z"
	beltPlate engine.Shape = "M0-38 26-30 42-10V10L26 30 0 38-26 30-42 10V-10L-26-30Z" +
		"M-92-12h28v24h-28zM64-12h28v24H64z"
)

// drawBelt draws the championship belt.
func drawBelt(c *engine.Canvas, x, y, scale float64) {
	c.Stamp(beltStrap, x, y, scale, 0xb3122e)
	c.Stamp(beltPlate, x, y, scale, engine.Gold)
	c.Stamp(engine.SignStar, x, y, scale, engine.White)
}
