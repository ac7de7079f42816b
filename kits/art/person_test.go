package art_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// witness plays a game for ten seconds, and returns all that was said, and the
// caption of every sound.
func witness(game engine.Definition) (player *headless.Player, met string) {
	note := func(words string) { met += words + "\n" }
	player = headless.Play(game, headless.Options{
		Assists: engine.Assists{}.PlayByEar(),
		Platform: engine.Platform{
			Play: func(sound engine.Playback) { note(new(text.Door).Say(sound.Spec.Caption)) },
			Say:  note,
		},
	})
	player.Wait(10 * engine.Second)
	return player, met
}

func duelWith(person art.Person) engine.Definition {
	ladder := []duel.Contender{{Person: person, Health: 100, Power: 10}}
	return duel.Define(engine.Definition{}, duel.Rules{Venue: pier, Ladder: ladder})
}

func drillWith(person art.Person) engine.Definition {
	pace := defence.Pace{Warning: 500, Gap: 500, Rest: 500, Burst: 1}
	return defence.Define(engine.Definition{}, defence.Rules{
		Person: person, Power: 10, Rounds: []string{"One."}, Attacks: 20, Punches: []combat.Punch{combat.Jab},
		First: pace, Last: pace, Scene: defence.Scene{Back: pier.DrawBack, Front: pier.DrawFront},
		Twist: func(*defence.Drill) defence.Twist { return defence.Twist{} },
	})
}

func TestAGamesOwnBoxerIsThemselvesInItsOwnVenue(t *testing.T) {
	for kit, test := range map[string]struct {
		game engine.Definition
		want []string
	}{
		"duel":    {duelWith(gale), []string{"Bout 1: Granny Gale.", gale.Line(), "Granny Gale's tune", "Granny Gale's voice"}},
		"defence": {drillWith(gale), []string{"Granny Gale's tune"}},
	} {
		player, met := witness(test.game)
		for _, want := range test.want {
			if !strings.Contains(met, want) {
				t.Errorf("%s: no %q in\n%s", kit, want, met)
			}
		}
		if name := player.HUD["opponent-name"].Text; name != "Granny Gale" {
			t.Errorf("%s: the opponent is %q", kit, name)
		}
		drawn := func(is func(headless.Call) bool) bool { return slices.ContainsFunc(player.Picture.Calls, is) }
		if !drawn(func(call headless.Call) bool { return call.Text == "pier" }) {
			t.Errorf("%s: the pier is not drawn", kit)
		}
		if !drawn(func(call headless.Call) bool { return call.Color == gale.Look().Top }) {
			t.Errorf("%s: her cardigan is not drawn", kit)
		}
	}
}

func TestANameIsEnoughToBox(t *testing.T) {
	nobody := art.NewPerson(art.Profile{Name: "Nobody"})
	for _, game := range []engine.Definition{duelWith(nobody), drillWith(nobody)} {
		if _, met := witness(game); strings.Contains(met, "tune") || !strings.Contains(met, "High punch") {
			t.Errorf("%s: met\n%s", game.Kit, met)
		}
	}
}

func TestRulesThatNameNobodyGetVolt(t *testing.T) {
	if _, met := witness(duelWith(art.Person{})); !strings.Contains(met, "Vince Volt's tune") {
		t.Errorf("met\n%s", met)
	}
}
