package engine

import "github.com/boxingarcade/boxingarcade/engine/text"

// Session is one game on one platform, from loading through any number of
// runs. It keeps the state, and gives each of its parts its turn in a frame.
// Its methods must be called from one goroutine.
type Session struct {
	Controls  Controls
	Stage     *Stage
	Inspector Inspector

	def      Definition
	platform Platform
	assists  Assists
	level    Level
	chosen   []int // for each of the game's Options

	state        State
	stateAge     float64 // seconds of frames since the last transition
	pausedFrom   State
	pausedByHost bool
	pausedByUser bool
	countdown    countdown

	run      *Run
	game     Game
	reported bool // whether the platform has had this run's result
	replay   replayer

	clock     clock
	stopwatch stopwatch
	presenter presenter
	faults    faultLog
	drew      bool
}

// NewSession returns a Session in the Loading state. The platform sets it up,
// then calls [Session.Ready] and the first [Session.Frame].
func NewSession(def Definition, platform Platform) *Session {
	s := &Session{def: def, platform: platform.withDefaults(), chosen: make([]int, len(def.Options))}
	s.Stage = newStage(def, &s.platform)
	s.Controls = Controls{clock: &s.clock, stage: s.Stage, assists: &s.assists, tapAction: def.TapAction}
	s.Inspector = Inspector{session: s, stops: map[Moment]bool{}}
	s.presenter = presenter{
		platform: &s.platform, assists: &s.assists, clock: &s.clock, effects: s.Stage.effects, fault: s.fault,
		cues: map[Cue]*CueSpec{}, hud: newHUD(def.Fields()), hasCrowd: def.Crowd,
	}
	for _, spec := range def.AllCues() {
		s.presenter.cues[spec.Cue] = &spec
	}
	s.SetKeyLabels(Action.String)
	s.SetAssists(Assists{})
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
	s.Stage.viewer.Still, s.Stage.viewer.HighContrast = assists.NoShake, assists.HighContrast
	// A run that has yet to start may have allowed for the old delay.
	if delayChanged && (s.state == Loading || s.state == Ready) {
		s.newRun()
	}
}

// SetKeyLabels gives the words for what is bound to each action, for hints
// and speech. Call it again when the bindings or the device change.
func (s *Session) SetKeyLabels(label func(Action) string) {
	s.presenter.words = s.doorWith(label)
	s.Stage.viewer.Words = s.presenter.words
}

// SetStageKeyLabels then gives the stage labels of its own, which are never spoken.
func (s *Session) SetStageKeyLabels(label func(Action) string) {
	s.Stage.viewer.Words = s.doorWith(label)
}

func (s *Session) doorWith(label func(Action) string) *text.Door {
	forTwo := s.def.ForTwo()
	return text.NewDoor(s.platform.Language, func(name string) (string, bool) {
		if action, known := ParseAction(name); known && (forTwo || action == action.First()) {
			return label(action), true
		}
		return "", false
	})
}

func (s *Session) newRun() { s.deal(s.platform.Seed(), s.level, s.chosen, nil, false) }

// deal makes a run, to be played by the player or from a recording. Unless
// it is afresh, the game may resume it from a bookmark.
func (s *Session) deal(seed uint64, level Level, chosen []int, from *Recording, afresh bool) {
	s.showReplay(false)
	s.stopwatch.reset()
	s.run = &Run{
		Difficulty: level.Difficulty(), Rand: NewRand(seed),
		def: &s.def, chosen: &s.assists, stopwatch: &s.stopwatch, inspector: &s.Inspector, playback: from,
		words:  text.NewDoor(s.platform.Language, nil),
		result: Result{Level: level, Seed: seed, Inspected: from != nil},
		events: make([]Event, 0, 64),

		bookmarks: bookmarking{shelf: s.platform.Bookmarks, afresh: afresh},
	}
	if s.Inspector.seek = (seek{}); from != nil {
		s.run.whole = *from
	}
	s.run.recording = newRecording(s.def.Name, seed, level, chosen, *s.run.assists())
	s.game = s.def.New(s.run)
	s.Controls.hands = [2]hands{}
	s.reported = false
	s.Stage.effects.restart(seed)
}

// report hands the platform the result of a run that was played, once.
func (s *Session) report() {
	if !s.reported && s.run.now > 0 {
		s.reported = true
		s.platform.Finished(s.run.result)
	}
}
