package site

import (
	"errors"
	"fmt"
	"sync"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

const (
	// A game gets a few runs, and more until one shows the player scoring.
	fewestRuns = 4
	mostRuns   = 24

	// The picture is taken between these frames: late enough for an opening
	// banner to have gone, and within twenty seconds.
	earliestFrame = 150
	latestFrame   = 1250

	// framesToBloom lets sparks spread and a pose run shape after its cue.
	framesToBloom = 5
	// framesToFade is how long a mistake leaves its marks on the stage.
	framesToFade = 55

	// The player scoring makes the best picture, and a threat the next best.
	scoringInterest = 1000
	threatInterest  = 1

	// Every other run waits for threats, and answers each within these times.
	quickestReaction engine.Millis = 150
	slowestReaction  engine.Millis = 1300
)

// moment is one frame of one run.
type moment struct {
	run             uint64
	frame, interest int
}

// gamePictures returns each game's picture by the game's name. The games are
// played side by side.
func gamePictures(games []engine.Definition) (map[string][]byte, error) {
	svgs, errs := make([][]byte, len(games)), make([]error, len(games))
	var players sync.WaitGroup
	for i, def := range games {
		players.Go(func() { svgs[i], errs[i] = gamePicture(def) })
	}
	players.Wait()
	pictures := map[string][]byte{}
	for i, def := range games {
		pictures[def.Name] = svgs[i]
	}
	return pictures, errors.Join(errs...)
}

// gamePicture returns a flattering frame of a game, as SVG. The run that has
// it is played twice: once to find that frame, and once to stop on it.
func gamePicture(def engine.Definition) (svg []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s panicked while being played for its picture: %v", def.Name, cause)
		}
	}()
	best := bestMoment(def, 0)
	for number := uint64(1); number < mostRuns; number++ {
		if number >= fewestRuns && best.interest >= scoringInterest {
			break
		}
		if other := bestMoment(def, number); other.interest > best.interest {
			best = other
		}
	}
	run := newAutoplay(def, best.run)
	for run.frame < best.frame-1 {
		run.step()
	}
	surface := picture.NewSurface(def.StageSize())
	run.surface.Surface = surface
	run.step()
	return surface.SVG(), nil
}

// bestMoment returns the frame that follows a run's most striking cue, with
// no mistake in sight. In a run with none it is the earliest allowed, or the
// last if that is sooner.
func bestMoment(def engine.Definition, number uint64) moment {
	run := newAutoplay(def, number)
	best := moment{run: number, frame: earliestFrame}
	var interests []int // of each frame so far
	for run.frame < latestFrame {
		run.step()
		if run.player.State() != engine.Playing {
			break
		}
		interests = append(interests, run.interest)
		if run.frame < earliestFrame || run.frame < run.spoiltUntil {
			continue
		}
		if interest := interests[len(interests)-1-framesToBloom]; interest > best.interest {
			best.frame, best.interest = run.frame, interest
		}
	}
	best.frame = min(best.frame, run.frame)
	return best
}
