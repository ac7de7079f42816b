package bots

import (
	"maps"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// The eye's delay is drawn afresh this often. Drawn for every frame, and kept
// in order, it would always be near its longest.
const eyeDrift engine.Millis = 400

// Watcher is a bot that sees every frame of one run, in order. It is given no
// pixels, only what the game names with [engine.Canvas.Tag].
type Watcher interface {
	See(glance Glance, hands Hands)
}

// Glance is one frame as it was drawn. A bot sees it after its [Skill]'s delay.
type Glance struct {
	At       engine.Millis
	Tags     []engine.Tag // what the game and the engine named as they drew
	Captions []Caption    // that appeared in this frame
	HUD      map[string]engine.Reading
}

// Caption is one line of captions.
type Caption struct {
	Cue  engine.Cue
	Text string
}

// Find returns the first thing in the picture with this name.
func (g Glance) Find(name string) (engine.Tag, bool) {
	index := slices.IndexFunc(g.Tags, func(tag engine.Tag) bool { return tag.Name == name })
	if index < 0 {
		return engine.Tag{}, false
	}
	return g.Tags[index], true
}

// Watching plays by what is on the screen, with captions on and no sound.
func Watching(bot Watcher) Player { return &watching{bot: bot} }

type watching struct {
	bot     Watcher
	frame   Glance // being drawn
	coming  []Glance
	delay   engine.Millis
	redrawn engine.Millis // when the delay was last drawn
}

func (w *watching) connect(_ engine.Definition, options *headless.Options, _ *hands) {
	options.Assists = engine.Assists{Captions: true}
	w.frame.HUD = map[string]engine.Reading{}
	options.Platform.RequestFrame = func() { w.frame.Tags = nil }
	options.Platform.Tag = func(tag engine.Tag) { w.frame.Tags = append(w.frame.Tags, tag) }
	options.Platform.Caption = func(spec *engine.CueSpec, text string) {
		w.frame.Captions = append(w.frame.Captions, Caption{Cue: spec.Cue, Text: text})
	}
	options.Platform.WriteHUD = func(name string, reading engine.Reading) {
		w.frame.HUD = maps.Clone(w.frame.HUD) // earlier glances keep theirs
		w.frame.HUD[name] = reading
	}
}

func (w *watching) act(hands *hands) {
	now := hands.Now()
	w.frame.At = now
	w.coming = append(w.coming, w.frame)
	w.frame.Captions = nil

	if w.delay == 0 || now >= w.redrawn+eyeDrift {
		w.delay, w.redrawn = hands.drawDelay(), now
	}
	for len(w.coming) > 0 && w.coming[0].At+w.delay <= now {
		w.bot.See(w.coming[0], hands)
		w.coming = w.coming[1:]
	}
}

// Glancing makes a Watcher of a Listener, for a game that shows each of its
// cues as it sounds. The listener hears each as it is seen.
func Glancing(bot Listener) Watcher { return glancing{bot} }

type glancing struct{ bot Listener }

func (g glancing) See(glance Glance, hands Hands) {
	for _, caption := range glance.Captions {
		g.bot.Hear(Heard{Cue: caption.Cue, At: glance.At}, hands)
	}
	g.bot.Act(hands)
}
