package games

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// A round's announcement and a changed HUD field make a little text. Nothing
// may allocate in every tick or every frame.
func TestSteadyPlayAllocatesNothing(t *testing.T) {
	const frames, framesPerPress = 300, 20
	for _, game := range All() {
		player := headless.Play(game, headless.Options{Seed: 1})
		player.Wait(4 * engine.Second)
		frame, allocating := 0, 0
		for ; frame < frames && player.State() == engine.Playing; frame += 2 {
			if frame%framesPerPress == 0 {
				player.Hit(game.Controls[frame/framesPerPress%len(game.Controls)].Action)
			}
			if testing.AllocsPerRun(1, player.Step) > 0 { // which steps twice, and counts the second
				allocating++
			}
		}
		if counted := frame / 2; counted < 30 || allocating*4 > counted {
			t.Errorf("%s: %d of %d frames allocate", game.Name, allocating, counted)
		}
	}
}
