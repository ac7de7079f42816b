package bench

import (
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
)

const rulesPlay = 30 * engine.Second

// profiled marks the stack, so that what Update allocates can be told apart.
type profiled struct{ engine.Game }

//go:noinline
func (p profiled) Update(in *engine.Input) { p.Game.Update(in) }

func (profiled) Draw(*engine.Canvas) {}

// ruleAllocations counts, by function, what Update allocates in random play.
func ruleAllocations(game engine.Definition) map[string]int {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	newGame := game.New
	game.New = func(run *engine.Run) engine.Game { return profiled{newGame(run)} }

	before := allocationsUnderUpdate()
	player, masher := headless.Play(game, headless.Options{Seed: seed}), mash.New(game, seed)
	for end := player.Now + float64(rulesPlay); player.Now < end && player.State() == engine.Playing; {
		move := masher.Next()
		player.Press(move.Action, player.Now)
		player.Wait(move.Hold)
		player.Release(move.Action, player.Now)
		player.Wait(move.Rest)
	}
	made := allocationsUnderUpdate()
	for function, count := range before {
		made[function] -= count
	}
	maps.DeleteFunc(made, func(_ string, count int) bool { return count == 0 })
	return made
}

func allocationsUnderUpdate() map[string]int {
	const ours, marker = "/boxingarcade/", "bench.profiled.Update"
	runtime.GC() // which brings the profile up to date
	room, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, room+100)
	filled, _ := runtime.MemProfile(records, true)

	counts := map[string]int{}
	for _, record := range records[:filled] {
		innermost := ""
		for frames, more := runtime.CallersFrames(record.Stack()), true; more; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if _, name, found := strings.Cut(frame.Function, ours); found && innermost == "" {
				innermost = name
			}
			if strings.HasSuffix(frame.Function, marker) {
				counts[innermost] += int(record.AllocObjects)
			}
		}
	}
	return counts
}

// pressDelays returns, for each press that changes the picture, how many
// frames that takes. Each is made at rest, in a run of its own.
func pressDelays(game engine.Definition) (delays []int) {
	const watchedFrames = 6
	film := func(moment engine.Millis, action engine.Action) (frames [watchedFrames][]headless.Call) {
		player := headless.Play(game, headless.Options{Seed: seed})
		player.Wait(moment)
		player.Press(action, player.Now+headless.FrameTime/2)
		for i := range frames {
			player.Step()
			frames[i] = slices.Clone(player.Picture.Calls)
		}
		return frames
	}
	for _, moment := range []engine.Millis{3000, 4500, 6000} {
		untouched := film(moment, engine.NoAction)
		for _, control := range game.Controls {
			for i, frame := range film(moment, control.Action) {
				if !slices.Equal(frame, untouched[i]) {
					delays = append(delays, i+1)
					break
				}
			}
		}
	}
	return delays
}

func reportRules(t chrome.Reporter, lab *lab, out io.Writer) {
	printHeadings(out, "game", "presses that showed",
		"in the next frame", "allocations by the rules in 30 s", "made by")
	for _, game := range lab.games {
		delays := pressDelays(game)
		prompt := slices.DeleteFunc(slices.Clone(delays), func(frames int) bool { return frames > 1 })
		made, total := ruleAllocations(game), 0
		for _, count := range made {
			total += count
		}
		fmt.Fprintf(out, "| %s | %d | %d | %d | %s |\n",
			game.Name, len(delays), len(prompt), total, strings.Join(slices.Sorted(maps.Keys(made)), ", "))
	}
}
