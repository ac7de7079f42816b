package site

import (
	"errors"
	"fmt"
	"sync"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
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

// forEachGame does a job for some games side by side, and returns what it made by their names.
func forEachGame[T any](games []engine.Definition, job func(engine.Definition) T) (map[string]T, error) {
	made, errs := make([]T, len(games)), make([]error, len(games))
	var players sync.WaitGroup
	for i, def := range games {
		players.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					errs[i] = fmt.Errorf("%s panicked while being played for its picture: %v", def.Name, cause)
				}
			}()
			made[i] = job(def)
		})
	}
	players.Wait()
	byName := map[string]T{}
	for i, def := range games {
		byName[def.Name] = made[i]
	}
	return byName, errors.Join(errs...)
}

// pictures returns each game's picture as SVG, lettered in a language.
func (b *builder) pictures(language text.Language) (map[string][]byte, error) {
	return forEachGame(b.Games, func(def engine.Definition) []byte {
		surface := picture.NewSurface(def.StageSize())
		b.moments[def.Name].draw(def, language, surface)
		return surface.SVG()
	})
}

// wordless is the language of the small pictures, which every language shares.
func wordless(string, int) string { return "" }

// draw plays the moment's run again, and stops on it.
func (m moment) draw(def engine.Definition, language text.Language, surface engine.Surface) {
	run := newAutoplay(def, m.run, language)
	for run.frame < m.frame-1 {
		run.step()
	}
	run.surface.Surface, run.drawing = surface, true
	run.step()
}

// flatteringMoment returns the best of a few runs' best moments.
func flatteringMoment(def engine.Definition) moment {
	best := bestMoment(def, 0)
	for number := uint64(1); number < mostRuns; number++ {
		if number >= fewestRuns && best.interest >= scoringInterest {
			break
		}
		if other := bestMoment(def, number); other.interest > best.interest {
			best = other
		}
	}
	return best
}

// bestMoment returns the frame that follows a run's most striking cue, with
// no mistake in sight. In a run with none it is the earliest allowed, or the
// last if that is sooner.
func bestMoment(def engine.Definition, number uint64) moment {
	run := newAutoplay(def, number, nil)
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
