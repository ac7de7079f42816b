package games

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// Headless play panics at a cue or a HUD field that is not declared.
func TestEveryDuelButTheLessonHasSparringThatKeepsNothing(t *testing.T) {
	for _, game := range All() {
		if want := game.Kit == "duel" && game.Name != "first-lesson"; want != (game.Practice != nil) {
			t.Errorf("%s: whether it has sparring is not %v", game.Name, want)
		}
		if game.Practice == nil {
			continue
		}
		practice := game.Practice()
		p := headless.Play(practice, headless.Options{Level: engine.Expert})
		p.Wait(10 * engine.Second)
		if practice.Records != 0 || practice.Medals != (engine.Medals{}) || p.State() != engine.Playing {
			t.Errorf("%s: sparring keeps records or medals, or has ended", game.Name)
		}
		if p.HUD["in-time"].Text == "" {
			t.Errorf("%s: the coach found nothing to say", game.Name)
		}
	}
}
