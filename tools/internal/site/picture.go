package site

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

const (
	pictureSeed = 1

	// The picture is taken between these frames: late enough for an opening
	// banner to have gone, and within twenty seconds.
	earliestFrame = 150
	latestFrame   = 1250

	// framesToBloom lets sparks spread and a pose take shape after its cue.
	framesToBloom = 5

	// A moment when the player scores beats any in which they do not.
	scoringInterest = 1000
)

// gamePicture returns the most telling frame of a short run, as SVG. The run
// is played twice: once to find that frame, and once to stop on it.
func gamePicture(def engine.Definition) (svg []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s panicked while being played for its picture: %v", def.Name, cause)
		}
	}()
	chosen := tellingFrame(def)
	take := newTake(def)
	for take.frame < chosen-1 {
		take.step()
	}
	surface := picture.NewSurface(def.StageSize())
	take.camera.Surface = surface
	take.step()
	return surface.SVG(), nil
}

// tellingFrame returns the frame that follows a run's most striking cue. In
// a run with none it is the earliest allowed, or the last if that is sooner.
func tellingFrame(def engine.Definition) int {
	take := newTake(def)
	chosen, best := earliestFrame, 0
	for take.frame < latestFrame {
		score := take.player.Result().Score
		take.step()
		if take.player.State() != engine.Playing {
			break
		}
		if take.player.Result().Score > score {
			take.interest += scoringInterest
		}
		if take.frame >= earliestFrame && take.interest > best {
			chosen, best = take.frame+framesToBloom, take.interest
		}
	}
	return min(chosen, take.frame)
}

// take is one run of a game under a masher's hands.
type take struct {
	player   *headless.Player
	camera   *camera
	masher   *mash.Masher
	frame    int
	interest int // how striking the latest frame's cues were

	held              engine.Action
	releaseAt, nextAt float64
}

// camera is a Surface whose film can be changed in mid-run.
type camera struct{ engine.Surface }

func newTake(def engine.Definition) *take {
	t := &take{camera: &camera{&headless.Recorder{}}, masher: mash.New(def, pictureSeed)}
	t.player = headless.Play(def, headless.Options{
		Seed:     pictureSeed,
		Level:    engine.Easy,
		Assists:  engine.Assists{NoShake: true, NoFlash: true},
		Platform: engine.Platform{Surface: t.camera, Play: t.hear},
	})
	return t
}

func (t *take) hear(playback engine.Playback) {
	t.interest += playback.Spec.Sparks + int(playback.Spec.Trauma)
	if playback.Spec.Role == engine.Threat {
		t.interest++
	}
}

func (t *take) step() {
	now := t.player.Now
	if t.held != engine.NoAction && now >= t.releaseAt {
		t.player.Release(t.held, now)
		t.held = engine.NoAction
	}
	if now >= t.nextAt {
		move := t.masher.Next()
		t.player.Press(move.Action, now)
		t.held = move.Action
		t.releaseAt = now + float64(move.Hold)
		t.nextAt = t.releaseAt + float64(move.Rest)
	}
	t.interest = 0
	t.player.Step()
	t.frame++
}
