package engine

// Sound is a recipe: its voices are played together.
type Sound []Voice

// Voice is one oscillator, or one band of noise, that swells and dies away.
type Voice struct {
	Wave   Wave
	Hz     float64 // the pitch, or the centre of a band of noise
	ToHz   float64 // where the pitch has slid to by the end; zero for no slide
	Gain   float64 // the peak level, from 0 to 1
	Start  Millis  // after the sound begins
	Attack Millis  // to reach the peak; zero for a sharp onset
	Hold   Millis  // at the peak
	Decay  Millis  // from the peak to silence
}

// Wave is a voice's timbre.
type Wave int

// The waves.
const (
	Sine Wave = iota
	Triangle
	Square
	Sawtooth
	Noise
)

// Playback asks a platform to play one cue.
type Playback struct {
	Spec  *CueSpec
	Pan   Percent
	Pitch int     // in semitones
	Delay float64 // in seconds of real time
}
