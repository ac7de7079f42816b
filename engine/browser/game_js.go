package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// Game is a game and its place in the page.
type Game struct {
	Definition engine.Definition
	// Canvas is the stage. CSS must set its box, with no border or padding.
	Canvas js.Value
	// PlaySurface is the focusable element on which game keys are heard. The
	// page gives it focus when play begins.
	PlaySurface js.Value

	// Output supplies StateChanged, Countdown, WriteHUD, Caption, Say, Repeat
	// and Tag. Its Play is told of each sound, muted or not. Mount fills in the
	// other members.
	Output engine.Platform
	// Progressed is told how a run stands whenever it is saved before its end.
	Progressed func(engine.Result)
	// Finished is told of each run once its records are saved, before the
	// state changes.
	Finished func(engine.Result, store.Saved)
	// Failed is told, once, that the game has stopped for good, and why.
	Failed func(cause string)
}

// Mount makes the page's one Session, in the Loading state. The Page keeps
// its assists, level, key labels and size up to date, and pauses it. Mount
// panics if the browser cannot draw on a canvas.
func (p *Page) Mount(game Game) *engine.Session {
	surface := newScreen(p, game.Canvas)
	platform := game.Output
	platform.Surface = surface
	platform.RequestFrame = p.beginFrame
	platform.FirstFrame = func() { p.host.call("firstFrame") }
	platform.Seed = p.nextSeed
	platform.Play = func(playback engine.Playback) {
		p.Play(playback)
		if game.Output.Play != nil {
			game.Output.Play(playback)
		}
	}
	platform.Crowd = p.Crowd
	platform.Rumble = p.Rumble
	progress := newProgress(p, game)
	platform.StateChanged = func(state engine.State) {
		progress.stateChanged(state)
		p.stateChanged(game, state)
	}
	platform.Finished = func(result engine.Result) { p.finished(game, result) }
	platform.Fault = func(cause any, fatal bool) { p.fault(game, cause, fatal) }

	p.session = engine.NewSession(game.Definition, platform)
	p.forTwo = game.Definition.ForTwo()
	p.apply(p.settings)
	p.session.SetHostPause(p.HostPaused())
	p.controls.Drive(struct {
		*engine.Session
		*engine.Controls
	}{p.session, &p.session.Controls})
	p.playSurface = game.PlaySurface
	p.followSize(game.Canvas, surface)
	p.hearTaps(game.Canvas)
	p.pauseWhenAway()
	return p.session
}

// Begin takes the mounted game to Ready and starts the frames.
func (p *Page) Begin() {
	p.Guard(p.session.Ready)
	p.frames.gameBegun = true
	p.frames.request()
}

// Exhibit mounts a game only to draw it, and needs no PlaySurface. It stays at
// Ready, and keys and pads go on working the page.
func (p *Page) Exhibit(game Game) {
	game.PlaySurface = game.Canvas
	p.Mount(game)
	p.controls.Drive(nil)
	p.Begin()
}

// nextSeed gives every run the address's seed, or else a fresh one that is
// short enough to pass on.
func (p *Page) nextSeed() uint64 {
	const freshSeeds = 1e9
	if p.address.HasSeed {
		return p.address.Seed
	}
	return uint64(p.window.Get("Math").Call("random").Float() * freshSeeds)
}

func (p *Page) updateSession() {
	if p.session == nil {
		return
	}
	p.session.SetKeyLabels(p.Label)
	// Setting the level deals a new run at Ready, so it waits for a change.
	if level := p.Level(); level != p.sessionLevel {
		p.sessionLevel = level
		p.session.SetLevel(level)
	}
}

func (p *Page) stateChanged(game Game, state engine.State) {
	if state.Live() {
		p.controls.HoldWhatIsDown()
	} else {
		p.controls.ReleaseAll()
	}
	if state.Live() {
		p.refreshHosted()
	}
	if game.Output.StateChanged != nil {
		game.Output.StateChanged(state)
	}
}

func (p *Page) finished(game Game, result engine.Result) {
	saved, err := p.store.SaveResult(game.Definition, result)
	// With nothing to write, success does not show that there is room again.
	if err == nil && saved.New == 0 && p.hosted == nil {
		err = localStorage{}.probe()
	}
	p.trouble.records = err
	p.showStorageTrouble()
	if err != nil {
		p.refreshHosted()
	}
	if saved.After != (store.Bests{}) {
		p.AskToKeep(func(Keeping) {})
	}
	if game.Finished != nil {
		game.Finished(result, saved)
	}
}

func (p *Page) fault(game Game, cause any, fatal bool) {
	defer logPanic() // the error screen may be what is broken
	logFault(cause)
	if !fatal {
		return
	}
	p.stopped = true
	p.controls.Drive(nil)
	p.Crowd(0)
	if game.Failed != nil {
		game.Failed(describe(cause))
	}
}

// pauseWhenAway pauses when the player cannot be watching. Under a host, focus
// comes and goes with the host's own controls, so losing it is no sign.
func (p *Page) pauseWhenAway() {
	p.Listen(p.window, "blur", func(js.Value) {
		p.session.Controls.ReleaseAll()
		if !p.host.present() {
			p.session.Pause()
		}
	})
	if !p.host.ownsPause {
		p.Listen(p.document, "visibilitychange", func(js.Value) { p.pauseIfHidden() })
		p.Listen(p.window, "pagehide", func(js.Value) { p.pauseIfLive() })
	}
}

func (p *Page) pauseIfHidden() {
	if !p.host.ownsPause && p.document.Get("hidden").Bool() {
		p.pauseIfLive()
	}
}

// pauseIfLive leaves a host's pause as the host's, for the host to lift.
func (p *Page) pauseIfLive() {
	if p.session != nil && p.session.State().Live() {
		p.session.Pause()
	}
}
