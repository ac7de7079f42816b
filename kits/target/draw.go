package target

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// view is what is kept only for the picture.
type view struct {
	props     [mostTargets]art.Prop
	cleared   int // rounds
	clearedAt engine.Millis
	calloutY  int
}

// View describes the field for a scene to paint. Its props last until the
// next call.
func (f *Field) View() art.Targets {
	for i := range f.targets {
		f.view.props[i] = f.prop(&f.targets[i])
	}
	done, all := f.overall()
	return art.Targets{
		Props: f.view.props[:len(f.targets)], Progress: float64(done) / float64(all),
		Cleared: f.view.cleared, SinceCleared: f.Now() - f.view.clearedAt,
		HurtLane: f.hurt.lane, SinceHurt: f.Now() - f.hurt.at,
	}
}

func (f *Field) prop(t *Target) art.Prop {
	return art.Prop{
		At: t.At, Home: t.Home, Radius: t.Radius, Lane: t.Lane, Key: f.lanes[t.Lane].key,
		Kind: t.Kind, Decoy: t.Decoy, Age: t.Age, Due: t.Due, Life: t.Life,
		Blows: t.Blows, SinceBlow: f.Now() - t.struckAt,
		Gone: t.ended, Broken: t.broken, SinceGone: f.Now() - t.goneAt,
	}
}

// Draw paints the game's scene, then the gloves and the round's banner.
func (p *play) Draw(c *engine.Canvas) {
	p.script.Scene(c)
	for t := range p.Live {
		if !t.Decoy {
			c.Tag("target", float64(t.At.X), float64(t.At.Y), t.Lane)
		}
	}
	for i, glove := range p.hands.gloves {
		own := art.OwnGlove{Side: 2*i - 1, At: glove.at, Since: p.Now() - glove.when, Heavy: glove.heavy}
		if p.hands.recovery > p.rules.Recovery {
			own.Tied = p.hands.busy
		}
		own.Draw(c)
	}
	p.frame.Banner.Draw(c)
	if c.Viewer.Inspecting {
		p.inspect(c)
	}
}
