package thedistance

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// drawJudges draws three judges behind their table, across the foot of the stage.
func drawJudges(c *engine.Canvas) {
	c.Cutout(paint.Strip("the judges", 0, 480, paint.Bottom), paintJudges)
}

func paintJudges(c *engine.Canvas, _ engine.Color) {
	const judge engine.Shape = "M-16-34a16 18 0 1 1 32 0a16 18 0 1 1-32 0M-40 20Q-38-14 0-16 38-14 40 20Z"
	paint.Band(c, 524, 32, 0xe9e2d0)
	paint.Band(c, 520, 6, engine.Ink)
	for _, x := range [...]float64{60, 150, 830} {
		c.Stamp(judge, x, 548, 1.1, 0x1b2140)
	}
}

// drawScoreCard draws a card that hangs from above, with a heading and a score.
func drawScoreCard(c *engine.Canvas, x, y float64, heading, score string) {
	c.Line(x, y, x, paint.Top, engine.Ink, 3)
	c.RoundRect(x-46, y-36, 92, 72, 6, 0xfff8e6)
	c.Stroke(engine.Ink, 4)
	c.Text(heading, x, y-20, engine.TextStyle{Size: 15, Color: art.BannerRed, MaxWidth: 80})
	c.Text(score, x, y+10, engine.TextStyle{Size: 30, Color: engine.Ink, MaxWidth: 80})
}

func drawScoreCards(c *engine.Canvas, cards [rounds]string) {
	for i, heading := range [rounds]string{"ROUND 1", "ROUND 2", "ROUND 3"} {
		c.Fit(paint.Top, func() { drawScoreCard(c, float64(62+104*i), 150, heading, cards[i]) })
	}
}
