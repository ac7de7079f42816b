package engine_test

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestAnEventIsPresentedOnce(t *testing.T) {
	r := playing()
	r.SetKeyLabels(func(action engine.Action) string { return "the " + action.String() + " key" })
	r.emit(engine.Event{Cue: cueThud, Pan: -40, Pitch: 3, Say: "Press {jab}."})
	r.pass(500)
	equalList(t, "speech", r.said, "Press the jab key.")
	if len(r.played) != 1 {
		t.Fatalf("played %d sounds, want 1", len(r.played))
	}
	equal(t, "sound", r.played[0], engine.Playback{Spec: r.played[0].Spec, Pan: -40, Pitch: 3})
	equal(t, "cue", r.played[0].Spec.Cue, cueThud)
}

func TestAScheduledSoundReachesTheEarOnTime(t *testing.T) {
	for _, test := range []struct {
		assists engine.Assists
		want    float64 // when it must leave for the speakers, in real milliseconds
	}{
		{engine.Assists{}, 500},
		{engine.Assists{AudioDelay: 180}, 320},
		{engine.Assists{OutputLatency: 150}, 350},
		{engine.Assists{AudioDelay: 180, OutputLatency: 150}, 320},
		{engine.Assists{Speed: 50}, 1000},
		{engine.Assists{Speed: 50, AudioDelay: 180}, 820},
	} {
		r := playingWith(test.assists)
		began := r.Now
		r.run.Emit(engine.Event{Cue: cueThud, In: 500})
		for len(r.played) == 0 && r.Now < began+2000 {
			r.frame(16.7)
		}
		handedOver := r.Now - began
		r.pass(2000)
		if len(r.played) != 1 {
			t.Fatalf("%+v: played %d sounds, want 1", test.assists, len(r.played))
		}
		equal(t, "start", math.Round(handedOver+r.played[0].Delay*1000), test.want)
	}
}

func TestAScheduledEventWaitsForGameTime(t *testing.T) {
	r := playing()
	r.emit(engine.Event{Cue: cueThud, In: 500, Say: "Now"})
	r.Pause()
	r.pass(2000)
	equal(t, "sounds while paused", len(r.played), 0)
	r.Resume()
	r.frame(0)
	r.pass(498)
	equalList(t, "speech at 498 ms", r.said)
	r.pass(2)
	equalList(t, "speech at 500 ms", r.said, "Now")
}

func TestFewerGuidesAndTerseSpeechLeaveOutOnlyWhatIsMarked(t *testing.T) {
	for _, fewer := range []bool{false, true} {
		r := playingWith(engine.Assists{GuideCues: true, Captions: true, FewerGuides: fewer, Terse: fewer})
		r.run.Emit(engine.Event{Cue: cuePulse, Say: "In full.", Terse: "Brief."})
		r.run.Emit(engine.Event{Cue: cuePulse, Say: "Always.", Spare: true})
		r.Step()
		sounds, first := 2, "In full."
		if fewer {
			sounds, first = 1, "Brief."
		}
		equal(t, "sounds", len(r.played), sounds)
		equal(t, "captions", len(r.captions), 2)
		equalList(t, "speech", r.said, first, "Always.")
	}
}
