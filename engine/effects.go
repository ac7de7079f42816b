package engine

import "math"

const (
	traumaDecay  = 1.9 // a second
	longestShake = 14  // stage pixels; less than Bleed
	flashDecay   = 3.0 // opacity a second
	// flashGap, in seconds, keeps flashes to three in any one second.
	flashGap        = 0.34
	excitementDecay = 0.22 // a second
)

// effects is everything that is seen but has no bearing on the rules.
type effects struct {
	rand       *Rand
	stage      Size // less its foot
	time       float64
	trauma     float64
	flash      float64
	flashColor Color
	lastFlash  float64
	excitement float64
	particles  particles
	labels     labels
}

func newEffects(stage Size) *effects {
	return &effects{rand: NewRand(0), stage: stage, lastFlash: -flashGap}
}

// restart clears the picture for a new run. The time of the last flash is
// kept, so that restarting cannot get round the limit.
func (fx *effects) restart(seed uint64) {
	*fx = effects{rand: NewRand(^seed), stage: fx.stage, time: fx.time, lastFlash: fx.lastFlash}
}

// clear removes what was placed on a picture that has been cut away from.
func (fx *effects) clear() { fx.particles, fx.labels = particles{}, labels{} }

// start sets off what an event's cue asks for, as far as the player allows.
func (fx *effects) start(spec *CueSpec, event *Event, assists Assists) {
	fx.excitement = min(fx.excitement+float64(spec.Cheer)/100, 1)
	if !assists.NoShake {
		fx.trauma = min(fx.trauma+float64(spec.Trauma)/100, 1)
	}
	if spec.Flash > 0 && !assists.NoFlash && fx.time-fx.lastFlash >= flashGap {
		fx.flash, fx.flashColor, fx.lastFlash = float64(spec.Flash)/100, spec.Color, fx.time
	}

	if event.At != (Point{}) {
		fx.particles.burst(event.At, spec.Sparks, spec.Color, fx.rand)
	}
	if !event.replayed {
		fx.label(spec, event, assists)
	}
}

// label shows an event's sign and callout, if it has a place or captions are on.
func (fx *effects) label(spec *CueSpec, event *Event, assists Assists) {
	if assists.Captions || event.At != (Point{}) && spec.Role != Guide {
		fx.labels.add(spec, event, fx.stage)
	}
}

// advance moves everything on. During a hold, the newest labels stay.
func (fx *effects) advance(seconds float64, holding bool) {
	fx.time += seconds
	fx.trauma = max(fx.trauma-traumaDecay*seconds, 0)
	fx.flash = max(fx.flash-flashDecay*seconds, 0)
	fx.excitement = max(fx.excitement-excitementDecay*seconds, 0)
	fx.particles.advance(seconds)
	fx.labels.advance(seconds, holding)
}

// shake offsets the picture. Squaring the trauma keeps small hits small. It
// depends only on the time, so a paused picture holds still.
func (fx *effects) shake(c *Canvas) {
	if fx.trauma > 0 {
		reach := longestShake * fx.trauma * fx.trauma
		c.Nudge(reach*math.Sin(fx.time*89), reach*math.Cos(fx.time*113))
	}
}

func (fx *effects) drawFlash(c *Canvas) {
	if fx.flash > 0 {
		c.Cover(fx.flashColor.Alpha(fx.flash))
	}
}
