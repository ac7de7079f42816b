package engine_test

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

const (
	cueThud   engine.Cue = "thud"
	cueQuake  engine.Cue = "quake"
	cueBlaze  engine.Cue = "blaze"
	cuePulse  engine.Cue = "pulse"
	cueDanger engine.Cue = "danger"
	cueTune   engine.Cue = "tune"

	blazeColor engine.Color = 0x123456
)

// rig is a game that does whatever a test tells it to, on a platform that
// keeps what it is given.
type rig struct {
	*headless.Player
	run    *engine.Run
	update func(*engine.Input)
	report func(*engine.HUD)
	draw   func(*engine.Canvas)

	states   []engine.State
	beats    []int
	written  []string
	results  []engine.Result
	played   []engine.Playback
	captions []string
	said     []string
	faults   []bool // whether each was fatal
}

func (r *rig) Update(in *engine.Input) { r.update(in) }
func (r *rig) Report(hud *engine.HUD)  { r.report(hud) }
func (r *rig) Draw(c *engine.Canvas)   { r.draw(c) }

func newRig() *rig {
	return &rig{
		update: func(*engine.Input) {},
		report: func(*engine.HUD) {},
		draw:   func(*engine.Canvas) {},
	}
}

func (r *rig) definition() engine.Definition {
	return engine.Definition{
		TapAction:   engine.Cross,
		ComboWindow: 1000,
		HUD: []engine.Field{
			{Name: "health", Label: "Health", Group: engine.GroupYou, Bar: true},
			{Name: "rival", Label: "Rival", Group: engine.GroupThem},
			{Name: "round", Label: "Round", Group: engine.GroupClock},
			{Name: "clock", Label: "Time", Group: engine.GroupClock},
		},
		Cues: []engine.CueSpec{
			{Cue: cueThud, Caption: "Thud", Sign: engine.SignBurst, Sparks: 6},
			{Cue: cueQuake, Trauma: 100},
			{Cue: cueBlaze, Flash: 100, Color: blazeColor},
			{Cue: cuePulse, Role: engine.Guide, Caption: "Closer", Sign: engine.SignDot},
			{Cue: cueDanger, Role: engine.Threat, Caption: "Danger", Sign: engine.SignBolt},
			{Cue: cueTune, Role: engine.Music},
		},
		New: func(run *engine.Run) engine.Game {
			r.run = run
			return r
		},
	}
}

// open takes the rig to Ready. A fault panics unless the options say otherwise.
func (r *rig) open(options headless.Options) *rig {
	p := &options.Platform
	p.StateChanged = func(state engine.State) { r.states = append(r.states, state) }
	p.Countdown = func(number int) { r.beats = append(r.beats, number) }
	p.WriteHUD = func(name string, to engine.Reading) { r.written = append(r.written, name+"="+to.Text) }
	p.Finished = func(result engine.Result) { r.results = append(r.results, result) }
	p.Play = func(sound engine.Playback) { r.played = append(r.played, sound) }
	p.Caption = func(_ *engine.CueSpec, text string) { r.captions = append(r.captions, text) }
	p.Say = func(text string) { r.said = append(r.said, text) }
	r.Player = headless.New(r.definition(), options)
	return r
}

// begin plays through the countdown, stopping on the very moment that play
// begins, and forgets the output so far.
func (r *rig) begin() *rig {
	r.Hit(engine.Start)
	r.frame(1)
	for r.State() == engine.Countdown {
		r.frame(1)
	}
	r.states, r.written, r.played, r.captions = nil, nil, nil, nil
	return r
}

func ready() *rig { return newRig().open(headless.Options{}) }

func playing() *rig { return ready().begin() }

func playingWith(assists engine.Assists) *rig {
	return newRig().open(headless.Options{Assists: assists}).begin()
}

// frame runs one frame, this many milliseconds after the last.
func (r *rig) frame(gap float64) {
	r.Now += gap
	r.Frame(r.Now)
}

// pass runs frames for exactly this many milliseconds.
func (r *rig) pass(span float64) {
	for ; span > 0; span -= 10 {
		r.frame(min(span, 10))
	}
}

// emit presents an event, with no time passing.
func (r *rig) emit(event engine.Event) {
	r.run.Emit(event)
	r.frame(0)
}

// pressTimes collects the game time of each tick that sees a press.
func (r *rig) pressTimes(action engine.Action) *[]engine.Millis {
	var times []engine.Millis
	r.update = func(in *engine.Input) {
		if in.Pressed(action) {
			times = append(times, r.run.Now())
		}
	}
	return &times
}

// holds runs one more frame, and reports whether its last tick saw the action held.
func (r *rig) holds(action engine.Action) bool {
	held := false
	r.update = func(in *engine.Input) { held = in.Held(action) }
	r.frame(10)
	return held
}

func (r *rig) shaking() bool { return r.Picture.Count("Translate") > 0 }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func equalList[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}
