package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// captioned returns a rig in play, and a function that lists its caption lines.
func captioned(assists engine.Assists) (*rig, func() []string) {
	var lines [engine.CaptionLines]engine.Caption
	assists.Captions = true
	r := newRig().open(headless.Options{Assists: assists, Platform: engine.Platform{
		WriteCaption: func(line int, shown engine.Caption) { lines[line] = shown },
	}}).begin()
	r.pass(8000) // for "Go" to expire
	return r, func() (shown []string) {
		for _, line := range lines {
			if line.Text != "" {
				shown = append(shown, line.String())
			}
		}
		return shown
	}
}

func TestCaptionsKeepToTheirLinesAndCountRepeats(t *testing.T) {
	r, shown := captioned(engine.Assists{})
	for _, cue := range []engine.Cue{cueDanger, cueThud, cueThud, cuePulse, cuePulse} {
		r.emit(engine.Event{Cue: cue})
	}
	equalList(t, "at once", shown(), "Danger", "Thud ×2", "Closer")
	r.emit(engine.Event{Cue: cuePulse, Caption: "Hands down"})
	r.emit(engine.Event{Cue: cuePulse})
	equalList(t, "with the pulse going on", shown(), "Danger", "Thud ×2", "Hands down")
	r.pass(1000)
	equalList(t, "after a second", shown(), "Thud ×2", "Hands down")
	r.pass(1000)
	equalList(t, "after two", shown())
}

func TestAPromptStandsInForThreatsWhileItIsReported(t *testing.T) {
	r, shown := captioned(engine.Assists{})
	r.report = func(hud *engine.HUD) { hud.Prompt("Press {jab}") }
	r.emit(engine.Event{Cue: cueDanger})
	equalList(t, "with a prompt", shown(), "Press jab")
	r.report = func(*engine.HUD) {}
	r.pass(10)
	equalList(t, "afterwards", shown())
}

func TestAHoldKeepsItsWarningUpAndSaysThatItIsWaiting(t *testing.T) {
	r, shown := captioned(engine.Assists{Waiting: true})
	warning := engine.Event{Cue: cueDanger, At: engine.Point{X: 300, Y: 200}}
	r.emit(warning)
	r.pass(1000) // by when it has expired
	new(engine.Deadline).Follow(r.run, 0, true, warning)
	r.pass(10000)
	equalList(t, "captions", shown(), "Danger", "Waiting for you")
	equal(t, "sounds", len(r.played), 2)
	var signed, labelled bool
	for _, call := range r.Picture.Calls {
		signed = signed || call.Text == string(engine.SignBolt)
		labelled = labelled || call.Text == "Waiting for you"
	}
	if !signed || !labelled {
		t.Errorf("the stage has the sign: %v; says that it is waiting: %v", signed, labelled)
	}
}
