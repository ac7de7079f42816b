package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	heavybag "github.com/boxingarcade/boxingarcade/games/heavy-bag"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// swingWatcher watches the ring close and crosses as it shuts. An expert
// hooks, unless it has just missed.
type swingWatcher struct {
	ring   closing
	missed bool
}

func (b *swingWatcher) See(glance bots.Glance, hands bots.Hands) {
	for _, caption := range glance.Captions {
		switch caption.Cue {
		case cue.SlipNow:
			hands.Hurry(engine.Slip, engine.Cross)
		case cue.Hit, cue.Whiff:
			b.missed = caption.Cue == cue.Whiff
		}
	}
	ring, shown := glance.Find("ring")
	if !shown {
		return
	}
	punch := engine.Cross
	if hands.Skill() == bots.Expert && !b.missed {
		punch = engine.Hook
	}
	if at, sure := b.ring.follow(glance.At, float64(ring.Value), hands.Skill()); sure {
		hands.OnBeat(at, punch, bots.Others(punch, engine.Jab, engine.Cross, engine.Hook)...)
	}
}

// creakListener takes the beat from the first two creaks, and crosses on the fourth.
type creakListener struct{ last bots.Heard }

func (b *creakListener) Hear(heard bots.Heard, keys bots.Keys) {
	switch heard.Cue {
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.Cross)
	case heavybag.Creak:
		if b.last.Pitch == 0 && heard.Pitch > 0 {
			keys.OnBeat(heard.At+2*(heard.At-b.last.At), engine.Cross, engine.Jab, engine.Hook)
		}
		b.last = heard
	}
}

func (*creakListener) Act(bots.Keys) {}

// creakPitches is the only wording that the bots in this package know.
var creakPitches = map[string]int{"Creak one": 0, "Creak two": 4, "Creak three": 8}

// creakReader takes the creaks' order from their captions.
type creakReader struct{ creakListener }

func (b *creakReader) Read(line bots.Line, keys bots.Keys) {
	heard := bots.Heard{Cue: line.Cue, At: line.At}
	if pitch, isCreak := creakPitches[line.Text]; isCreak {
		heard.Cue, heard.Pitch = heavybag.Creak, pitch
	}
	b.Hear(heard, keys)
}
