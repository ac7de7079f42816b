package games

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// everyWayToPlay has each game, and the flagship for two and as sparring.
func everyWayToPlay() map[string]engine.Definition {
	ways := map[string]engine.Definition{}
	for _, game := range All() {
		if ways[game.Name] = game; game.Name == "neon-boxer" {
			ways["versus"], ways["sparring"] = *game.Versus, game.Practice()
		}
	}
	return ways
}

func TestEveryGameShowsItsWorkingsAndTheSameAgainAfterGoingBack(t *testing.T) {
	const frames, framesPerPress, framesPerLook = 900, 23, 100
	for name, game := range everyWayToPlay() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var notes string
			var marks []engine.Moment
			player := headless.Play(game, headless.Options{Seed: 3, Platform: engine.Platform{
				Inspect: func(lines string) { notes = lines },
				Marked:  func(moment engine.Moment, _ engine.Millis) { marks = append(marks, moment) },
			}})
			player.Inspector.Switch(true)
			standing := func() string {
				workings, _, _ := strings.Cut(notes, "frame: ")
				return fmt.Sprint(workings, player.Result())
			}

			var looks []engine.Timed[string]
			for frame := 1; frame <= frames && player.State().Live(); frame++ {
				if frame%framesPerPress == 0 {
					player.Hit(game.Controls[frame/framesPerPress%len(game.Controls)].Action)
				}
				if frame == frames/3 { // a pause is part of a run
					player.Pause()
					player.Resume()
				}
				if player.Step(); frame%framesPerLook == 0 && player.State() == engine.Playing {
					looks = append(looks, engine.Timed[string]{At: player.Inspector.Position().Now, Value: standing()})
				}
			}
			expectWorkings(t, looks)
			offered := game.Moments
			if len(offered) == 0 {
				offered = []engine.Moment{engine.Success, engine.Mistake}
			}
			if !slices.ContainsFunc(marks, func(m engine.Moment) bool { return slices.Contains(offered, m) }) {
				t.Errorf("it offers to freeze on %v, and marked %v", offered, marks)
			}

			player.Wait(engine.Second) // for a result to unlock
			for _, look := range append(looks[len(looks)-1:], looks...) {
				player.Inspector.Seek(look.At)
				if player.Step(); standing() != look.Value {
					t.Fatalf("at %v:\n%s\nand the first time:\n%s", look.At, standing(), look.Value)
				}
			}
		})
	}
}

// expectWorkings wants a section of the game's own, and every value filled in.
func expectWorkings(t *testing.T, looks []engine.Timed[string]) {
	t.Helper()
	for _, look := range looks {
		own := 0
		for line := range strings.Lines(look.Value) {
			if fields := strings.Split(line, "\t"); len(fields) > 1 {
				if fields[1] != "Run" && fields[1] != "Boxers" {
					own++
				}
				if strings.ContainsAny(fields[0], "#?") {
					t.Fatalf("a value is missing from %q", line)
				}
			}
		}
		if own < 2 {
			t.Fatalf("at %v it shows only:\n%s", look.At, look.Value)
		}
	}
}

// BenchmarkAStepBack steps back from ten minutes into sparring, which never ends.
func BenchmarkAStepBack(b *testing.B) {
	player := headless.Play(everyWayToPlay()["sparring"], headless.Options{})
	player.Inspector.Switch(true)
	seek := func(to engine.Millis) {
		for player.Inspector.Seek(to); player.Inspector.Position().Moving; {
			player.Step()
		}
	}
	seek(600 * engine.Second)
	for b.Loop() {
		seek(player.Inspector.Position().Now - engine.Tick)
	}
}
