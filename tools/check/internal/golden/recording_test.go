package golden

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// standing is how a run stands, by its result and its HUD.
func standing(player *headless.Player) string {
	result := player.Result()
	result.Inspected, result.HasReplay = false, false
	return fmt.Sprint(result, player.HUD)
}

func TestARecordingGivesTheSameRunToAnyTick(t *testing.T) {
	runs, err := Runs()
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range runs {
		if run.Player == "attentive" { // the longest, and they use no input that the others do not
			continue
		}
		t.Run(run.Name(), func(t *testing.T) {
			t.Parallel()
			wanted, frames := map[engine.Millis]string{}, 0
			live := run.Play(engine.Platform{}, func(player *headless.Player, _ bool) {
				if frames++; frames == 1500 && player.State() == engine.Playing {
					wanted[player.Recording().Length] = standing(player)
				}
				// Pauses and a change of settings are part of a run.
				switch frames {
				case 400:
					player.Pause()
					player.Resume()
				case 900:
					player.SetAssists(engine.Assists{Speed: 90, AudioDelay: 40})
				}
			})
			recording := live.Recording()
			wanted[recording.Length] = standing(live)
			for at, want := range wanted {
				if diff := cmp.Diff(want, standing(headless.PlayBack(run.Definition(), recording, at))); diff != "" {
					t.Fatalf("at %v: %s", at, diff)
				}
			}
		})
	}
}
