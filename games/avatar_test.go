package games

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// viewing is a game's first seconds: all that was heard, and some of the frames.
type viewing struct {
	*headless.Player
	heard  []string
	frames [][]headless.Call
}

func playAs(game engine.Definition, avatar engine.Avatar) viewing {
	var v viewing
	v.Player = headless.Play(game, headless.Options{Seed: 3, Platform: engine.Platform{
		Log: func(_ *engine.CueSpec, text string) { v.heard = append(v.heard, text) },
		Say: func(text string) { v.heard = append(v.heard, text) },
	}})
	v.Stage.SetAvatar(avatar)
	for turn := range 24 {
		v.Hit(game.Controls[turn%len(game.Controls)].Action)
		v.Wait(400)
		v.frames = append(v.frames, slices.Clone(v.Picture.Calls))
	}
	return v
}

func TestTheOwnBoxerChangesEveryGamesPictureAndNoRule(t *testing.T) {
	own := engine.Avatar{Name: "{jab} <b>🥊"}
	for _, trait := range engine.Traits() {
		own = own.With(trait, art.Choices(trait)[2].Name)
	}
	usualSkin := art.Choices(engine.TraitSkin)[0].Color
	usualTrunks := art.Choices(engine.TraitTrunks)[0].Color

	for _, game := range All() {
		before, after := playAs(game, engine.Avatar{}), playAs(game, own)
		for i, frame := range after.frames {
			leftOver := slices.ContainsFunc(frame, func(call headless.Call) bool {
				return call.Color == usualSkin || call.Color == usualTrunks
			})
			if leftOver || slices.Equal(frame, before.frames[i]) {
				t.Errorf("%s: frame %d still shows the usual boxer", game.Name, i)
				break
			}
		}
		named := slices.ContainsFunc(slices.Concat(after.frames...), func(call headless.Call) bool {
			return call.Text == own.Name
		})
		if game.Kit == "duel" && !named {
			t.Errorf("%s never letters the name as it was typed", game.Name)
		}
		if !reflect.DeepEqual(before.Result(), after.Result()) || !maps.Equal(before.HUD, after.HUD) ||
			!slices.Equal(before.heard, after.heard) {
			t.Errorf("%s plays differently with another boxer", game.Name)
		}
	}
}
