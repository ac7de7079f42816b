package padpanic

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func TestATapFindsItsPadThroughTheLetterbox(t *testing.T) {
	var pad engine.Tag
	player := headless.Play(Game(), headless.Options{Platform: engine.Platform{Tag: func(tag engine.Tag) {
		if tag.Name == "target" {
			pad = tag
		}
	}}})
	player.Resize(480, 870, 2) // half size, under a bar 300 pixels deep
	player.Wait(2200)
	player.Tap(pad.X, pad.Y, player.Now)
	player.Step()
	if score := player.Result().Score; score != 0 {
		t.Fatalf("a tap on the bar scored %d", score)
	}
	player.Tap(pad.X/2, 300+pad.Y/2, player.Now)
	player.Step()
	if player.Result().Score == 0 {
		t.Error("a tap on the pad scored nothing")
	}
}
