package sound

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/synth"
)

// A crowd rises faster than it settles. In seconds.
const (
	crowdRise = 0.1
	crowdFall = 0.35
)

// crowdStands play one loop at unrelated speeds, so that it is heard as three
// groups of people and never lines up with itself.
var crowdStands = [...]struct{ pan, speed float64 }{{-0.8, 0.83}, {0, 0.97}, {0.8, 1.13}}

type crowd struct {
	level        engine.Percent
	voices, roar js.Value // gains
	speeds       [len(crowdStands)]js.Value
}

func (m *mixer) newCrowd() *crowd {
	const dullHz = 3200 // distance takes the edge off voices
	voices, roar := m.gain(0, m.crowdBus), m.gain(0, m.crowdBus)
	c := &crowd{voices: voices.Get("gain"), roar: roar.Get("gain")}

	distance := m.node("createBiquadFilter", voices)
	distance.Get("frequency").Set("value", dullHz)
	babble := m.buffer(synth.Babble(), synth.BabbleRate)
	for i, stand := range crowdStands {
		place := m.node("createStereoPanner", distance)
		place.Get("pan").Set("value", stand.pan)
		c.speeds[i] = m.loop(babble, place, 0).Get("playbackRate")
	}

	wash := m.band(roar)
	wash.Get("frequency").Set("value", synth.RoarHz)
	m.loop(m.noise, wash, 0)
	return c
}

func (m *mixer) setCrowd(level engine.Percent) {
	if m.crowd == nil && level > 0 {
		m.crowd = m.newCrowd()
	}
	c := m.crowd
	if c == nil || level == c.level {
		return
	}
	glide := crowdFall
	if level > c.level {
		glide = crowdRise
	}
	c.level = level

	mix, now := synth.Crowd(level), m.now()
	c.voices.Call("setTargetAtTime", mix.Voices, now, glide)
	c.roar.Call("setTargetAtTime", mix.Roar*synth.NoiseMakeUp(synth.RoarHz, m.sampleRate), now, glide)
	for i, stand := range crowdStands {
		c.speeds[i].Call("setTargetAtTime", stand.speed*mix.Pitch, now, glide)
	}
}
