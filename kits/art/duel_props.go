package art

import "github.com/boxingarcade/boxingarcade/engine"

const (
	beltStrap engine.Shape = "M-120-16Q0-28 120-16Q128 0 120 16Q0 28-120 16Q-128 0-120-16Z"
	beltPlate engine.Shape = "M0-38 26-30 42-10V10L26 30 0 38-26 30-42 10V-10L-26-30Z" +
		"M-92-12h28v24h-28zM64-12h28v24H64z"

	// Each of these ends by moving up to where the next begins.
	pane   engine.Shape = "m0-30l24 22-24 38-24-38zm0-36"
	facets engine.Shape = "m-24-8h48m-24-22l-9 22 9 38 9-38zm0-36"
	shards engine.Shape = "m-4-24l-16 18 11 2zm12 4l16 18-12-4zm-22 28l12 22v-18zm20-2l10 2-10 16zm-6-72"
)

// Belt draws the championship belt.
func Belt(c *engine.Canvas, x, y, scale float64) {
	c.Stamp(beltStrap, x, y, scale, 0xb3122e)
	c.Stamp(beltPlate, x, y, scale, engine.Gold)
	c.Stamp(engine.SignStar, x, y, scale, engine.White)
}

// PaneGap is the distance from one of [Panes] to the next.
const PaneGap = 66

// Panes draws a column of five jewels of glass, from the lowest up. Those above
// the whole ones are shards. One shape for each kind saves a hundred calls.
func Panes(c *engine.Canvas, lowest engine.Point, color engine.Color, whole int) {
	const (
		allPanes  = pane + pane + pane + pane + pane
		allFacets = facets + facets + facets + facets + facets
		allShards = shards + shards + shards + shards + shards
	)
	c.Save()
	c.Translate(float64(lowest.X), float64(lowest.Y))
	c.StrokeShape(allPanes[:whole*len(pane)], engine.Ink, 7)
	c.FillShape(allPanes[:whole*len(pane)], color)
	c.StrokeShape(allFacets[:whole*len(facets)], engine.White.Alpha(0.7), 2)
	c.Translate(0, float64(-whole*PaneGap))
	c.FillShape(allShards[whole*len(shards):], color.Alpha(0.5))
	c.Restore()
}

// Judges draws three judges behind their table, across the foot of the stage.
func Judges(c *engine.Canvas) {
	const judge engine.Shape = "M-16-34a16 18 0 1 1 32 0a16 18 0 1 1-32 0M-40 20Q-38-14 0-16 38-14 40 20Z"
	band(c, 524, 32, 0xe9e2d0)
	band(c, 520, 6, engine.Ink)
	for _, x := range [...]float64{60, 150, 830} {
		c.Stamp(judge, x, 548, 1.1, 0x1b2140)
	}
}

// ScoreCard draws a card that hangs from above, with a heading and a score.
func ScoreCard(c *engine.Canvas, x, y float64, heading, score string) {
	c.Line(x, y, x, topEdge, engine.Ink, 3)
	c.RoundRect(x-46, y-36, 92, 72, 6, 0xfff8e6)
	c.Stroke(engine.Ink, 4)
	c.Text(heading, x, y-20, engine.TextStyle{Size: 15, Color: bannerRed, MaxWidth: 80})
	c.Text(score, x, y+10, engine.TextStyle{Size: 30, Color: engine.Ink, MaxWidth: 80})
}

// Slate draws a coach's board across the top of the stage, with two lines.
func Slate(c *engine.Canvas, heading, line string) {
	const top, width = 62, 900
	c.RoundRect(centre-width/2, top, width, 82, 10, 0x17352b)
	c.Stroke(0xc08a4a, 6)
	c.Text(heading, centre, top+22, engine.TextStyle{Size: 26, Color: engine.Gold, MaxWidth: width - 30})
	c.Text(line, centre, top+57, engine.TextStyle{Size: 31, Color: engine.White, MaxWidth: width - 30})
}

// Spotlight draws a cone of light from above onto a fighter who stands at x.
func Spotlight(c *engine.Canvas, x float64, color engine.Color) {
	c.BeginPath()
	c.MoveTo(x-26, -engine.Bleed)
	c.LineTo(x+26, -engine.Bleed)
	c.LineTo(x+190, Floor)
	c.LineTo(x-190, Floor)
	c.Fill(color.Alpha(0.16))
	c.Ellipse(x, Floor, 190, 34, color.Alpha(0.3))
}
