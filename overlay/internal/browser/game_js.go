package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
	"github.com/boxingarcade/boxingarcade/overlay/internal/stage"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Game is a game and its place in the page.
type Game struct {
	Definition engine.Definition
	InCareer   bool // it is a step of the career
	// Canvas is the stage. CSS must set its box, with no border or padding.
	Canvas js.Value
	// PlaySurface is the focusable element on which game keys are heard. The
	// page gives it focus when play begins.
	PlaySurface js.Value

	// Output supplies what the screens show and say. Mount fills in the rest.
	Output engine.Platform
	// Progressed is told how a run stands whenever it is saved before its end.
	Progressed func(engine.Result)
	// Finished is told of each run once its records are saved, before the
	// state changes.
	Finished func(engine.Result, store.Saved)
	// Failed is told, once, that the game has stopped for good, and why.
	Failed func(cause string)
}

// mounted is a Game and its Session.
type mounted struct {
	Game
	page     *Page
	session  *engine.Session
	stage    *stage.Stage
	progress progress
	rest     rest
	awake    *web.WakeLock
	level    engine.Level // that the Session was last given
	inRun    bool         // from a run's first countdown until it is saved
	running  bool         // it has begun, and has had no fatal fault
}

// Mount makes the page's one Session, in the Loading state. The Page keeps
// its assists, level and size up to date, and pauses it. Mount panics if the
// browser cannot draw on a canvas.
func (p *Page) Mount(game Game) *engine.Session {
	m := &mounted{Game: game, page: p, awake: web.NewWakeLock(p.Events)}
	m.stage = stage.New(p.Events, game.Canvas, game.Definition.StageSize(), p.frames.Request)
	platform := game.Output
	platform.Surface = m.stage.Surface()
	platform.Language = p.language
	platform.RequestFrame = m.beginFrame
	platform.FirstFrame = p.Host.FirstFrame
	platform.Seed = m.nextSeed
	platform.Play = p.Sound.Play
	platform.Crowd = p.Sound.SetCrowd
	platform.Rumble = p.Devices.Pads.Rumble
	platform.StateChanged = m.stateChanged
	platform.Finished = m.finished
	platform.Fault = m.fault

	m.session = engine.NewSession(game.Definition, platform)
	m.progress.start(m)
	m.rest.start(m)
	p.game, p.Events.Session = m, m.session
	p.Devices.Drive(m.session, game.Definition.ForTwo(), game.PlaySurface, game.Canvas)
	p.apply(p.settings)
	m.session.SetHostPause(p.Host.Paused)
	m.pauseWhenAway()
	return m.session
}

// Begin takes the mounted game to Ready and starts the frames.
func (p *Page) Begin() {
	p.Events.Guard(p.game.session.Ready)
	p.game.running = p.Events.Session != nil // unless that was fatal
	p.frames.Request()
}

// Exhibit mounts a game only to draw it. It stays at Ready, and keys and pads go
// on working the page.
func (p *Page) Exhibit(def engine.Definition, canvas js.Value) {
	p.Mount(Game{Definition: def, Canvas: canvas, PlaySurface: canvas})
	p.Devices.Router.Drive(nil)
	p.Begin()
}

// beginFrame is the Session's RequestFrame. Once the next frame is safe, it
// takes in what has to be polled or has waited for a frame.
func (m *mounted) beginFrame() {
	m.page.frames.Request()
	if m.session.State().Live() {
		m.stage.NoteFrame(m.page.frames.Now - m.page.frames.Previous)
	}
	m.stage.ApplySize(m.session)
	m.page.pollPads()
}

// nextSeed gives every run the address's seed, or else a fresh one that is
// short enough to pass on.
func (m *mounted) nextSeed() uint64 {
	const freshSeeds = 1e9
	if m.page.Address.HasSeed {
		return m.page.Address.Seed
	}
	return uint64(js.Global().Get("Math").Call("random").Float() * freshSeeds)
}

func (m *mounted) configure() {
	assists := m.page.settings.Assists
	assists.OutputLatency = m.page.Sound.Latency()
	m.session.SetAssists(assists)
	m.session.Stage.SetAvatar(m.page.settings.Avatar)
	// Setting the level deals a new run at Ready, so it waits for a change.
	if level := m.page.Level(); level != m.level {
		m.level = level
		m.session.SetLevel(level)
	}
}

func (m *mounted) stateChanged(state engine.State) {
	if m.inRun = m.inRun && state != engine.Ready; !state.Over() { // a result is left up to be read
		m.page.followPlayer()
	}
	m.inRun = m.inRun || state.Live()
	m.progress.stateChanged(state)
	m.rest.stir(afterChange)
	m.awake.Hold(state.Live())
	if state.Live() {
		m.configure() // headphones may have come or gone
		m.page.Devices.Router.HoldWhatIsDown()
		m.page.Storage.Refresh()
	} else {
		m.page.Devices.Router.ReleaseAll()
	}
	if m.Output.StateChanged != nil {
		m.Output.StateChanged(state)
	}
}

func (m *mounted) played(result engine.Result) history.Played {
	return history.Played{Definition: m.Definition, Result: result, Career: m.InCareer}
}

func (m *mounted) finished(result engine.Result) {
	m.inRun = false
	saved := m.page.Storage.SaveResult(m.Definition, result)
	m.page.Storage.SaveRun(m.played(result))
	if m.Finished != nil {
		m.Finished(result, saved)
	}
}

func (m *mounted) fault(cause any, fatal bool) {
	defer web.LogPanic() // the error screen may be what is broken
	web.LogFault(cause)
	if !fatal {
		return
	}
	m.running, m.page.Events.Session = false, nil
	m.page.Devices.Router.Drive(nil)
	m.page.Sound.SetCrowd(0)
	m.awake.Hold(false)
	if m.Failed != nil {
		m.Failed(web.Describe(cause))
	}
}

// pauseWhenAway pauses when the player cannot be watching. Under a host, focus
// comes and goes with the host's own controls, so losing it is no sign.
func (m *mounted) pauseWhenAway() {
	p := m.page
	p.Events.Listen(js.Global(), "blur", func(js.Value) {
		m.session.Controls.ReleaseAll()
		if !p.Host.Present() {
			m.session.Pause()
		}
	})
	if !p.Host.OwnsPause {
		p.Events.Listen(web.Document(), "visibilitychange", func(js.Value) { m.pauseIfHidden() })
		p.Events.Listen(js.Global(), "pagehide", func(js.Value) { p.Devices.PauseIfLive() })
	}
}

func (m *mounted) pauseIfHidden() {
	if !m.page.Host.OwnsPause && web.Document().Get("hidden").Bool() {
		m.page.Devices.PauseIfLive()
	}
}
