package ringside

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// drill is a game in which the opponent throws one punch, a second in.
type drill struct {
	run      *engine.Run
	bout     combat.Bout
	ringside Caller
	punch    combat.Punch
}

func (d *drill) Update(in *engine.Input) {
	var attack combat.Command
	if d.run.Now() == engine.Second {
		attack = combat.Command{Punch: d.punch, Tell: d.punch.Tell(d.run.Difficulty.Speed)}
	}
	d.ringside.Report(d.run, &d.bout, d.bout.Step(combat.CommandFrom(in), attack))
	d.ringside.ReportFootwork(d.run, &d.bout)
	d.ringside.ReportCondition(d.run, &d.bout.Boxers[combat.Player])
}

func (*drill) Report(*engine.HUD)  {}
func (*drill) Draw(*engine.Canvas) {}

type sounding struct {
	at    float64
	pitch int
}

type listener struct {
	*headless.Player
	drill *drill
	heard map[engine.Cue][]sounding
}

func listen(punch combat.Punch, gap engine.Fixed, level engine.Level, assists engine.Assists) *listener {
	l := &listener{heard: map[engine.Cue][]sounding{}}
	game := engine.Definition{Cues: cue.Fight(), New: func(run *engine.Run) engine.Game {
		bout := combat.NewBout(combat.Ring{Right: 900 * engine.One}, combat.NewBoxer(100), combat.NewBoxer(100))
		bout.Boxers[combat.Opponent].X = bout.Boxers[combat.Player].X + gap*engine.One
		bout.Boxers[combat.Opponent].Meter = combat.FullMeter
		l.drill = &drill{run: run, bout: bout, punch: punch}
		return l.drill
	}}
	l.Player = headless.New(game, headless.Options{Level: level, Assists: assists, Platform: engine.Platform{
		Play: func(sound engine.Playback) {
			l.heard[sound.Spec.Cue] = append(l.heard[sound.Spec.Cue], sounding{l.Now, sound.Pitch})
		},
	}})
	l.Start()
	return l
}

// await runs a frame for every tick until a cue sounds, and returns when it did.
func (l *listener) await(t *testing.T, name engine.Cue) float64 {
	t.Helper()
	for len(l.heard[name]) == 0 {
		if l.Now += float64(engine.Tick); l.Now > 10000 {
			t.Fatalf("never heard %s, only %v", name, l.heard)
		}
		l.Frame(l.Now)
	}
	return l.heard[name][0].at
}

func TestEveryThreatSoundsThePromisedWarningAhead(t *testing.T) {
	threats := map[combat.Punch]engine.Cue{
		combat.Jab: cue.ThreatHigh, combat.Cross: cue.ThreatHigh,
		combat.Hook: cue.ThreatLow, combat.Uppercut: cue.ThreatLow,
		combat.Surge: cue.ThreatUnblockable,
	}
	for _, level := range engine.Levels() {
		for punch, threat := range threats {
			l := listen(punch, 105, level, engine.Assists{})
			warned := l.await(t, threat)
			warning := l.await(t, cue.TookHit) - warned
			if promised := 600 * 100 / float64(level.Difficulty().Speed); warning < promised {
				t.Errorf("%v %s: %v ms of warning, want %v", level, punch.Spec().Name, warning, promised)
			}
		}
	}
}

func TestOutcomesAndOpenings(t *testing.T) {
	for _, test := range []struct {
		answer  engine.Action
		gap     engine.Fixed
		want    engine.Cue
		opening int
	}{
		{engine.GuardHigh, 105, cue.Block, 1},
		{engine.GuardLow, 105, cue.TookGraze, 0},
		{engine.Special, 105, cue.TookHit, 0},
		{engine.Special, 250, cue.TheyWhiff, 1},
	} {
		l := listen(combat.Cross, test.gap, engine.Medium, engine.Assists{})
		l.await(t, cue.ThreatHigh)
		l.Press(test.answer, l.Now)
		l.await(t, test.want)
		l.Wait(engine.Second)
		if got := len(l.heard[cue.Opening]); got != test.opening {
			t.Errorf("%s came with %d openings, want %d", test.want, got, test.opening)
		}
	}
}

func TestSlippingOnTheTickBeatsASurgeAtAnyHumanSpeed(t *testing.T) {
	for _, late := range []engine.Millis{180, 350, 480} {
		l := listen(combat.Surge, 105, engine.Medium, engine.Assists{})
		l.await(t, cue.SlipNow)
		l.Wait(late)
		l.Hit(engine.Slip)
		slipped := l.await(t, cue.Slip)
		if late >= 350 && l.await(t, cue.Opening) >= slipped {
			t.Errorf("%d ms late: the opening was certain before the punch arrived, but was not told", late)
		}
	}
}

func TestWaitingModeHoldsUntilThePlayerAnswers(t *testing.T) {
	l := listen(combat.Hook, 105, engine.Medium, engine.Assists{Waiting: true})
	l.await(t, cue.ThreatLow)
	l.Wait(3 * engine.Second)
	l.Press(engine.GuardLow, l.Now)
	l.await(t, cue.Block)
}

func TestThePulseQuickensAndRisesAsTheGapCloses(t *testing.T) {
	var gaps []float64
	var pitches []int
	for _, test := range []struct {
		gap  engine.Fixed
		name engine.Cue
	}{{450, cue.OutOfReach}, {200, cue.OutOfReach}, {150, cue.InReach}, {100, cue.InClose}} {
		l := listen(combat.NoPunch, test.gap, engine.Medium, engine.Assists{GuideCues: true})
		l.await(t, test.name)
		l.heard[test.name] = nil
		first := l.Now
		gaps = append(gaps, l.await(t, test.name)-first)
		pitches = append(pitches, l.heard[test.name][0].pitch)
	}
	slices.Reverse(gaps)
	if gaps[0] != 120 || gaps[3] != 650 || !slices.IsSorted(gaps) || pitches[1] <= pitches[0] {
		t.Errorf("pulses %v ms apart from near to far; pitches %v from far to near", gaps, pitches)
	}
}

func TestTheBodyIsHeardOnlyWhenItIsInTrouble(t *testing.T) {
	l := listen(combat.NoPunch, 300, engine.Medium, engine.Assists{GuideCues: true})
	l.Wait(4 * engine.Second)
	if len(l.heard[cue.Heartbeat])+len(l.heard[cue.Breath])+len(l.heard[cue.Ropes]) > 0 {
		t.Fatalf("a fresh boxer in mid-ring heard %v", l.heard)
	}
	you := &l.drill.bout.Boxers[combat.Player]
	you.Health, you.Stamina, you.X = 10*engine.One, 0, 0
	for _, name := range []engine.Cue{cue.Heartbeat, cue.Breath, cue.Ropes} {
		l.await(t, name)
	}
}
