package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
)

func TestEveryGameLoadsPlaysPausesAndResumes(t *testing.T) {
	const width, height, frame, moves, clicks = 640, 360, 50, 12, 4
	const intro = 6500 // the countdown, and the banners that open a game
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			address := "games/" + game.Name + "/index.html?seed=1&difficulty=easy"
			page := openReady(t, address, chrome.Viewport(width, height), chrome.ManualClock(), chrome.Script(noLettering))
			expect := func(state string, after int) {
				t.Helper()
				page.Advance(after, frame)
				if got := page.State(); got != state {
					t.Fatalf("the state is %s, want %s", got, state)
				}
				if violations := page.Violations(); len(violations) > 0 {
					t.Errorf("in %s: %v", state, violations)
				}
			}

			expect("ready", frame)
			page.Press("Enter")
			page.Advance(intro, frame)
			masher, rand := mash.New(game, 1), engine.NewRand(1)
			for range moves {
				page.Press(chrome.KeyFor(masher.Next().Action))
				page.Advance(3*frame, frame)
			}
			// This comes before the clicks, whose effect depends on the page's layout.
			expectReferencePicture(t, page, game)
			for range clicks { // short of the corner that holds the pause button
				page.ClickAt(chrome.Point{X: rand.Float(0, width-60), Y: rand.Float(0, height)})
				page.Advance(3*frame, frame)
			}
			expect("playing", frame)
			page.Press("KeyP")
			expect("paused", frame)
			page.Press("KeyP")
			page.Advance(4*frame, frame)
			runUntil(t, page, "countdown", nil) // a game on a beat counts the player back in
			if state, score := page.State(), page.HUD("score"); state != "playing" || score == "" {
				t.Errorf("after resuming, the state is %s and the score %q", state, score)
			}
			expectNoErrors(t, page)
		})
	}
}
