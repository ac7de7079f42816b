package engine_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// bellRinger is a whole game: ring the bell three times.
type bellRinger struct{ run *engine.Run }

func (b bellRinger) Update(in *engine.Input) {
	if in.Pressed(engine.Jab) {
		b.run.AddCombo(10)
		b.run.Emit(engine.Event{Cue: "ding"})
	}
	if b.run.Combo() == 3 {
		b.run.Win("Three rings.")
	}
}

func (bellRinger) Report(*engine.HUD) {}

func (bellRinger) Draw(c *engine.Canvas) { c.Stamp(engine.SignBell, 480, 270, 4, engine.Gold) }

func Example() {
	player := headless.Play(engine.Definition{
		Controls: []engine.Control{{Action: engine.Jab, Label: "Ring"}},
		Cues:     []engine.CueSpec{{Cue: "ding", Caption: "Ding", Sound: engine.Sound{{Hz: 880, Gain: 0.3, Decay: 200}}}},
		New:      func(run *engine.Run) engine.Game { return bellRinger{run} },
	}, headless.Options{})
	for range 3 {
		player.Hit(engine.Jab)
		player.Step()
	}
	fmt.Println(player.State(), player.Result().Score, player.Result().Summary)
	// Output: victory 30 Three rings.
}
