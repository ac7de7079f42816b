// Package headless runs a game with no browser, for tests and bots.
package headless

import "github.com/boxingarcade/boxingarcade/engine"

// FrameTime is the gap between frames, in milliseconds: about 60 Hz, and a
// whole number of ticks.
const FrameTime = 16

// Options sets up a Player. The zero value is seed 0 on Medium.
type Options struct {
	Seed    uint64
	Level   engine.Level
	Assists engine.Assists
	// Platform receives the game's output. Without a Surface it draws on the
	// Player's Picture, and without a Fault any fault panics.
	Platform engine.Platform
}

// Player is a Session with a clock of its own.
type Player struct {
	*engine.Session
	*engine.Controls           // the Session's
	Now              float64   // the latest frame's timestamp
	Picture          *Recorder // the latest frame
	HUD              map[string]engine.Reading
}

// New returns a Player at Ready, with one frame drawn.
func New(def engine.Definition, options Options) *Player {
	p := &Player{Picture: &Recorder{}, HUD: map[string]engine.Reading{}}
	platform := options.Platform
	platform.Seed = func() uint64 { return options.Seed }
	platform.WriteHUD = func(name string, reading engine.Reading) {
		p.HUD[name] = reading
		if options.Platform.WriteHUD != nil {
			options.Platform.WriteHUD(name, reading)
		}
	}
	if platform.Surface == nil {
		platform.Surface = p.Picture
	}
	if platform.Fault == nil {
		platform.Fault = func(cause any, _ bool) { panic(cause) }
	}
	p.Session = engine.NewSession(def, platform)
	p.Controls = &p.Session.Controls
	if language := platform.Language; language != nil {
		p.SetKeyLabels(func(action engine.Action) string { return language(action.String(), -1) })
	}
	p.SetLevel(options.Level)
	p.SetAssists(options.Assists)
	p.Ready()
	p.Frame(p.Now)
	return p
}

// Play returns a Player whose countdown has just ended.
func Play(def engine.Definition, options Options) *Player {
	p := New(def, options)
	p.Hit(engine.Start)
	p.Step()
	for p.State() == engine.Countdown {
		p.Step()
	}
	return p
}

// Step runs one frame.
func (p *Player) Step() {
	p.Now += FrameTime
	p.Frame(p.Now)
}

// Wait runs frames for at least this long.
func (p *Player) Wait(span engine.Millis) {
	for end := p.Now + float64(span); p.Now < end; {
		p.Step()
	}
}

// Hit presses an action and releases it at once.
func (p *Player) Hit(action engine.Action) {
	p.Press(action, p.Now)
	p.Release(action, p.Now)
}

// PlayBack returns a Player that has played a recording up to a game time, and
// is counting down to play the rest.
func PlayBack(def engine.Definition, recording engine.Recording, to engine.Millis) *Player {
	p := New(def, Options{})
	if !p.PlayBack(recording, to) {
		panic("a recording of " + recording.Game + " cannot be played in " + def.Name)
	}
	p.Step()
	return p
}
