package sound

import (
	"math"
	"slices"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/synth"
)

const (
	// mostSounds bounds the work of a flurry. Cues may use twice as many.
	mostSounds = 32
	duckedGain = 0.3
	// In seconds.
	duckAttack   = 0.008
	duckRelease  = 0.12
	longestDuck  = 0.6
	volumeGlide  = 0.015
	noiseSeconds = 2
)

// mixer is the Web Audio graph:
//
//	cues ──────────────────────────┐
//	effects ─┬─ compressor ─ duck ─┴─ master ─ limiter ─ speakers
//	crowd ───┘
//
// Cues go round the compressor, so a flurry neither delays nor quietens them.
type mixer struct {
	context    js.Value
	sampleRate float64
	noise      js.Value
	random     *engine.Rand

	// Strings that every sound needs, converted once.
	runningState, bandpass js.Value
	waves                  [4]js.Value

	cues, effects, crowdBus, duck, master js.Value

	configured bool
	mono       bool
	duckEnd    float64
	sounding   []sounding
	crowd      *crowd // nil while silent from the start
}

type sounding struct {
	output js.Value
	end    float64
}

func newMixer(context js.Value) *mixer {
	m := &mixer{context: context, sampleRate: context.Get("sampleRate").Float(), random: engine.NewRand(0)}
	m.runningState, m.bandpass = js.ValueOf("running"), js.ValueOf("bandpass")
	m.waves = [...]js.Value{js.ValueOf("sine"), js.ValueOf("triangle"), js.ValueOf("square"), js.ValueOf("sawtooth")}
	m.noise = m.buffer(synth.WhiteNoise(int(noiseSeconds*m.sampleRate)), m.sampleRate)

	limiter := m.node("createWaveShaper", context.Get("destination"))
	limiter.Set("curve", float32Array(synth.LimiterCurve()))
	m.master = m.gain(0, limiter)
	m.master.Set("channelCountMode", "explicit")
	m.cues = m.gain(0, m.master)
	m.duck = m.gain(1, m.master)

	compressor := m.node("createDynamicsCompressor", m.duck)
	tuning := map[string]float64{"threshold": -6, "knee": 4, "ratio": 12, "attack": 0.002, "release": 0.12}
	for name, value := range tuning {
		compressor.Get(name).Set("value", value)
	}
	m.effects = m.gain(0, compressor)
	m.crowdBus = m.gain(0, compressor)
	return m
}

func (m *mixer) running() bool { return m.context.Get("state").Equal(m.runningState) }
func (m *mixer) now() float64  { return m.context.Get("currentTime").Float() }

func (m *mixer) configure(settings store.Settings, muted bool) {
	set := func(node js.Value, gain float64) {
		if m.configured {
			node.Get("gain").Call("setTargetAtTime", gain, m.now(), volumeGlide)
		} else {
			node.Get("gain").Set("value", gain)
		}
	}
	master, channels := 1.0/synth.Headroom, 2
	if muted {
		master = 0
	}
	if settings.Mono {
		channels = 1
	}
	set(m.master, master)
	set(m.cues, synth.Loudness(settings.CueVolume))
	set(m.effects, synth.Loudness(settings.EffectsVolume))
	set(m.crowdBus, synth.Loudness(settings.CrowdVolume))
	m.master.Set("channelCount", channels)
	m.mono, m.configured = settings.Mono, true
}

func (m *mixer) play(playback engine.Playback) {
	now := m.now()
	m.releaseBefore(now)
	bus, room := m.cues, 2*mostSounds
	if role := playback.Spec.Role; role == engine.Effect || role == engine.Music {
		bus, room = m.effects, mostSounds
	}
	if len(m.sounding) >= room {
		return
	}

	output := m.node("createStereoPanner", bus)
	if !m.mono {
		output.Get("pan").Set("value", engine.Clamp(float64(playback.Pan)/100, -1, 1))
	}
	start := now + playback.Delay
	end := start
	for _, voice := range playback.Spec.Sound {
		note := synth.Plan(voice, playback.Pitch, start, m.sampleRate)
		if note.Peak > 0 {
			m.schedule(voice.Wave, note, output)
			end = max(end, note.End)
		}
	}
	m.sounding = append(m.sounding, sounding{output: output, end: end})
	if playback.Spec.Role == engine.Threat {
		m.duckUnder(start, min(end, start+longestDuck))
	}
}

