package rules

import (
	"fmt"
	"math"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
)

const (
	minute    = 60 * engine.Second
	longFrame = 50 // milliseconds
	// Random input has this many frames to get game time moving again, and then
	// this much game time to bring a run to a result.
	longestStandstill = 4000
	longestRun        = 30 * minute
)

// everyVariant is every game, and every game's bout for two.
func everyVariant() []engine.Definition {
	var variants []engine.Definition
	for _, game := range games.All() {
		variants = append(variants, game)
		if game.Versus != nil {
			forTwo := *game.Versus
			forTwo.Name += " for two"
			variants = append(variants, forTwo)
		}
	}
	return variants
}

// abuseEverything abuses each variant at each difficulty for a span of game
// time, and returns the game time that the rules counted under abuse.
func abuseEverything(t *testing.T, span engine.Millis, seed uint64) (total engine.Millis) {
	for _, game := range everyVariant() {
		for _, level := range engine.Levels() {
			seed++
			played, err := abuse(game, level, span, seed)
			if err != nil {
				t.Errorf("%s on %v, seed %d: %v", game.Name, level, seed, err)
			}
			total += played
		}
	}
	t.Logf("%d variants, %.2f hours of game time", len(everyVariant()), float64(total)/float64(60*minute))
	return total
}

func TestEveryGameSurvivesAbuse(t *testing.T) { abuseEverything(t, 20*engine.Second, 0) }

// abuser plays one game as badly as a player, a host and a browser can.
type abuser struct {
	*headless.Player
	controls []engine.Control
	rand     *engine.Rand
	run      *engine.Run
	earlier  engine.Millis // the game time of the runs before this one
}

// abuse meddles for a span of game time, then plays on without meddling to a
// result. The Player passes on every panic that the Session recovers, and its
// picture panics at any number that is not finite.
func abuse(game engine.Definition, level engine.Level, span engine.Millis, seed uint64) (played engine.Millis, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	a := &abuser{controls: game.Controls, rand: engine.NewRand(seed)}
	newGame := game.New
	game.New = func(run *engine.Run) engine.Game {
		a.earlier, a.run = a.played(), run
		return newGame(run)
	}
	a.Player = headless.New(game, headless.Options{Level: level, Seed: seed})
	a.until(func() bool { return a.played() >= span }, a.meddle)
	played = a.played()

	a.SetAssists(engine.Assists{})
	a.Inspector.Switch(false)
	a.SetHostPause(false)
	a.Resume()
	a.until(func() bool { return a.State().Over() }, func() {
		if a.State() == engine.Ready {
			a.Start()
		}
		if a.played() > played+longestRun {
			panic("stuck in a run that does not end")
		}
	})
	return played, nil
}

// played is by the rules' own clock, which stops for pauses, countdowns and waiting.
func (a *abuser) played() engine.Millis {
	if a.run == nil {
		return 0
	}
	return a.earlier + a.run.Now()
}

// until runs frames of random input, calling each before every one.
func (a *abuser) until(done func() bool, each func()) {
	for standstill := 0; !done(); standstill++ {
		before := a.played()
		a.mash()
		each()
		a.Now += longFrame
		a.Frame(a.Now)
		if a.played() > before {
			standstill = 0
		} else if standstill > longestStandstill {
			panic("stuck in " + a.State().String())
		}
	}
}

func (a *abuser) mash() {
	action := a.controls[a.rand.Below(len(a.controls))].Action
	switch roll := a.rand.Below(100); {
	case roll < 15:
		a.Press(action, a.Now)
	case roll < 45:
		a.Release(action, a.Now)
	case roll < 49:
		a.Tap(a.rand.Float(-50, 1000), a.rand.Float(-50, 600), a.Now)
	}
}

func (a *abuser) meddle() {
	const anHour = float64(60 * minute)
	rand := a.rand
	oneOf := func(values ...float64) float64 { return values[rand.Below(len(values))] }
	wildTime := func() float64 { return a.Now + oneOf(0, -500, -anHour, anHour, math.NaN(), math.Inf(1), math.Inf(-1)) }
	switch roll := rand.Below(2000); {
	case roll < 40:
		a.Frame(wildTime())
	case roll < 44:
		a.Now += oneOf(anHour, -anHour)
	case roll < 60: // start, pause and the status keys are among these
		action := engine.Actions()[rand.Below(len(engine.Actions()))]
		a.Press(action, wildTime())
		a.Release(action, wildTime())
	case roll < 63:
		a.Pause()
	case roll < 65:
		a.SetHostPause(true)
	case roll < 68:
		a.Stage.Resize(oneOf(0, 1, 360, 960, 1e5), oneOf(0, 1, 540, 1e5), oneOf(0.25, 1, 3))
	case roll < 74:
		a.SetAssists(randomAssists(rand))
	case roll < 77:
		a.Inspector.Switch(rand.Chance(20))
	case roll < 80:
		a.Inspector.Advance(engine.Millis(rand.Between(-2000, 100)))
	case roll < 100:
		a.Inspector.Freeze(false)
	case roll < 180:
		a.SetHostPause(false)
	case roll < 280:
		a.Resume()
	case roll < 320:
		a.Start() // a restart, when paused
	case roll < 330:
		a.Quit()
	}
}

func randomAssists(rand *engine.Rand) engine.Assists {
	assists := engine.Assists{
		GuideCues: rand.Chance(50), TapToStep: rand.Chance(50), StickyGuard: rand.Chance(50),
		Waiting: rand.Chance(20), Captions: rand.Chance(50), HighContrast: rand.Chance(30),
		NoShake: rand.Chance(30), NoFlash: rand.Chance(30), AudioDelay: rand.Span(0, 700),
	}
	if rand.Chance(20) {
		assists.Speed = engine.Percent(rand.Between(25, 100))
	}
	return assists
}

// flawed is a game that never ends, and may have one more flaw.
type flawed struct {
	update func()
	radius float64
}

func (g flawed) Update(*engine.Input)  { g.update() }
func (g flawed) Report(*engine.HUD)    {}
func (g flawed) Draw(c *engine.Canvas) { c.Circle(0, 0, g.radius, engine.White) }

func TestAbuseFindsEachKindOfFlaw(t *testing.T) {
	for want, game := range map[string]flawed{
		"planted fault":     {update: func() { panic("planted fault") }},
		"Arc was given":     {update: func() {}, radius: math.NaN()},
		"that does not end": {update: func() {}},
	} {
		def := engine.Definition{Controls: []engine.Control{{Action: engine.Jab}}, New: func(*engine.Run) engine.Game { return game }}
		if _, err := abuse(def, engine.Medium, engine.Second, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Left alone, a run must come to an end, unless it is waiting for the player
// by design.
func TestAnAbandonedRunEnds(t *testing.T) {
	patient := map[string]bool{"first-lesson": true, "corner-coach": true}
	for _, game := range games.All() {
		player := headless.Play(game, headless.Options{})
		for player.Now < 15*60*1000 && !player.State().Over() && !patient[game.Name] {
			player.Now += longFrame
			player.Frame(player.Now)
		}
		if !patient[game.Name] && player.State() != engine.GameOver {
			t.Errorf("%s is in %v after being left alone", game.Name, player.State())
		}
	}
}
