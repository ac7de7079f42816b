// Package synth does the arithmetic of sound: envelopes, levels and sample
// tables. The sound package builds the Web Audio nodes.
package synth

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	// NoiseQ is the sharpness of the filter that makes a band of noise.
	NoiseQ = 1.4
	// Fade is the share of its peak that a decay ends on, before a last ramp
	// to nothing.
	Fade = 0.01

	shortestRamp = 0.002 // seconds; any shorter clicks
	lowestHz     = 20
	// noiseLevel is the RMS of a band of noise at full gain. A triangle wave's
	// is 0.58; noise gets a little less, as its peaks stand higher.
	noiseLevel = 0.5
)

// Note is a Voice made ready to schedule. Times are seconds on the audio clock.
type Note struct {
	FromHz, ToHz float64
	Peak         float64

	Start, AttackEnd, HoldEnd, DecayEnd, End float64
}

// Plan places a voice, raised by some semitones, in a sound that begins at start.
func Plan(voice engine.Voice, semitones int, start, sampleRate float64) Note {
	pitch := func(hz float64) float64 {
		return engine.Clamp(hz*math.Exp2(float64(semitones)/12), lowestHz, sampleRate*0.45)
	}
	note := Note{FromHz: pitch(voice.Hz), ToHz: pitch(voice.Hz), Peak: engine.Clamp(voice.Gain, 0, 1)}
	if voice.ToHz > 0 {
		note.ToHz = pitch(voice.ToHz)
	}
	if voice.Wave == engine.Noise {
		// A decaying note is loudest near its start, so that end counts for more.
		centre := note.FromHz * math.Pow(note.ToHz/note.FromHz, 0.25)
		note.Peak *= NoiseMakeUp(centre, sampleRate)
	}
	note.Start = start + max(voice.Start, 0).Seconds()
	note.AttackEnd = note.Start + max(voice.Attack.Seconds(), shortestRamp)
	note.HoldEnd = note.AttackEnd + max(voice.Hold, 0).Seconds()
	note.DecayEnd = note.HoldEnd + max(voice.Decay.Seconds(), shortestRamp)
	note.End = note.DecayEnd + shortestRamp
	return note
}

// NoiseMakeUp returns the gain that restores what a band-pass filter at hz
// takes from [WhiteNoise].
func NoiseMakeUp(hz, sampleRate float64) float64 {
	const whitePower = 1.0 / 3
	alpha := math.Sin(2*math.Pi*hz/sampleRate) / (2 * NoiseQ)
	return noiseLevel / math.Sqrt(whitePower*alpha/(1+alpha))
}

// WhiteNoise returns samples spread evenly from -1 to 1.
func WhiteNoise(length int) []float32 {
	random := engine.NewRand(1)
	samples := make([]float32, length)
	for i := range samples {
		samples[i] = float32(random.Float(-1, 1))
	}
	return samples
}

// Loudness turns a volume setting into a gain, on a curve that the ear hears
// as even.
func Loudness(volume engine.Percent) float64 {
	share := engine.Clamp(float64(volume)/100, 0, 1)
	return share * math.Sqrt(share)
}

// Headroom is how far over full scale the input of [LimiterCurve] reaches.
const Headroom = 4

// LimiterCurve returns a wave shaper's table that leaves ordinary levels alone
// and bends the rest under a ceiling. The shaper holds anything beyond the
// table at its ends, so nothing can clip.
func LimiterCurve() []float32 {
	const knee, ceiling, points = 0.6, 0.96, 2049
	curve := make([]float32, points)
	for i := range curve {
		in := Headroom * (2*float64(i)/(points-1) - 1)
		out := math.Abs(in)
		if out > knee {
			out = knee + (ceiling-knee)*math.Tanh((out-knee)/(ceiling-knee))
		}
		curve[i] = float32(math.Copysign(out, in))
	}
	return curve
}
