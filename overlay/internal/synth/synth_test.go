package synth

import (
	"math"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestPlan(t *testing.T) {
	voice := engine.Voice{Hz: 220, ToHz: 15000, Gain: 0.5, Start: 100, Hold: 50, Decay: 200}
	note := Plan(voice, 12, 3, 48000)
	if note.FromHz != 440 || note.ToHz >= 24000 || note.Peak != 0.5 {
		t.Errorf("pitch or level is wrong: %+v", note)
	}
	for _, c := range [][2]float64{{note.Start, 3.1}, {note.AttackEnd, 3.102}, {note.HoldEnd, 3.152}, {note.DecayEnd, 3.352}} {
		if math.Abs(c[0]-c[1]) > 1e-9 {
			t.Errorf("a time is %v, want %v", c[0], c[1])
		}
	}
}

// The filter is Web Audio's band-pass biquad.
func TestNoiseIsAsLoudInEveryBand(t *testing.T) {
	const rate = 48000
	noise := WhiteNoise(4 * rate)
	for _, hz := range []float64{90, 700, 4000, 12000} {
		angle := 2 * math.Pi * hz / rate
		alpha := math.Sin(angle) / (2 * NoiseQ)
		var in1, in2, out1, out2, power float64
		for _, sample := range noise {
			in := float64(sample)
			out := (alpha*(in-in2) + 2*math.Cos(angle)*out1 - (1-alpha)*out2) / (1 + alpha)
			in1, in2, out1, out2 = in, in1, out, out1
			power += out * out / float64(len(noise))
		}
		peak := Plan(engine.Voice{Wave: engine.Noise, Hz: hz, Gain: 1}, 0, 0, rate).Peak
		if level := peak * math.Sqrt(power); math.Abs(level-0.5) > 0.05 {
			t.Errorf("at %v Hz the RMS is %.2f", hz, level)
		}
	}
}

func TestLimiterIsCleanWhenQuietAndNeverReachesFullScale(t *testing.T) {
	curve := LimiterCurve()
	middle := len(curve) / 2
	if half := curve[middle+middle/(2*Headroom)]; curve[middle] != 0 || half != 0.5 {
		t.Errorf("0 becomes %v and 0.5 becomes %v", curve[middle], half)
	}
	if !slices.IsSorted(curve) || curve[0] <= -1 || curve[len(curve)-1] >= 1 {
		t.Errorf("the curve runs from %v to %v", curve[0], curve[len(curve)-1])
	}
}

func TestBabbleHasNoGapAndNoPeakThatStandsOut(t *testing.T) {
	for window := range slices.Chunk(Babble(), BabbleRate/5) {
		if peak := slices.Max(window); !(peak > 0.2 && peak < 1) {
			t.Errorf("a fifth of a second peaks at %v", peak)
		}
	}
	if quiet := Crowd(0); quiet.Voices != 0 || quiet.Roar != 0 {
		t.Errorf("level 0 is %+v", quiet)
	}
}