func (m *mixer) schedule(wave engine.Wave, note synth.Note, output js.Value) {
	envelope := m.gain(0, output)
	level := envelope.Get("gain")
	level.Call("setValueAtTime", 0, note.Start)
	level.Call("linearRampToValueAtTime", note.Peak, note.AttackEnd)
	level.Call("setValueAtTime", note.Peak, note.HoldEnd)
	level.Call("exponentialRampToValueAtTime", note.Peak*synth.Fade, note.DecayEnd)
	level.Call("linearRampToValueAtTime", 0, note.End)

	var source, tuned js.Value
	if wave == engine.Noise {
		tuned = m.band(envelope)
		source = m.loop(m.noise, tuned, note.Start)
	} else {
		source = m.node("createOscillator", envelope)
		source.Set("type", m.waves[wave])
		source.Call("start", note.Start)
		tuned = source
	}
	frequency := tuned.Get("frequency")
	frequency.Set("value", note.FromHz)
	if note.ToHz != note.FromHz {
		frequency.Call("setValueAtTime", note.FromHz, note.Start)
		frequency.Call("exponentialRampToValueAtTime", note.ToHz, note.DecayEnd)
	}
	source.Call("stop", note.End)
}

func (m *mixer) duckUnder(start, end float64) {
	m.duckEnd = max(m.duckEnd, end)
	level := m.duck.Get("gain")
	level.Call("cancelScheduledValues", start)
	level.Call("setTargetAtTime", duckedGain, start, duckAttack)
	level.Call("setTargetAtTime", 1, m.duckEnd, duckRelease)
}

// releaseBefore cuts finished sounds out of the graph, to be collected.
func (m *mixer) releaseBefore(time float64) {
	m.sounding = slices.DeleteFunc(m.sounding, func(sound sounding) bool {
		if sound.end < time {
			sound.output.Call("disconnect")
		}
		return sound.end < time
	})
}

func (m *mixer) silence() { m.releaseBefore(math.Inf(1)) }

// node makes a node that feeds another.
func (m *mixer) node(factory string, into js.Value) js.Value {
	node := m.context.Call(factory)
	node.Call("connect", into)
	return node
}

func (m *mixer) gain(level float64, into js.Value) js.Value {
	node := m.node("createGain", into)
	node.Get("gain").Set("value", level)
	return node
}

func (m *mixer) band(into js.Value) js.Value {
	filter := m.node("createBiquadFilter", into)
	filter.Set("type", m.bandpass)
	filter.Get("Q").Set("value", synth.NoiseQ)
	return filter
}

// loop plays a buffer round and round, from a place of its own each time.
func (m *mixer) loop(buffer, into js.Value, start float64) js.Value {
	source := m.node("createBufferSource", into)
	source.Set("buffer", buffer)
	source.Set("loop", true)
	source.Call("start", start, m.random.Float(0, buffer.Get("duration").Float()))
	return source
}

func (m *mixer) buffer(samples []float32, sampleRate float64) js.Value {
	buffer := m.context.Call("createBuffer", 1, len(samples), sampleRate)
	buffer.Call("copyToChannel", float32Array(samples), 0)
	return buffer
}

func float32Array(samples []float32) js.Value {
	bytes := make([]byte, 0, 4*len(samples))
	for _, sample := range samples {
		bits := math.Float32bits(sample)
		bytes = append(bytes, byte(bits), byte(bits>>8), byte(bits>>16), byte(bits>>24))
	}
	view := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(view, bytes)
	return js.Global().Get("Float32Array").New(view.Get("buffer"))
}
