package bench

import (
	"fmt"
	"io"
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/target"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const (
	usualTargets = 3
	usualSparks  = 8 // to a blow, of which there are four a second
)

// crowded returns a game with so many times the usual targets and sparks.
func crowded(times int) engine.Definition {
	const blow engine.Cue = "blow"
	about := engine.Definition{Cues: []engine.CueSpec{{Cue: blow, Sparks: times * usualSparks, Color: engine.Gold}}}
	return target.Define(about, target.Rules{
		Rounds: []target.Round{{Goal: math.MaxInt}},
		Begin: func(f *target.Field) target.Script {
			missing := times * usualTargets
			return target.Script{
				Deal: func() engine.Millis {
					for ; missing > 0; missing-- {
						home := engine.Point{X: 100 + f.Rand.Below(760), Y: 150 + f.Rand.Below(250)}
						f.Add(target.Target{Home: home, Radius: 60}, "")
					}
					f.Emit(engine.Event{Cue: blow, At: engine.Point{X: 480, Y: 270}})
					return engine.Second / 4
				},
				Move:  func(t *target.Target) { t.At.X = t.Home.X + target.Sway(t.Age, engine.Second, 40) },
				Scene: func(c *engine.Canvas) { art.DrawPadWall(c, f.View()) },
			}
		},
	})
}

// crowdedPlayer returns a crowded game that has filled up.
func crowdedPlayer(times int) *headless.Player {
	player := headless.Play(crowded(times), headless.Options{Seed: seed})
	player.Wait(5 * engine.Second)
	return player
}

func reportCrowding(_ chrome.Reporter, _ *lab, out io.Writer) {
	printHeadings(out, "targets and sparks", "drawing calls", "time for a frame", "verdict")
	var usual float64
	for _, times := range []int{1, 10, 100, 1000} {
		player := crowdedPlayer(times)
		calls := len(player.Picture.Calls)
		cost := float64(testing.Benchmark(func(b *testing.B) {
			for b.Loop() {
				player.Step()
			}
		}).NsPerOp())
		if times == 1 {
			usual = cost
		}
		fmt.Fprintf(out, "| %d× | %d | %.1f× | %s |\n", times, calls, cost/usual, verdict(cost/usual <= float64(times)))
	}
}
