package games

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
)

type timedInput struct {
	at     float64
	action engine.Action
	down   bool
}

const scriptLength = 25000 // ms

// script starts the game, then presses its controls at times that fall on no grid.
func script(game engine.Definition, seed uint64) []timedInput {
	rand := engine.NewRand(seed)
	inputs := []timedInput{{at: 103.7, action: engine.Start, down: true}}
	for at := 2500.0; at < scriptLength; {
		action := game.Controls[rand.Below(len(game.Controls))].Action
		held := float64(rand.Between(10, 3000)) / 8
		inputs = append(inputs, timedInput{at, action, true}, timedInput{at + held, action, false})
		at += held + float64(rand.Between(1, 1500))/8
	}
	return inputs
}

// replay plays the script with the given gaps between frames. It returns the
// result, the HUD, and a hash of every cue in order.
func replay(game engine.Definition, seed uint64, gap func() float64) string {
	cues := fnv.New64a()
	player := headless.New(game, headless.Options{
		Seed:    seed,
		Assists: engine.Assists{Captions: true},
		Platform: engine.Platform{
			Caption: func(spec *engine.CueSpec, text string) { fmt.Fprint(cues, spec.Cue, text) },
		},
	})
	inputs := script(game, seed)
	for player.Now < scriptLength {
		player.Now = min(player.Now+gap(), scriptLength)
		for len(inputs) > 0 && inputs[0].at <= player.Now {
			if input := inputs[0]; input.down {
				player.Press(input.action, input.at)
			} else {
				player.Release(input.action, input.at)
			}
			inputs = inputs[1:]
		}
		player.Frame(player.Now)
	}

	var readings []string
	for name, reading := range player.HUD {
		readings = append(readings, name+"="+reading.Text)
	}
	slices.Sort(readings)
	// A measured time runs from the frame that showed the cue, so it alone may differ.
	result := player.Result()
	result.FastestReaction = 0
	result.Review.Figures = slices.DeleteFunc(result.Review.Figures, func(figure engine.Figure) bool {
		return figure.Label == "Average answer" || figure.Label == "Average draw"
	})
	return fmt.Sprintf("%v %+v %v %x", player.State(), result, readings, cues.Sum64())
}

func hertz(rate float64) func() float64 { return func() float64 { return 1000 / rate } }

func TestOneRunAtAnyRefreshRate(t *testing.T) {
	const seed = 11
	for _, game := range All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			jitter := engine.NewRand(5)
			want := replay(game, seed, hertz(60))
			for name, gap := range map[string]func() float64{
				"30 Hz":    hertz(30),
				"144 Hz":   hertz(144),
				"240 Hz":   hertz(240),
				"jittered": func() float64 { return float64(jitter.Between(1, 392)) / 8 },
			} {
				if got := replay(game, seed, gap); got != want {
					t.Errorf("%s gave\n%s\nand 60 Hz gave\n%s", name, got, want)
				}
			}
			if other := replay(game, seed+1, hertz(30)); other == want {
				t.Error("another seed and other presses gave the same run")
			}
		})
	}
}

// The checks run this natively, with GOAMD64=v3 and in wasm, so the recorded
// value holds all three to one result. Record it again when a rule changes.
func TestOneRunOnAnyProcessor(t *testing.T) {
	const recorded = "playing {Outcome:0 Headline: Summary: Review:{Figures:[] Tip:} HasReplay:false Level:medium " +
		"Seed:11 Aids:{Speed:0 Waiting:false Warning:0 ms TapToStep:false StickyGuard:false} " +
		"Assisted:false Inspected:false TakenOver:false TakeOver: Practise:{Option: Value:} Score:36 " +
		"LongestCombo:2 FurthestRound:1 Attempts:15 Successes:10 FastestReaction:0 ms} [bout=1 of 3 " +
		"clock=1:09 combo=0 opponent-health=48 opponent-meter=80 opponent-name=Vince Volt " +
		"opponent-read=Expecting you to lead opponent-stamina=42 player-health=12 player-meter=36 " +
		"player-stamina=18 score=36] 86293fee71b3324c"
	if got := replay(neonboxer.Game(), 11, hertz(60)); got != recorded {
		t.Errorf("got\n%s\nwant\n%s", got, recorded)
	}
}
