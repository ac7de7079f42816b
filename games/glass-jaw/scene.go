package glassjaw

import "github.com/boxingarcade/boxingarcade/engine"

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
