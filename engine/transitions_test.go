package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// rigIn returns a rig that has reached a state by the usual road.
func rigIn(t *testing.T, state engine.State) *rig {
	t.Helper()
	r := ready()
	switch state {
	case engine.Loading:
		r.Session = engine.NewSession(r.definition(), engine.Platform{Surface: r.Picture})
	case engine.Countdown:
		r.Start()
	case engine.Playing:
		r.begin()
	case engine.Paused:
		r.begin().pass(100)
		r.Pause()
	case engine.GameOver:
		r.begin().run.Lose("Down and out.")
		r.pass(2000)
	case engine.Victory:
		r.begin().run.Win("Champion.")
		r.pass(2000)
	}
	equal(t, "state reached", r.State(), state)
	return r
}

func inEveryState(t *testing.T, test func(t *testing.T, r *rig)) {
	for state := engine.Loading; state <= engine.Victory; state++ {
		t.Run(state.String(), func(t *testing.T) { test(t, rigIn(t, state)) })
	}
}

func TestEveryRequestInEveryState(t *testing.T) {
	type moves = map[engine.State]engine.State // any other state stays as it is
	pauses := moves{engine.Countdown: engine.Paused, engine.Playing: engine.Paused}
	requests := []struct {
		name  string
		make  func(*rig)
		moves moves
	}{
		{"Ready", func(r *rig) { r.Ready() }, moves{engine.Loading: engine.Ready}},
		{"Start", func(r *rig) { r.Start() }, moves{
			engine.Ready: engine.Countdown, engine.Paused: engine.Countdown,
			engine.GameOver: engine.Countdown, engine.Victory: engine.Countdown,
		}},
		{"Quit", func(r *rig) { r.Quit() }, moves{
			engine.Paused: engine.Ready, engine.GameOver: engine.Ready, engine.Victory: engine.Ready,
		}},
		{"Pause", func(r *rig) { r.Pause() }, pauses},
		{"Resume", func(r *rig) { r.Resume() }, moves{engine.Paused: engine.Playing}},
		{"host pause", func(r *rig) { r.SetHostPause(true) }, pauses},
		{"host resume", func(r *rig) { r.SetHostPause(false) }, nil},
		{"Win", func(r *rig) { r.run.Win("") }, moves{engine.Playing: engine.Victory}},
		{"Lose", func(r *rig) { r.run.Lose("") }, moves{engine.Playing: engine.GameOver}},
		{"start key", func(r *rig) { r.Hit(engine.Start) }, moves{
			engine.Ready: engine.Countdown, engine.GameOver: engine.Countdown, engine.Victory: engine.Countdown,
		}},
		{"pause key", func(r *rig) { r.Hit(engine.Pause) }, moves{
			engine.Countdown: engine.Paused, engine.Playing: engine.Paused, engine.Paused: engine.Playing,
		}},
	}
	for _, request := range requests {
		t.Run(request.name, func(t *testing.T) {
			inEveryState(t, func(t *testing.T, r *rig) {
				want, moved := request.moves[r.State()]
				if !moved {
					want = r.State()
				}
				request.make(r)
				r.pass(50)
				equal(t, "state", r.State(), want)
			})
		})
	}
}

func TestGameTimeRunsOnlyWhilePlaying(t *testing.T) {
	inEveryState(t, func(t *testing.T, r *rig) {
		before, updates, want := r.run.Now(), 0, 0
		if r.State() == engine.Playing {
			want = 250
		}
		r.update = func(*engine.Input) { updates++ }
		r.pass(500)
		equal(t, "updates", updates, want)
		equal(t, "game time", r.run.Now()-before, engine.Millis(2*want))
	})
}

func TestEveryStateDrawsUnderOneTransform(t *testing.T) {
	inEveryState(t, func(t *testing.T, r *rig) {
		r.draw = func(c *engine.Canvas) { c.Circle(1, 2, 3, engine.Gold) }
		r.Step()
		equal(t, "the game's circles", r.Picture.Count("Arc"), 1)
		equal(t, "transforms", r.Picture.Count("SetTransform"), 1)
		equal(t, "restores", r.Picture.Count("Restore"), r.Picture.Count("Save"))
	})
}

func TestTheCountdownLastsAtMost3SecondsAtAnySpeed(t *testing.T) {
	atFullSpeed := playing().Now
	for _, speed := range []engine.Percent{25, 50, 75, 90, 100} {
		r := playingWith(engine.Assists{Speed: speed})
		equalList(t, "numbers shown", r.beats, 3, 2, 1)
		if r.Now > 3000 || r.Now < atFullSpeed || r.Now > atFullSpeed+8 {
			t.Errorf("at %d%% it took %v ms, against %v at full speed", speed, r.Now, atFullSpeed)
		}
	}
}

