package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/music"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// tuneListener plays each note of the tune back one bar later, by its instrument.
type tuneListener struct{ lastBeat, gap engine.Millis }

func (l *tuneListener) Hear(heard bots.Heard, keys bots.Keys) {
	if heard.Cue == rhythm.Beat {
		l.lastBeat, l.gap = heard.At, heard.At-l.lastBeat
	}
	punches := map[engine.Cue]engine.Action{
		music.HighNote: engine.Jab, music.MiddleNote: engine.Cross, music.LowNote: engine.Hook,
	}
	if punch, inTune := punches[heard.Cue]; inTune {
		keys.OnBeat(heard.At+4*l.gap, punch, bots.Others(punch, engine.Jab, engine.Cross, engine.Hook)...)
	}
}

func (*tuneListener) Act(bots.Keys) {}
