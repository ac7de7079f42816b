package site

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// beacon is a game that draws the name of its latest event for 200 ms.
type beacon struct {
	run    *engine.Run
	script map[engine.Millis]engine.Cue
	now    engine.Millis
	latest engine.Cue
	until  engine.Millis
	jabbed bool
}

func (b *beacon) Update(in *engine.Input) {
	b.now += engine.Tick
	b.jabbed = b.jabbed || in.Pressed(engine.Jab)
	event, due := b.script[b.now]
	switch {
	case !due:
	case event == "panic":
		panic("dropped the gloves")
	case event == "end":
		b.run.Lose("")
	default:
		b.run.Emit(engine.Event{Cue: event})
		if event != "threat" {
			b.run.AddScore(10)
		}
		b.latest, b.until = event, b.now+200
	}
}

func (b *beacon) Report(*engine.HUD) {}

func (b *beacon) Draw(c *engine.Canvas) {
	text := "quiet"
	if b.now < b.until {
		text = string(b.latest)
	}
	if b.jabbed {
		text += " jabbed"
	}
	c.Text(text+" with {jab}", 100, 100, engine.TextStyle{Size: 20, Color: engine.White})
}

func beaconGame(script map[engine.Millis]engine.Cue) engine.Definition {
	return engine.Definition{
		Name:     "beacon",
		Controls: []engine.Control{{Action: engine.Jab}},
		Cues: []engine.CueSpec{
			{Cue: "threat", Role: engine.Threat},
			{Cue: "tap", Sparks: 4},
			{Cue: "smash", Sparks: 20},
			{Cue: "blunder", Sparks: 30, Color: cue.Danger},
		},
		New: func(run *engine.Run) engine.Game { return &beacon{run: run, script: script} },
	}
}

func gamePicture(def engine.Definition) (svg []byte, err error) {
	b := builder{Options: Options{Games: []engine.Definition{def}}}
	if b.moments, err = forEachGame(b.Games, flatteringMoment); err != nil {
		return nil, err
	}
	pictures, err := b.pictures(nil)
	return pictures[def.Name], err
}

func TestPictureShowsTheMostStrikingMoment(t *testing.T) {
	for want, script := range map[string]map[engine.Millis]engine.Cue{
		"smash jabbed":  {4000: "tap", 6000: "smash", 8000: "threat", 9000: "tap"},
		"threat jabbed": {500: "smash", 7000: "threat"},
		"tap jabbed":    {5000: "tap", 6000: "end", 7000: "smash"},
		"quiet jabbed":  {1000: "end"},
		"tap ":          {4000: "tap", 6000: "blunder", 6400: "smash"},
	} {
		svg, err := gamePicture(beaconGame(script))
		if err != nil || !strings.Contains(string(svg), want) {
			t.Errorf("the picture of %v should show %q: %v\n%s", script, want, err, svg)
		}
	}
}

func TestPictureNamesAGameThatPanics(t *testing.T) {
	_, err := gamePicture(beaconGame(map[engine.Millis]engine.Cue{3000: "panic"}))
	if err == nil || !strings.Contains(err.Error(), "beacon") || !strings.Contains(err.Error(), "dropped the gloves") {
		t.Errorf("error = %v", err)
	}
}

func TestPictureNamesKeysAndNotActions(t *testing.T) {
	if svg, err := gamePicture(beaconGame(nil)); err != nil || !strings.Contains(string(svg), "with J<") {
		t.Errorf("error %v, picture %s", err, svg)
	}
}
