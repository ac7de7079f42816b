package rules

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
)

// abuseTime is for each game at each difficulty: ten hours over thirty games.
const abuseTime = 5 * 60 * engine.Second

// A headless Player panics on any fault, and its picture on any number that
// is not finite.
func TestEveryGameSurvivesAbuse(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			for i, level := range engine.Levels() {
				abuse(t, game, level, engine.NewRand(uint64(i)))
			}
		})
	}
}

func abuse(t *testing.T, game engine.Definition, level engine.Level, rand *engine.Rand) {
	const frame, longestWait = 50, 2000 // ms, and frames outside play
	player := headless.New(game, headless.Options{Level: level, Seed: uint64(rand.Below(1000))})
	waited := 0
	for played := engine.Millis(0); played < abuseTime; {
		meddle(player, game, rand)
		player.Now += frame
		player.Frame(player.Now)
		if waited++; player.State() == engine.Playing {
			played, waited = played+frame, 0
		}
		if waited > longestWait {
			t.Fatalf("%v: stuck in %v", level, player.State())
		}
		if saves := player.Picture.Count("Save"); saves != player.Picture.Count("Restore") {
			t.Fatalf("%v: a frame left a Save open", level)
		}
	}
}

func meddle(player *headless.Player, game engine.Definition, rand *engine.Rand) {
	const anHour = 3600 * 1000
	action := game.Controls[rand.Below(len(game.Controls))].Action
	switch roll := rand.Below(2000); {
	case roll < 300:
		player.Press(action, player.Now)
	case roll < 900:
		player.Release(action, player.Now)
	case roll < 980:
		player.Tap(rand.Float(-50, 1000), rand.Float(-50, 600), player.Now)
	case roll < 1000:
		wild := []float64{player.Now, player.Now - 500, math.NaN(), math.Inf(1), player.Now + anHour}
		player.Frame(wild[rand.Below(len(wild))])
	case roll < 1002:
		player.Pause()
	case roll < 1005:
		player.SetInspecting(rand.Chance(10))
		player.SetAssists(engine.Assists{
			GuideCues: rand.Chance(50), TapToStep: rand.Chance(50), StickyGuard: rand.Chance(50),
			Waiting: rand.Chance(20), Captions: rand.Chance(50), HighContrast: rand.Chance(30),
			NoShake: rand.Chance(30), AudioDelay: rand.Span(0, 500),
		})
	case roll < 1100:
		player.Resume()
	case roll < 1130 && player.State() != engine.Playing:
		player.Start()
	case roll < 1140:
		player.Quit()
	}
}

// Left alone, a run must come to an end, unless it is waiting for the player
// by design.
func TestAnAbandonedRunEnds(t *testing.T) {
	patient := map[string]bool{"first-lesson": true, "corner-coach": true}
	for _, game := range games.All() {
		player := headless.Play(game, headless.Options{})
		for player.Now < 15*60*1000 && !player.State().Over() && !patient[game.Name] {
			player.Now += 50
			player.Frame(player.Now)
		}
		if !patient[game.Name] && player.State() != engine.GameOver {
			t.Errorf("%s is in %v after being left alone", game.Name, player.State())
		}
	}
}