func TestAResultIgnoresInputAtFirst(t *testing.T) {
	r := playing()
	r.run.Lose("")
	r.pass(200)
	r.Hit(engine.Start)
	r.Start()
	r.Quit()
	r.pass(2000)
	equal(t, "state after early input", r.State(), engine.GameOver)
	r.Hit(engine.Start)
	r.Step()
	equal(t, "state after later input", r.State(), engine.Countdown)
}

func TestAPlatformMayTakeTheStartKeyOnAResult(t *testing.T) {
	taken := 0
	r := newRig().open(headless.Options{Platform: engine.Platform{GoOn: func() bool { taken++; return true }}}).begin()
	r.run.Lose("")
	r.pass(200)
	r.Hit(engine.Start)
	r.pass(2000)
	equal(t, "presses taken at Ready, and while the result was new", taken, 0)
	r.Hit(engine.Start)
	r.Step()
	equal(t, "presses taken", taken, 1)
	equal(t, "state", r.State(), engine.GameOver)
	equal(t, "whether the button still plays again", r.Start(), true)
}

func TestEachPlayedRunIsReportedOnce(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"restart": func(r *rig) { r.Start() },
		"quit":    func(r *rig) { r.Quit() },
	} {
		for state, want := range map[engine.State]engine.Outcome{
			engine.Paused: engine.Unfinished, engine.GameOver: engine.Lost, engine.Victory: engine.Won,
		} {
			r := rigIn(t, state)
			leave(r)
			if len(r.results) != 1 || r.results[0].Outcome != want {
				t.Errorf("%s from %v reported %+v", name, state, r.results)
			}
			equal(t, "the new run's time", r.run.Now(), 0)
		}
	}

	r := rigIn(t, engine.Countdown)
	r.Pause()
	r.Quit()
	equal(t, "results of a run that never began", len(r.results), 0)
}

func TestResumingResetsTheTimestamp(t *testing.T) {
	r := playing()
	r.Pause()
	r.Now += 60_000 // a hidden page gets no frames
	r.Resume()
	r.Step()
	equal(t, "game time on the first frame", r.run.Now(), 0)
	r.frame(16)
	equal(t, "game time on the second", r.run.Now(), 16)
}

func TestAPausedPictureHoldsStill(t *testing.T) {
	r := playing()
	r.emit(engine.Event{Cue: cueQuake})
	r.emit(engine.Event{Cue: cueThud, At: engine.Point{X: 400, Y: 300}})
	r.Pause()
	r.Step()
	held := append([]headless.Call(nil), r.Picture.Calls...)
	r.pass(1000)
	equalList(t, "picture", r.Picture.Calls, held...)
}

func TestAPausedCountdownResumesAsACountdown(t *testing.T) {
	r := rigIn(t, engine.Countdown)
	r.Pause()
	r.Resume()
	equal(t, "state", r.State(), engine.Countdown)
}

func TestTheHostsResumeCarriesOnTheSameRun(t *testing.T) {
	r := playing()
	r.run.AddScore(7)
	r.SetHostPause(true)
	r.SetHostPause(false)
	r.pass(3000)
	equalList(t, "states", r.states, engine.Paused, engine.Countdown, engine.Playing)
	equal(t, "score", r.Result().Score, 7)
}

func TestTheHostsResumeNeverUndoesThePlayersPause(t *testing.T) {
	byKey := func(r *rig) { r.Hit(engine.Pause) }
	byLookingAway := func(r *rig) { r.Pause() }
	byHost := func(r *rig) { r.SetHostPause(true) }
	for _, pauses := range [][]func(*rig){
		{byKey, byHost}, {byHost, byKey}, {byLookingAway, byHost}, {byHost, byLookingAway},
	} {
		r := playing()
		for _, pause := range pauses {
			pause(r)
			r.Step()
		}
		r.SetHostPause(false)
		r.Step()
		equal(t, "state after the host's resume", r.State(), engine.Paused)
		r.Resume()
		equal(t, "state after the player's", r.State(), engine.Playing)
	}
}

func TestThePlayerCannotUndoTheHostsPause(t *testing.T) {
	r := playing()
	r.SetHostPause(true)
	r.Resume()
	r.Start()
	equal(t, "state", r.State(), engine.Paused)
}
