package site

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
)

// autoplay is one run of a game under random presses, to find a picture in.
type autoplay struct {
	player  *headless.Player
	surface *swappable
	masher  *mash.Masher
	drawing bool // which is most of the work, so it waits until a picture is wanted
	// reaction, unless zero, puts off each press until this many
	// milliseconds after each threat, as some games demand.
	reaction float64

	frame       int
	interest    int // how good a picture the latest frame leads to
	spectacle   int // its sparks and shake
	spoiltUntil int // the frame by which the latest mistake has faded

	held              engine.Action
	releaseAt, nextAt float64
}

// swappable is a Surface that can be changed in mid-run.
type swappable struct{ engine.Surface }

// unseen is a game that draws only while its run is to be seen.
type unseen struct {
	engine.Game
	run *autoplay
}

func (u unseen) Draw(c *engine.Canvas) {
	if u.run.drawing {
		u.Game.Draw(c)
	}
}

func newAutoplay(def engine.Definition, number uint64, language text.Language) *autoplay {
	seed := number + 1
	a := &autoplay{surface: &swappable{&headless.Recorder{}}, masher: mash.New(def, seed)}
	if number%2 == 1 {
		a.reaction = float64(engine.NewRand(seed).Span(quickestReaction, slowestReaction))
		a.nextAt = math.Inf(1)
	}
	newGame := def.New
	def.New = func(run *engine.Run) engine.Game { return unseen{newGame(run), a} }
	a.player = headless.New(def, headless.Options{
		Seed:     seed,
		Level:    engine.Easy,
		Assists:  engine.Assists{NoShake: true, NoFlash: true},
		Platform: engine.Platform{Surface: a.surface, Play: a.hear, Language: language},
	})
	keys, words := keymap.DefaultKeys(), text.NewDoor(language, nil)
	a.player.SetKeyLabels(func(action engine.Action) string { return words.Say(keys.Inputs(action)[0].Label("")) })
	a.player.Hit(engine.Start)
	for a.player.Step(); a.player.State() == engine.Countdown; {
		a.player.Step()
	}
	return a
}

func (a *autoplay) hear(playback engine.Playback) {
	spec := playback.Spec
	a.spectacle += spec.Sparks + int(spec.Trauma)
	switch {
	case spec.Role == engine.Threat:
		a.interest = threatInterest
	case spec.Color == cue.Danger || spec.Color == cue.Warning:
		a.spoiltUntil = a.frame + framesToFade
	}
	if a.reaction > 0 && spec.Role == engine.Threat {
		a.nextAt = max(a.releaseAt, min(a.nextAt, a.player.Now+a.reaction))
	}
}

func (a *autoplay) step() {
	a.press()
	before := a.player.Result()
	a.interest, a.spectacle = 0, 0
	a.player.Step()
	a.frame++

	after := a.player.Result()
	if after.Score > before.Score {
		a.interest = scoringInterest + a.spectacle
	}
	if after.Attempts-after.Successes > before.Attempts-before.Successes {
		a.spoiltUntil = a.frame + framesToFade
	}
}

func (a *autoplay) press() {
	now := a.player.Now
	if a.held != engine.NoAction && now >= a.releaseAt {
		a.player.Release(a.held, now)
		a.held = engine.NoAction
	}
	if now < a.nextAt {
		return
	}
	move := a.masher.Next()
	a.player.Press(move.Action, now)
	a.held = move.Action
	a.releaseAt = now + float64(move.Hold)
	a.nextAt = a.releaseAt + float64(move.Rest)
	if a.reaction > 0 {
		a.nextAt = math.Inf(1)
	}
}
