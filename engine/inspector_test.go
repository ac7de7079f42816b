package engine_test

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// specimen counts its ticks and jabs, and makes one note.
type specimen struct{ ticks, jabs int }

func (s *specimen) Update(in *engine.Input) {
	s.ticks++
	if in.Pressed(engine.Jab) {
		s.jabs++
	}
}

func (*specimen) Report(*engine.HUD)    {}
func (*specimen) Draw(c *engine.Canvas) { c.Note("species", "test") }

func underGlass() (player *headless.Player, game *specimen, notes *string) {
	game, notes = &specimen{}, new(string)
	def := engine.Definition{New: func(*engine.Run) engine.Game { return game }}
	platform := engine.Platform{Inspect: func(text string) { *notes = text }}
	return headless.Play(def, headless.Options{Platform: platform}), game, notes
}

func TestTheInspectorIsOffUntilAskedFor(t *testing.T) {
	player, game, notes := underGlass()
	player.Inspector.Freeze(true)
	player.Wait(100)
	if *notes != "" || player.Result().Inspected || game.ticks < 50 {
		t.Fatalf("notes %q, %d ticks, result %+v", *notes, game.ticks, player.Result())
	}
	player.Inspector.Switch(true)
	player.Wait(100)
	if !strings.Contains(*notes, "species: test\n") || !strings.Contains(*notes, "in 16.0 ms") {
		t.Errorf("notes are %q", *notes)
	}
}

func TestOnlyPlayUnderTheInspectorMarksARun(t *testing.T) {
	player, _, _ := underGlass()
	player.Pause()
	player.Inspector.Switch(true)
	player.Inspector.Switch(false)
	player.Resume()
	player.Wait(100)
	if player.Result().Inspected {
		t.Error("switching it on and straight off marked the run")
	}
	player.Inspector.Switch(true)
	player.Step()
	player.Inspector.Switch(false)
	if !player.Result().Inspected {
		t.Error("a frame of play under it did not mark the run")
	}
	player.Pause()
	player.Start()
	player.Wait(3 * engine.Second)
	if player.Result().Inspected {
		t.Error("the next run is marked")
	}
}

func TestFrozenPlayMovesOnlyByNudges(t *testing.T) {
	player, game, _ := underGlass()
	player.Inspector.Switch(true)
	player.Inspector.Freeze(true)
	before := game.ticks
	player.Hit(engine.Jab)
	player.Wait(200)
	player.Inspector.Advance(engine.Tick)
	player.Wait(200)
	if game.ticks != before+1 || game.jabs != 1 {
		t.Errorf("%d ticks saw %d jabs, want one of each", game.ticks-before, game.jabs)
	}
}
