package art

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

var venues = []Venue{NeonClub, Arena, Gym, Rooftop, Fairground, Street}

func (v Venue) drawAll(c *engine.Canvas) {
	v.DrawBack(c)
	v.DrawRing(c)
	v.DrawFront(c)
}

func TestEveryVenueDrawsWithinBudget(t *testing.T) {
	const budget = 60
	for _, venue := range venues {
		s, name := newStage(engine.Assists{}), venue.place().Name
		calls := s.record(venue.drawAll)
		t.Logf("the %s takes %d calls", name, cost(calls))
		if cost(calls) > budget || unrestored(calls) != 0 {
			t.Errorf("%s: want at most %d calls, and %d Saves are open", name, budget, unrestored(calls))
		}
		if allocations := testing.AllocsPerRun(3, s.Step); allocations != 0 {
			t.Errorf("%s: %v allocations in a frame", name, allocations)
		}
	}
}

func TestSceneryMovesUnlessThePlayerObjects(t *testing.T) {
	for _, venue := range venues {
		for _, assists := range []engine.Assists{{}, {NoShake: true}, {HighContrast: true}} {
			s := newStage(assists)
			first := slices.Clone(s.record(venue.drawAll))
			s.Wait(300)
			moved := !slices.Equal(first, s.record(venue.drawAll))
			if moved != (assists == engine.Assists{}) {
				t.Errorf("%s with %+v: moved is %v", venue.place().Name, assists, moved)
			}
		}
	}
}

func TestABannerShowsOnlyDuringItsLife(t *testing.T) {
	s := newStage(engine.Assists{})
	for age, want := range map[engine.Millis]int{-2: 0, 0: 1, 500: 1, 998: 1, 1000: 0} {
		calls := s.record(func(c *engine.Canvas) { Banner(c, "K.O.", "Out cold", age, 1000) })
		titles, subtitles := len(origins(calls, "K.O.")), len(origins(calls, "Out cold"))
		if titles != want || subtitles != want || unrestored(calls) != 0 {
			t.Errorf("at age %d: %d titles, %d subtitles, %d Saves open", age, titles, subtitles, unrestored(calls))
		}
	}
}
