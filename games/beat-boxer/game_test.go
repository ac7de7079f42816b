package beatboxer

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/music"
)

func TestTheChartIsTheRivalsBarOneBarLater(t *testing.T) {
	var p *headless.Player
	bar := float64(music.StepsPerBar * music.Tracks()[0].Step)
	answers := map[engine.Cue]engine.Action{
		music.HighNote: engine.Jab, music.MiddleNote: engine.Cross, music.LowNote: engine.Hook,
	}
	var times []float64
	var moves []engine.Action
	p = headless.Play(Game(), headless.Options{Platform: engine.Platform{Play: func(sound engine.Playback) {
		if move, inTune := answers[sound.Spec.Cue]; inTune {
			times, moves = append(times, p.Now+1000*sound.Delay+bar), append(moves, move)
		}
	}}})
	for p.Result().FurthestRound < 2 && !p.State().Over() {
		if p.Step(); len(times) > 0 && p.Now >= times[0] {
			p.Hit(moves[0])
			times, moves = times[1:], moves[1:]
		}
	}
	if got := p.Result(); got.FurthestRound != 2 || got.LongestCombo != got.Attempts {
		t.Errorf("echoing the first track gave %+v", got)
	}
}
