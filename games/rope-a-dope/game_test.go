package ropeadope

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func TestBlocksLengthenTheOpening(t *testing.T) {
	// The jabs go on for as long as they land.
	answers := map[engine.Cue]gametest.Answer{
		cue.Opening: {Action: engine.Jab}, cue.Hit: {Action: engine.Jab, After: 300},
	}
	healthLeft := func() engine.Reading {
		return gametest.Answering(Game(), answers, 18*engine.Second).HUD["opponent-health"]
	}
	unguarded := healthLeft()
	answers[cue.ThreatHigh] = gametest.Answer{Action: engine.GuardHigh}
	answers[cue.ThreatLow] = gametest.Answer{Action: engine.GuardLow}
	if guarded := healthLeft(); guarded.Fill >= unguarded.Fill {
		t.Errorf("he had %v left after blocks, and %v after none", guarded, unguarded)
	}
}

func TestOneTapCoversUpForTheWholeFlurry(t *testing.T) {
	player := headless.Play(Game(), headless.Options{Seed: 1})
	for player.Result().Attempts == 0 {
		player.Step()
	}
	player.Hit(engine.GuardLow)
	for player.Result().Attempts < flurry {
		player.Step()
	}
	if blocked := player.Result().Successes; blocked < 2 {
		t.Errorf("one tap blocked %d punches", blocked)
	}
}
