package site

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/store"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
)

// take is one run of a game under a masher's hands.
type take struct {
	player *headless.Player
	camera *camera
	masher *mash.Masher
	// reaction, unless zero, has the hands keep still until this many
	// milliseconds after each threat, as some games demand.
	reaction float64

	frame       int
	interest    int // how good a picture the latest frame leads to
	spectacle   int // its sparks and shake
	spoiltUntil int // the frame by which the latest mistake has faded

	held              engine.Action
	releaseAt, nextAt float64
}

// camera is a Surface whose film can be changed in mid-run.
type camera struct{ engine.Surface }

func newTake(def engine.Definition, number uint64) *take {
	seed := number + 1
	t := &take{camera: &camera{&headless.Recorder{}}, masher: mash.New(def, seed)}
	if number%2 == 1 {
		t.reaction = float64(engine.NewRand(seed).Span(quickestReaction, slowestReaction))
		t.nextAt = math.Inf(1)
	}
	t.player = headless.New(def, headless.Options{
		Seed:     seed,
		Level:    engine.Easy,
		Assists:  engine.Assists{NoShake: true, NoFlash: true},
		Platform: engine.Platform{Surface: t.camera, Play: t.hear},
	})
	keys := store.DefaultKeys()
	t.player.SetKeyLabels(func(action engine.Action) string { return keys.Inputs(action)[0].Label("") })
	t.player.Hit(engine.Start)
	for t.player.Step(); t.player.State() == engine.Countdown; {
		t.player.Step()
	}
	return t
}

func (t *take) hear(playback engine.Playback) {
	spec := playback.Spec
	t.spectacle += spec.Sparks + int(spec.Trauma)
	switch {
	case spec.Role == engine.Threat:
		t.interest = threatInterest
	case spec.Color == cue.Danger || spec.Color == cue.Warning:
		t.spoiltUntil = t.frame + framesToFade
	}
	if t.reaction > 0 && spec.Role == engine.Threat {
		t.nextAt = max(t.releaseAt, min(t.nextAt, t.player.Now+t.reaction))
	}
}

func (t *take) step() {
	t.moveHands()
	before := t.player.Result()
	t.interest, t.spectacle = 0, 0
	t.player.Step()
	t.frame++

	after := t.player.Result()
	if after.Score > before.Score {
		t.interest = scoringInterest + t.spectacle
	}
	if after.Attempts-after.Successes > before.Attempts-before.Successes {
		t.spoiltUntil = t.frame + framesToFade
	}
}

func (t *take) moveHands() {
	now := t.player.Now
	if t.held != engine.NoAction && now >= t.releaseAt {
		t.player.Release(t.held, now)
		t.held = engine.NoAction
	}
	if now < t.nextAt {
		return
	}
	move := t.masher.Next()
	t.player.Press(move.Action, now)
	t.held = move.Action
	t.releaseAt = now + float64(move.Hold)
	t.nextAt = t.releaseAt + float64(move.Rest)
	if t.reaction > 0 {
		t.nextAt = math.Inf(1)
	}
}
