package glassjaw

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Each of these ends by moving up to where the next begins.
const (
	pane   engine.Shape = "m0-30l24 22-24 38-24-38zm0-36"
	facets engine.Shape = "m-24-8h48m-24-22l-9 22 9 38 9-38zm0-36"
	shards engine.Shape = "m-4-24l-16 18 11 2zm12 4l16 18-12-4zm-22 28l12 22v-18zm20-2l10 2-10 16zm-6-72"
)

// paneGap is the distance from one of drawPanes to the next.
const paneGap = 66

// drawPanes draws a column of five jewels of glass, from the lowest up. Those above
// the whole ones are shards. One shape for each kind saves a hundred calls.
func drawPanes(c *engine.Canvas, lowest engine.Point, color engine.Color, whole int) {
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
	c.Translate(0, float64(-whole*paneGap))
	c.FillShape(allShards[whole*len(shards):], color.Alpha(0.5))
	c.Restore()
}

func paneAt(side combat.Side, i int) engine.Point {
	return engine.Point{X: 50 + 860*int(side), Y: 450 - paneGap*i}
}

// drawGlass shows the panes that each boxer has left.
func drawGlass(c *engine.Canvas, m *duel.Match, yours, theirs int) {
	c.Fit(art.HeadY, func() {
		drawPanes(c, paneAt(combat.Player, 0), cue.Safe, yours)
		drawPanes(c, paneAt(combat.Opponent, 0), 0xff7ab8, theirs)
	})
	art.Spotlight(c, m.You().X.Float(), cue.Safe)
	art.Spotlight(c, m.Them().X.Float(), 0xff7ab8)
}
