package synth

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// BabbleRate is the sample rate of [Babble]. A crowd across a hall has little
// above half of it.
const BabbleRate = 11025

const (
	babbleLength = 4 * BabbleRate
	talkers      = 14
	babbleLevel  = 0.2 // RMS
)

// vowels are pairs of formants in hertz, with the open ones of a shout favoured.
var vowels = [...][2]float64{{750, 1200}, {700, 1100}, {650, 1700}, {550, 1850}, {520, 880}, {400, 800}, {350, 2200}}

// Babble returns a seamless loop of people calling out: buzzes that slide in
// pitch, shaped into vowels, and smeared by the echoes of a hall.
func Babble() []float32 {
	random := engine.NewRand(2)
	dry := make([]float64, babbleLength)
	for range talkers {
		pitch := random.Float(105, 290)
		begin := random.Below(babbleLength)
		for at := begin; at < begin+babbleLength; {
			length := int(random.Float(0.12, 0.7) * BabbleRate)
			addSyllable(dry, at, length, pitch, random)
			at += length + int(random.Float(0, 0.2)*BabbleRate)
		}
	}

	hall := make([]float64, babbleLength)
	power := 0.0
	for i := range hall {
		for echo, delay := range [...]int{0, 347, 683, 1151, 1789, 2617} {
			hall[i] += dry[(i+babbleLength-delay)%babbleLength] / (1 + 0.4*float64(echo))
		}
		power += hall[i] * hall[i] / babbleLength
	}
	samples := make([]float32, babbleLength)
	for i := range samples {
		samples[i] = float32(hall[i] * babbleLevel / math.Sqrt(power))
	}
	return samples
}

// addSyllable wraps round the end of the loop, so that it has no seam.
func addSyllable(loop []float64, at, length int, pitch float64, random *engine.Rand) {
	const breathiness = 0.6
	vowel := vowels[random.Below(len(vowels))]
	low := newFormant(vowel[0] * random.Float(0.9, 1.15))
	high := newFormant(vowel[1] * random.Float(0.9, 1.15))
	from, to := pitch*random.Float(0.9, 1.35), pitch*random.Float(0.75, 1.15)
	level, phase := random.Float(0.3, 1), 0.0
	for i := range length {
		progress := float64(i) / float64(length)
		phase += (from + (to-from)*progress) / BabbleRate
		phase -= math.Floor(phase)
		buzz := 2*phase - 1 + random.Float(-breathiness, breathiness)
		swell := 4 * progress * (1 - progress)
		loop[(at+i)%len(loop)] += level * swell * (low.ring(buzz) + 0.7*high.ring(buzz))
	}
}

// formant is a two-pole resonance of the mouth.
type formant struct {
	feedback   float64
	in1, in2   float64
	out1, out2 float64
}

const formantDamping = 0.96

func newFormant(hz float64) formant {
	return formant{feedback: 2 * formantDamping * math.Cos(2*math.Pi*hz/BabbleRate)}
}

func (f *formant) ring(in float64) float64 {
	out := (1-formantDamping)*(in-f.in2) + f.feedback*f.out1 - formantDamping*formantDamping*f.out2
	f.in1, f.in2 = in, f.in1
	f.out1, f.out2 = out, f.out1
	return out
}

// CrowdMix is how a crowd sounds at one level.
type CrowdMix struct {
	Voices float64 // the gain of the babble
	Pitch  float64 // its playback rate: excited voices are higher
	Roar   float64 // the gain of a band of noise at RoarHz, after make-up
}

// RoarHz is the centre of the wash that a loud crowd merges into.
const RoarHz = 850

// Crowd returns the mix for a level from 0 to 100.
func Crowd(level engine.Percent) CrowdMix {
	share := engine.Clamp(float64(level)/100, 0, 1)
	return CrowdMix{Voices: 0.5 * math.Pow(share, 0.8), Pitch: 1 + 0.25*share, Roar: 0.2 * share * share}
}
