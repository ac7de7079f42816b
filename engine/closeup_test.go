package engine_test

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// walker stands somewhere, under a line of lettering, and remembers the last tap.
type walker struct {
	x   float64
	tap engine.Point
}

func (w *walker) Update(in *engine.Input) {
	if at, tapped := in.Tap(); tapped {
		w.tap = at
	}
}

func (w *walker) Report(*engine.HUD) {}

func (w *walker) Draw(c *engine.Canvas) {
	c.Follow(w.x)
	c.Fit(0, func() { c.Letter("wide", 480, 50, engine.TextStyle{Size: 20}) })
}

func TestACloseupFollowsTheActionAndTapsFollowIt(t *testing.T) {
	for name, test := range map[string]struct {
		closeup       int
		height, x     float64 // of a canvas 300 wide, and of the walker
		leftEdge, fit float64
	}{
		"upright":                  {600, 270, 560, 260, 0.625},
		"at the edge of the stage": {600, 270, 900, 360, 0.625},
		"on a wide screen":         {600, 168.75, 560, 0, 0},
		"in a game that has none":  {0, 270, 560, 0, 0},
	} {
		w := &walker{x: test.x}
		def := engine.Definition{Closeup: test.closeup, New: func(*engine.Run) engine.Game { return w }}
		player := headless.New(def, headless.Options{})
		player.Stage.Resize(300, test.height, 4)
		player.Hit(engine.Start)
		player.Wait(3 * engine.Second)
		player.Controls.Tap(0, test.height/2, player.Now)
		player.Step()
		var fit float64
		for _, call := range player.Picture.Calls {
			if call.Name == "Scale" {
				fit = call.Args[0]
			}
		}
		if want := (engine.Point{X: int(test.leftEdge), Y: 270}); w.tap != want || math.Abs(fit-test.fit) > 1e-9 {
			t.Errorf("%s: the left edge is %v, want %v; lettering is scaled by %v", name, w.tap, want, fit)
		}
	}
}
