package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// Listener is a bot that plays one run by sound. It has no way to reach the
// game, its picture or its HUD.
type Listener interface {
	Hear(heard Heard, keys Keys)
	// Act is called in every frame, for what is not an answer to a sound.
	Act(keys Keys)
}

// Heard is one sound or one spoken message. A bot learns of it after its [Skill]'s delay.
type Heard struct {
	Cue    engine.Cue
	Pitch  int
	Pan    engine.Percent
	Speech bool // the announcer has begun to speak; a bot knows no language
	At     engine.Millis
}

// Listening plays by sound alone, with the "play by ear" switch on.
func Listening(bot Listener) Player { return &listening{bot: bot} }

type listening struct {
	bot    Listener
	coming []Heard // in the order they sound
	delay  engine.Millis
}

func (l *listening) connect(_ engine.Definition, options *headless.Options, hands *hands) {
	options.Assists = engine.Assists{}.PlayByEar()
	options.Platform.Say = func(string) { l.add(Heard{Speech: true, At: hands.Now()}) }
	options.Platform.Play = func(sound engine.Playback) {
		l.add(Heard{Cue: sound.Spec.Cue, Pitch: sound.Pitch, Pan: sound.Pan, At: soundsAt(sound, hands)})
	}
	l.delay = hands.drawDelay()
}

// soundsAt allows for a sound that is handed over ahead of its time.
func soundsAt(sound engine.Playback, hands *hands) engine.Millis {
	return hands.Now() + engine.Millis(sound.Delay*1000)
}

func (l *listening) add(heard Heard) {
	l.coming = append(l.coming, heard)
	slices.SortStableFunc(l.coming, func(a, b Heard) int { return int(a.At - b.At) })
}

func (l *listening) act(hands *hands) {
	keys := tapsOnly{hands}
	for len(l.coming) > 0 && l.coming[0].At+l.delay <= hands.Now() {
		l.bot.Hear(l.coming[0], keys)
		l.coming = l.coming[1:]
		l.delay = hands.drawDelay()
	}
	l.bot.Act(keys)
}
