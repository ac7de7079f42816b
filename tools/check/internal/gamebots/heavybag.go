package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	heavybag "github.com/boxingarcade/boxingarcade/games/heavy-bag"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// swingWatcher watches the ring close and hooks as it shuts. After a miss it
// settles for a cross.
type swingWatcher struct {
	ring   closing
	missed bool
}

func (b *swingWatcher) See(glance bots.Glance, hands bots.Hands) {
	for _, caption := range glance.Captions {
		switch caption.Cue {
		case cue.SlipNow:
			hands.Tap(engine.Slip)
		case cue.Hit, cue.Whiff:
			b.missed = caption.Cue == cue.Whiff
		}
	}
	ring, shown := glance.Find("ring")
	if !shown {
		return
	}
	if at, sure := b.ring.follow(glance.At, float64(ring.Value)); sure && b.missed {
		hands.OnBeat(at, engine.Cross)
	} else if sure {
		hands.OnBeat(at, engine.Hook)
	}
}

// closing follows a gap that shrinks steadily, to tell when it will shut. A
// gap that grows is a new one.
type closing struct {
	since       engine.Millis
	first, last float64
	called      bool
}

// follow reports the moment once for each gap, when that is near.
func (c *closing) follow(now engine.Millis, gap float64) (shuts engine.Millis, sure bool) {
	const near = 420
	if gap > c.last || c.since == 0 {
		*c = closing{since: now, first: gap}
	}
	c.last = gap
	if c.called || gap == c.first {
		return 0, false
	}
	left := engine.Millis(gap * float64(now-c.since) / (c.first - gap))
	c.called = left <= near
	return now + left, c.called
}

// creakListener takes the beat from the first two creaks, and crosses on the fourth.
type creakListener struct{ last bots.Heard }

func (b *creakListener) Hear(heard bots.Heard, keys bots.Keys) {
	switch heard.Cue {
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.Cross)
	case heavybag.Creak:
		if b.last.Pitch == 0 && heard.Pitch > 0 {
			keys.OnBeat(heard.At+2*(heard.At-b.last.At), engine.Cross)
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
