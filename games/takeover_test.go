package games

import (
	"maps"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

type undrawn struct{ engine.Game }

func (undrawn) Draw(*engine.Canvas) {}

// In each duel that can be lost, a player punches blindly until it is.
func TestTakingOverPutsEveryDuelBackAsItStood(t *testing.T) {
	offers := 0
	for _, game := range All() {
		if game.Kit != "duel" || game.Name == "first-lesson" {
			continue
		}
		newGame := game.New
		game.New = func(run *engine.Run) engine.Game { return undrawn{newGame(run)} }
		p := headless.New(game, headless.Options{Seed: 3, Level: engine.Expert})
		p.Start()
		stood := map[engine.Millis]map[string]engine.Reading{}
		for frame := 0; !p.State().Over(); frame++ {
			if frame%800 == 0 {
				p.Hit(engine.Uppercut)
				p.Hit(engine.Right) // which also answers an offer
			}
			p.Now += float64(engine.Tick)
			p.Frame(p.Now)
			stood[p.Recording().Length] = maps.Clone(p.HUD)
		}
		p.Wait(engine.Second)
		result := p.Result()
		if !strings.HasPrefix(result.TakeOver, "Take over from") {
			t.Errorf("%s: %q has the offer %q", game.Name, result.Summary, result.TakeOver)
			continue
		}
		offers++
		p.TakeOver()
		p.Step()
		if from := p.Recording().Length; p.State() != engine.Countdown || !maps.Equal(p.HUD, stood[from]) {
			t.Errorf("%s, %v at %v:\n got %v\nwant %v", game.Name, p.State(), from, p.HUD, stood[from])
		}
	}
	if offers != 7 {
		t.Errorf("%d duels made the offer", offers)
	}
}
