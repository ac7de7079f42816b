package haymaker

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

func TestAPotIsKeptOnlyIfItIsBanked(t *testing.T) {
	for _, test := range []struct {
		name    string
		missed  int // sweeps, at first
		sweeps  int // that are then stopped on the mark
		answers []engine.Action
		want    string
	}{
		{"one sweep missed", 0, 2, nil, "0 of 6000"},
		{"banked at once", 0, 3, []engine.Action{engine.Left}, "500 of 6000"},
		{"risked and banked", 0, 6, []engine.Action{engine.Right, engine.Left}, "1500 of 6000"},
		{"risked and lost", 0, 3, []engine.Action{engine.Right}, "0 of 6000"},
		{"three short swings are taken again", 9, 3, []engine.Action{engine.Left}, "500 of 6000"},
		{"seven use up the spares and the tickets", 21, 3, nil, "0 of 6000"},
		{
			"the top prize banks itself", 0, 15,
			[]engine.Action{engine.Right, engine.Right, engine.Right, engine.Right}, "8000 of 6000",
		},
	} {
		var p *headless.Player
		climbs := 0
		p = headless.Play(Game(), headless.Options{
			Assists: engine.Assists{Captions: true},
			Platform: engine.Platform{Caption: func(spec *engine.CueSpec, _ string) {
				switch spec.Cue {
				case rhythm.Climb:
					if climbs++; climbs%5 == 0 && climbs/5 > test.missed && climbs/5 <= test.missed+test.sweeps {
						p.Hit(engine.Jab)
					}
				case rhythm.Question:
					p.Hit(test.answers[0])
					test.answers = test.answers[1:]
				}
			}},
		})
		p.Wait(200 * engine.Second)
		won := p.Result().Outcome == engine.Won
		if got := p.HUD["banked"].Text; got != test.want || !p.State().Over() || won != (test.sweeps == 15) {
			t.Errorf("%s: banked %s, want %s; %+v", test.name, got, test.want, p.Result())
		}
	}
}
