package rhythm_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Four beats to count in, then eight jabs. Here nobody presses a key.
func Example() {
	game := rhythm.Define(engine.Definition{Name: "eight-jabs", Cues: rhythm.Specs(rhythm.Beat)}, rhythm.Rules{
		Moves: []engine.Control{{Action: engine.Jab, Label: "Jab"}},
		Unit:  "Set", Rounds: []rhythm.Round{{Title: "Warm up", Intro: "Jab on the beat."}},
		Graded: true, Contact: rhythm.Leather,
		New: func(p *rhythm.Play) rhythm.Hooks {
			return rhythm.Hooks{
				Compose: func(from engine.Millis) engine.Millis {
					if p.Phrase == 12 {
						return 0
					}
					p.Add(rhythm.Note{At: from, Action: engine.Jab, Sound: rhythm.Beat, Demo: p.Phrase < 4})
					return 600
				},
				Draw: func(c *engine.Canvas) { p.DrawRings(c, 480, 270) },
			}
		},
	})

	player := headless.Play(game, headless.Options{})
	player.Wait(30 * engine.Second)
	fmt.Println(player.Result().Summary)
	// Output: Warm up: 0% form, and you needed 61%.
}
