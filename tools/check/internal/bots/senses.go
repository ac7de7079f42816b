package bots

import (
	"maps"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/ear"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/eye"
)

// How late the bots perceive things.
const (
	quickestEar engine.Millis = 350
	slowestEar  engine.Millis = 450
	quickestEye engine.Millis = 200
	slowestEye  engine.Millis = 300
	// The eye's delay is drawn afresh this often. Drawn for every frame, and
	// kept in order, it would always be near its longest.
	eyeDrift engine.Millis = 400
)

// Listening plays by ear, with the "play by ear" switch on.
func Listening(bot ear.Bot) Player { return &listener{bot: bot, hearsCues: true} }

// Deafened is the listening player with its cues withheld. It still has speech.
func Deafened(bot ear.Bot) Player { return &listener{bot: bot} }

type listener struct {
	bot       ear.Bot
	hearsCues bool
	coming    []ear.Heard // in the order they sound
	delay     engine.Millis
}

func (l *listener) connect(options *headless.Options, hands *hands) {
	options.Assists = engine.Assists{}.PlayByEar()
	options.Platform.Say = func(text string) { l.add(ear.Heard{Speech: text, At: hands.Now()}) }
	if l.hearsCues {
		options.Platform.Play = func(sound engine.Playback) {
			at := hands.Now() + engine.Millis(sound.Delay*1000)
			l.add(ear.Heard{Cue: sound.Spec.Cue, Pitch: sound.Pitch, Pan: sound.Pan, At: at})
		}
	}
	l.delay = hands.rand.Span(quickestEar, slowestEar)
}

func (l *listener) add(heard ear.Heard) {
	l.coming = append(l.coming, heard)
	slices.SortStableFunc(l.coming, func(a, b ear.Heard) int { return int(a.At - b.At) })
}

func (l *listener) act(hands *hands) {
	keys := tapsOnly{hands}
	for len(l.coming) > 0 && l.coming[0].At+l.delay <= hands.Now() {
		l.bot.Hear(l.coming[0], keys)
		l.coming = l.coming[1:]
		l.delay = hands.rand.Span(quickestEar, slowestEar)
	}
	l.bot.Act(keys)
}

// tapsOnly hides the rest of hands, even from a type assertion.
type tapsOnly struct{ ear.Keys }

// Attentive plays by sight, with captions on.
func Attentive(bot eye.Bot) Player { return &watcher{bot: bot} }

type watcher struct {
	bot     eye.Bot
	frame   eye.Glance // being drawn
	coming  []eye.Glance
	delay   engine.Millis
	redrawn engine.Millis // when the delay was last drawn
}

func (w *watcher) connect(options *headless.Options, _ *hands) {
	options.Assists = engine.Assists{Captions: true}
	w.frame.HUD = map[string]engine.Reading{}
	options.Platform.RequestFrame = func() { w.frame.Tags = nil }
	options.Platform.Tag = func(tag engine.Tag) { w.frame.Tags = append(w.frame.Tags, tag) }
	options.Platform.Caption = func(spec *engine.CueSpec, text string) {
		w.frame.Captions = append(w.frame.Captions, eye.Caption{Cue: spec.Cue, Text: text})
	}
	options.Platform.WriteHUD = func(name string, reading engine.Reading) {
		w.frame.HUD = maps.Clone(w.frame.HUD) // earlier glances keep theirs
		w.frame.HUD[name] = reading
	}
}

func (w *watcher) act(hands *hands) {
	now := hands.Now()
	w.frame.At = now
	w.coming = append(w.coming, w.frame)
	w.frame.Captions = nil

	if now >= w.redrawn+eyeDrift {
		w.delay, w.redrawn = hands.rand.Span(quickestEye, slowestEye), now
	}
	for len(w.coming) > 0 && w.coming[0].At+w.delay <= now {
		w.bot.See(w.coming[0], hands)
		w.coming = w.coming[1:]
	}
}
