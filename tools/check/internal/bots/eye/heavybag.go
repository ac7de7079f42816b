package eye

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// bagSwinger watches the ring close and hooks as it shuts. After a miss it
// settles for a cross.
type bagSwinger struct {
	ring   closing
	missed bool
}

func (b *bagSwinger) See(glance Glance, hands Hands) {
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
