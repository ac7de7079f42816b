// Package golden keeps runs of every game, as the presses that made them, and
// plays them again. A change that is meant to alter no behaviour must leave
// every run's result, events and pictures as they are.
package golden

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io"
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

const (
	framesPerPicture = 97
	// A run is followed for this long after its last press, to see its replay.
	aftermath = 14 * engine.Second
)

//go:embed testdata/runs.json.gz
var packedRuns []byte

// Run is one game, played one way.
type Run struct {
	Game, Player string
	Versus       bool
	Seed         uint64
	Level        engine.Level
	Assists      engine.Assists
	Strokes      []bots.Stroke
}

// Name tells a run from the others.
func (r Run) Name() string { return r.Game + "/" + r.Player }

// Runs returns them all.
func Runs() ([]Run, error) {
	unpacked, err := gzip.NewReader(bytes.NewReader(packedRuns))
	if err != nil {
		return nil, err
	}
	var runs []Run
	return runs, json.NewDecoder(unpacked).Decode(&runs)
}

// Definition returns the game that the run is of.
func (r Run) Definition() engine.Definition {
	for _, game := range games.All() {
		if game.Name == r.Game && r.Versus {
			return *game.Versus
		} else if game.Name == r.Game {
			return game
		}
	}
	panic("there is no game " + r.Game)
}

// Digest plays the run, and returns a line with its result, a hash of all that
// it gave the platform, and a hash of its pictures. Both are also written to trace.
func (r Run) Digest(trace io.Writer) string {
	events, pictures := fnv.New64a(), fnv.New64a()
	toEvents, toPictures := io.MultiWriter(events, trace), io.MultiWriter(pictures, trace)
	var now float64
	note := func(what ...any) { fmt.Fprintln(toEvents, now, what) }
	result := r.Play(engine.Platform{
		Play: func(p engine.Playback) {
			note(p.Spec.Cue, p.Pan, p.Pitch, math.Round(p.Delay*1000), p.Spec.Sound)
		},
		Log:          func(_ *engine.CueSpec, caption string) { note(caption) },
		WriteCaption: func(line int, shown engine.Caption) { note(line, shown.Text, shown.Repeats) },
		Say:          func(words string) { note(words) },
		WriteHUD:     func(name string, reading engine.Reading) { note(name, reading.Text, reading.Fill) },
		Crowd:        func(level engine.Percent) { note(level) },
	}, func(player *headless.Player, pictured bool) {
		if now = player.Now; !pictured {
			return
		}
		for _, call := range player.Picture.Calls {
			for i, arg := range call.Args {
				call.Args[i] = math.Round(arg*16) + 0 // processors differ in the last bits
			}
			fmt.Fprintln(toPictures, call)
		}
	}).Result()
	return fmt.Sprintf(
		"%s events %x pictures %x outcome %d score %d combo %d round %d accuracy %d/%d reaction %d %v %q %q %q",
		r.Name(), events.Sum64(), pictures.Sum64(), result.Outcome,
		result.Score, result.LongestCombo, result.FurthestRound,
		result.Successes, result.Attempts, result.FastestReaction,
		result.Aids, result.Summary, result.Review.Figures, result.Review.Tip)
}

// Play sends the run's presses to a new session, and calls after with each
// frame. Only some frames are pictured.
func (r Run) Play(platform engine.Platform, after func(player *headless.Player, pictured bool)) *headless.Player {
	game, drawing := r.Definition(), true
	newGame := game.New
	game.New = func(run *engine.Run) engine.Game { return sampled{newGame(run), &drawing} }
	player := headless.New(game, headless.Options{Seed: r.Seed, Level: r.Level, Assists: r.Assists, Platform: platform})
	after(player, true)
	player.Hit(engine.Start)
	strokes, end := r.Strokes, float64(r.Strokes[len(r.Strokes)-1].At+aftermath)
	for frame := 1; player.Now < end; frame++ {
		for ; len(strokes) > 0 && float64(strokes[0].Sent) <= player.Now; strokes = strokes[1:] {
			strokes[0].Send(player)
		}
		// A tap may land on a button, which only a picture has.
		tapFollows := len(strokes) > 0 && strokes[0].X > 0 && float64(strokes[0].Sent) <= player.Now+headless.FrameTime
		drawing = frame%framesPerPicture == 0 || tapFollows
		player.Step()
		after(player, frame%framesPerPicture == 0)
	}
	return player
}

// sampled spares the cost of the pictures that are not looked at.
type sampled struct {
	engine.Game
	drawing *bool
}

func (s sampled) Draw(c *engine.Canvas) {
	if *s.drawing {
		s.Game.Draw(c)
	}
}
