package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// The double-end bag waits to be served at a known place, and takes a tap
// within 68 stage pixels of it.
func TestAClickHitsATargetThroughTheLetterbox(t *testing.T) {
	t.Parallel()
	const bagX, bagY, inside, outside = 480, 280, 60, 76
	for name, test := range map[string]struct {
		screen chrome.Option
		style  string  // for the canvas
		dx, dy float64 // across the bars
	}{
		"bars beside the canvas": {chrome.Screen(1000, 360, 1.5), "", 1, 0},
		"bars within the canvas": {chrome.Screen(700, 640, 2), "position: fixed; inset: 0; width: 700px; height: 640px", 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			page := openReady(t, "games/double-end-bag/index.html?seed=1", test.screen, chrome.ManualClock())
			beginFight(t, page)
			page.Run(`document.querySelector("canvas").style.cssText += ` + chrome.Quote(test.style))
			page.Screenshot() // a real frame, in which the canvas takes its size
			page.Advance(2500, 50)

			box := chrome.Eval[struct{ X, Y, Width, Height float64 }](page, `document.querySelector("canvas").getBoundingClientRect().toJSON()`)
			scale := min(box.Width/engine.StageWidth, box.Height/engine.StageHeight)
			barX, barY := box.X+(box.Width-scale*engine.StageWidth)/2, box.Y+(box.Height-scale*engine.StageHeight)/2
			if barX*test.dx+barY*test.dy < 100 {
				t.Fatalf("the canvas, %+v, has no such bars", box)
			}
			scoreAfterClick := func(away float64) string {
				page.ClickAt(chrome.Point{X: barX + scale*(bagX+away*test.dx), Y: barY + scale*(bagY+away*test.dy)})
				page.Advance(500, 50)
				return page.HUD("score")
			}
			const underItsLabel = 116 // which takes a click too
			if before, after := scoreAfterClick(-outside), scoreAfterClick(max(outside, underItsLabel*test.dy)); before != "0" || after != "0" {
				t.Fatalf("clicks just off each side of the bag scored %s and %s", before, after)
			}
			if scoreAfterClick(inside) == "0" {
				t.Error("a click just inside the bag's edge missed")
			}
			expectNoErrors(t, page)
		})
	}
}

// Touch buttons come and go with the pointer, and take room from the stage.
func TestTheFirstTapAfterAChangeOfPointerHits(t *testing.T) {
	t.Parallel()
	const bag = `((box, scale = Math.min(box.width / 960, box.height / 540)) =>
		({x: box.x + box.width / 2, y: box.y + box.height / 2 + 10 * scale}))(document.querySelector("canvas").getBoundingClientRect())`
	for name, c := range map[string]struct {
		start func(*chrome.Page, string)
		hit   func(*chrome.Page, chrome.Point)
	}{
		"mouse, then finger": {(*chrome.Page).Click, (*chrome.Page).TapAt},
		"finger, then mouse": {(*chrome.Page).Tap, (*chrome.Page).ClickAt},
	} {
		t.Run(name, func(t *testing.T) {
			page := openReady(t, "games/double-end-bag/index.html?seed=1", chrome.Phone(360, 740), chrome.ManualClock())
			c.start(page, "#start")
			page.WaitState("countdown")
			page.Screenshot() // a real frame, in which the canvas takes its size
			page.Advance(countdownSpan+2500, 50)
			before := chrome.Eval[chrome.Point](page, bag)
			c.hit(page, before)
			page.Advance(500, 50)
			if chrome.Eval[chrome.Point](page, bag) == before {
				t.Fatal("the stage did not move")
			}
			if page.HUD("score") == "0" {
				t.Error("the tap missed")
			}
		})
	}
}
