package engine_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

const ping engine.Cue = "ping"

// diary is a game that keeps the time of each jab, and is won at a set time.
type diary struct {
	run   *engine.Run
	jabs  []engine.Millis
	luck  int
	endAt engine.Millis
}

func (d *diary) Update(in *engine.Input) {
	d.luck += d.run.Rand.Below(100)
	if in.Pressed(engine.Jab) {
		d.jabs = append(d.jabs, d.run.Now())
		d.run.Attempt(true)
		d.run.Emit(engine.Event{Cue: ping, Say: "ping"})
		d.run.Emit(engine.Event{Cue: ping, In: 40})
	}
	if d.run.Now() == d.endAt {
		d.run.Win("")
	}
}

func (*diary) Report(*engine.HUD)  {}
func (*diary) Draw(*engine.Canvas) {}

// study is a diary under the inspector, and what its platform has been given.
type study struct {
	*headless.Player
	game            *diary // the latest
	notes           string
	heard, finished int
}

// newStudy has played for a second, with three jabs.
func newStudy(endAt engine.Millis) *study {
	s := &study{}
	s.Player = headless.Play(engine.Definition{
		Cues: []engine.CueSpec{{Cue: ping}},
		New: func(run *engine.Run) engine.Game {
			s.game = &diary{run: run, endAt: endAt}
			return s.game
		},
	}, headless.Options{Platform: engine.Platform{
		Play:     func(engine.Playback) { s.heard++ },
		Say:      func(string) { s.heard++ },
		Finished: func(engine.Result) { s.finished++ },
		Inspect:  func(notes string) { s.notes = notes },
	}})
	s.Inspector.Switch(true)
	for range 3 {
		s.Wait(160)
		s.Hit(engine.Jab)
		s.Wait(160)
	}
	return s
}

// seek returns how many frames it took.
func (s *study) seek(to engine.Millis) (frames int) {
	for s.Inspector.Seek(to); s.Inspector.Position().Moving; frames++ {
		s.Step()
	}
	return frames
}

func (s *study) expectAt(t *testing.T, now, length engine.Millis) {
	t.Helper()
	if at := s.Inspector.Position(); at.Now != now || s.game.run.Now() != now || at.Length != length {
		t.Fatalf("at %+v with the game at %v, want %v of %v", at, s.game.run.Now(), now, length)
	}
}

func TestGoingBackAndForthIsSilentAndGivesTheSameRun(t *testing.T) {
	s := newStudy(0)
	first, heard, length := *s.game, s.heard, s.game.run.Now()

	s.seek(first.jabs[1])
	s.Inspector.Advance(-engine.Tick)
	s.Wait(100)
	s.expectAt(t, first.jabs[1]-engine.Tick, length)
	if len(s.game.jabs) != 1 {
		t.Errorf("a tick before the second jab, there are jabs at %v", s.game.jabs)
	}
	s.seek(first.jabs[1]) // whose second sound is not yet due
	s.Wait(100)
	s.seek(-5)
	s.expectAt(t, 0, length)
	s.seek(length)
	if !slices.Equal(s.game.jabs, first.jabs) || s.game.luck != first.luck {
		t.Errorf("got %+v, and the first time %+v", *s.game, first)
	}
	if s.heard != heard || s.finished != 0 {
		t.Errorf("%d things were heard, and %d runs reported", s.heard-heard, s.finished)
	}
}

func TestPlayFollowsTheRecordingUntilItIsTakenOver(t *testing.T) {
	for name, test := range map[string]struct {
		do   func(*study)
		jabs int
	}{
		"left alone":   {func(*study) {}, 3},
		"by a press":   {func(s *study) { s.Hit(engine.Cross) }, 1},
		"by asking":    {func(s *study) { s.Inspector.TakeOver() }, 1},
		"switched off": {func(s *study) { s.Inspector.Switch(false) }, 1},
	} {
		s := newStudy(0)
		s.seek(s.game.jabs[0] + 10)
		test.do(s)
		s.Inspector.Freeze(false)
		s.Wait(engine.Second)
		s.Hit(engine.Jab) // which is the player's in any case
		s.Step()
		if got := len(s.game.jabs); got != test.jabs+1 || s.game.run.Counts() {
			t.Errorf("%s: jabs at %v, want %d and one more, for no record", name, s.game.jabs, test.jabs)
		}
	}
}

func TestALongWayBackIsSpreadOverFrames(t *testing.T) {
	s := newStudy(0)
	s.Wait(70 * engine.Second)
	length := s.game.run.Now()
	if frames := s.seek(length - engine.Tick); frames != 4 {
		t.Errorf("71 s took %d frames", frames)
	}

	// Steps that are asked for on the way add up, and do not begin it again.
	s.Inspector.Advance(-16)
	s.Step()
	onItsWay := s.game
	s.Inspector.Advance(-16)
	s.Pause()
	if s.Settled() {
		t.Error("the page may rest in mid-seek")
	}
	s.Inspector.Switch(false)
	s.expectAt(t, length-34, length-34)
	if s.game != onItsWay {
		t.Error("the run was dealt again")
	}
}

func TestTheInspectorStepsAPausedRun(t *testing.T) {
	s := newStudy(0)
	length := s.game.run.Now()
	s.Pause()
	s.Inspector.Advance(-16)
	s.Step()
	s.expectAt(t, length-16, length)
	s.Inspector.Advance(20)
	s.Step()
	s.expectAt(t, length+4, length+4)
	if s.State() != engine.Paused {
		t.Errorf("the state is %v", s.State())
	}
}

func TestAResultCanBeGoneBackFromAndReachedAgain(t *testing.T) {
	const end = 2 * engine.Second
	s := newStudy(end)
	s.Wait(2 * engine.Second)
	s.seek(end / 2)
	s.expectAt(t, end/2, end)
	s.seek(2 * end)
	s.Inspector.Advance(16)
	s.Wait(100)
	s.expectAt(t, end, end)
	if s.State() != engine.Playing || !s.Inspector.Position().Ended {
		t.Fatalf("frozen on its last tick, the run is %v at %+v", s.State(), s.Inspector.Position())
	}
	s.Inspector.Freeze(false)
	s.Step()
	s.expectAt(t, end, end)
	if s.State() != engine.Victory || s.finished != 2 || !s.Result().Inspected {
		t.Errorf("%v, after %d reports: %+v", s.State(), s.finished, s.Result())
	}
}

func TestPlayFreezesOnTheVeryTickOfAMoment(t *testing.T) {
	s := newStudy(0)
	jabs, length := s.game.jabs, s.game.run.Now()
	s.Inspector.FreezeOn(engine.Success, true)
	s.seek(jabs[0] + 20) // a seek passes them by
	for _, jab := range jabs[1:] {
		s.Inspector.Freeze(false)
		s.Wait(engine.Second)
		s.expectAt(t, jab, length)
	}

	_, link, _ := strings.Cut(s.notes, "last attempt: a success at "+jabs[2].String()+"\tRun\tengine/seek_test.go:")
	link, _, _ = strings.Cut(link, "\t")
	line, err := strconv.Atoi(link)
	source, _ := os.ReadFile("seek_test.go")
	if err != nil || !strings.Contains(strings.Split(string(source), "\n")[line-1], ".Attempt(true)") {
		t.Errorf("the notes do not lead to the attempt:\n%s", s.notes)
	}

	s.Inspector.FreezeOn(engine.Success, false)
	s.seek(0)
	s.Inspector.Freeze(false)
	if s.Wait(engine.Second); s.Inspector.Position().Frozen {
		t.Error("it froze on a moment that is no longer wanted")
	}
}
