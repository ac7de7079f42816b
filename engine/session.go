package engine

// Session is one game on one platform, from loading through any number of
// runs. Its methods must be called from one goroutine.
type Session struct {
	def      Definition
	platform Platform
	cues     map[Cue]*CueSpec
	assists  Assists
	level    Level

	state        State
	stateAge     float64 // seconds of frames since the last transition
	countdown    countdown
	pausedFrom   State
	pausedByHost bool
	pausedByUser bool

	run       *Run
	game      Game
	projector projector
	reported  bool // whether the platform has had this run's result

	clock     clock
	stopwatch stopwatch
	inbox     inbox
	globals   []edge // presses that the engine answers itself
	input     Input

	hud      HUD
	captions captions
	view     letterbox
	canvas   *Canvas
	effects  *effects
	crowd    Percent
	drew     bool

	faults    faultLog
	inspector inspector
}

// NewSession returns a Session in the Loading state. The platform sets it up,
// then calls [Session.Ready] and the first [Session.Frame].
func NewSession(def Definition, platform Platform) *Session {
	stage := def.StageSize()
	s := &Session{
		def:      def,
		platform: platform.withDefaults(),
		cues:     map[Cue]*CueSpec{},
		hud:      newHUD(def.Fields()),
		effects:  newEffects(stage),
	}
	for _, spec := range def.AllCues() {
		s.cues[spec.Cue] = &spec
	}
	s.canvas = newCanvas(platform.Surface, stage, &s.assists, s.effects, s.platform.Tag)
	s.canvas.inspector, s.canvas.forTwo = &s.inspector, def.ForTwo()
	s.SetAssists(Assists{})
	s.Resize(float64(stage.Width), float64(stage.Height), 1)
	s.newRun()
	return s
}

// State returns the current state.
func (s *Session) State() State { return s.state }

// Result returns what the current run has achieved so far.
func (s *Session) Result() Result { return s.run.result }

// SetLevel chooses the difficulty of the next run.
func (s *Session) SetLevel(level Level) {
	s.level = level
	if s.state == Loading || s.state == Ready {
		s.newRun()
	}
}

// SetAssists applies the player's settings at once, even in mid-run.
func (s *Session) SetAssists(assists Assists) {
	delayChanged := assists.AudioDelay != s.assists.AudioDelay
	s.assists = assists
	s.clock.setSpeed(assists.speed())
	// A run that has yet to start may have asked for the old delay.
	if delayChanged && (s.state == Loading || s.state == Ready) {
		s.newRun()
	}
}

// SetKeyLabels gives the words for what is bound to each action, for hints
// and speech. Call it again when the bindings or the device change.
func (s *Session) SetKeyLabels(label func(Action) string) { s.canvas.setKeyLabels(label) }

// Resize gives the canvas's CSS size and the device pixel ratio. It returns
// the size that the backing store should have.
func (s *Session) Resize(cssWidth, cssHeight, pixelRatio float64) (width, height int) {
	s.view = fitStage(s.canvas.stage, cssWidth, cssHeight, pixelRatio)
	return s.view.width, s.view.height
}

// Press reports that an action went down. The timestamp is in milliseconds,
// on the same clock as the frames'. Each Press needs its own Release.
func (s *Session) Press(action Action, timestamp float64) {
	pressed := edge{kind: edgePress, action: action, at: s.stamp(timestamp)}
	switch {
	case !action.reachesGame():
		s.globals = append(s.globals, pressed)
	case s.hearsGameKeys():
		s.inbox.add(pressed)
	}
}

// Release reports that an action came up.
func (s *Session) Release(action Action, timestamp float64) {
	if action.reachesGame() && s.hearsGameKeys() {
		s.inbox.add(edge{kind: edgeRelease, action: action, at: s.stamp(timestamp)})
	}
}

// hearsGameKeys reports whether a run is live, or may be once the next frame
// has answered the keys before this one.
func (s *Session) hearsGameKeys() bool { return s.state.Live() || len(s.globals) > 0 }

// Hold reports that an action was already down when play began or resumed. It
// is held, but never pressed, and needs its own Release.
func (s *Session) Hold(action Action) {
	if action.reachesGame() && s.state.Live() {
		s.input.handsFor(action).holders[action.First()]++
	}
}

// ReleaseAll lets go of everything, for when releases may go unheard. A guard
// that an assist keeps up waits for no release, so it stays.
func (s *Session) ReleaseAll() {
	s.inbox.clear()
	s.input = Input{hands: hands{keptGuard: s.input.keptGuard}, second: hands{keptGuard: s.input.second.keptGuard}}
}

// Tap reports a click or touch, in CSS pixels from the canvas's top left.
func (s *Session) Tap(cssX, cssY, timestamp float64) {
	place, onStage := s.view.toStage(s.canvas.stage, cssX, cssY)
	if !onStage || !s.state.Live() {
		return
	}
	s.inbox.add(edge{kind: edgeTap, place: place, at: s.stamp(timestamp)})
	if action := s.canvas.actionAt(place, s.def.TapAction); action != NoAction {
		s.Press(action, timestamp)
		s.Release(action, timestamp)
	}
}

func (s *Session) stamp(timestamp float64) micros {
	if at, usable := toMicros(timestamp); usable {
		return at
	}
	return s.clock.now
}

func (s *Session) newRun() {
	s.showReplay(false)
	seed := s.platform.Seed()
	s.run = newRun(s.def, s.level, seed, &s.assists, &s.stopwatch)
	s.game = s.def.New(s.run)
	s.input = Input{}
	s.reported = false
	s.effects.restart(seed)
}

// report hands the platform the result of a run that was played, once.
func (s *Session) report() {
	if !s.reported && s.run.now > 0 {
		s.reported = true
		s.platform.Finished(s.run.result)
	}
}
