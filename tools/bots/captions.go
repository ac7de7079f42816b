package bots

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// A caption that is gone sooner than this is never read.
const shortestRead engine.Millis = 200

// wording is all that the stock bots know of the kits' words, beyond a game's
// own cue captions and control labels.
var wording = struct {
	then, colon     string
	closing, coming string                   // after a lane's label
	counts          []string                 // of a sweep's notes
	counters        map[string]engine.Action // for the cards that do not name their answer
}{
	then: ", then ", colon: ": ",
	closing: " (closing)", coming: " (coming)",
	counts: []string{"One", "Two", "Three", "Four", "Now"},
	counters: map[string]engine.Action{
		"HIGH": engine.GuardHigh, "LOW": engine.GuardLow, "HAYMAKER": engine.Slip, "OPEN": engine.Jab,
	},
}

// Reader is a bot that plays one run by the captions: no sound, no picture and no HUD.
type Reader interface {
	Read(line Line, keys Keys)
	// Act is called in every frame, for what is not an answer to a caption.
	Act(keys Keys)
}

// Line is a line of the captions that has changed. A bot reads it after its [Skill]'s delay.
type Line struct {
	Number int
	Text   string     // empty once it has gone
	Cue    engine.Cue // the one whose own caption this is, if any
	At     engine.Millis
}

// ThreatLine is the Number of the line that has the threats and [engine.HUD.Prompt].
const ThreatLine = 0

const guideLine = engine.CaptionLines - 1

// Reading plays by the captions alone. It only taps, so it has tap to step and
// a guard that stays up.
func Reading(bot Reader) Player { return &reading{bot: bot} }

type reading struct {
	bot    Reader
	coming []Line
	delay  engine.Millis
}

func (r *reading) connect(game engine.Definition, options *headless.Options, hands *hands) {
	cues := map[string]engine.Cue{}
	for _, count := range wording.counts {
		cues[count] = rhythm.Climb
	}
	for _, spec := range game.AllCues() {
		cues[spec.Caption] = spec.Cue
	}
	delete(cues, "") // music needs no caption

	r.delay = hands.drawDelay()
	options.Assists = engine.Assists{Captions: true, TapToStep: true, StickyGuard: true}
	options.Platform.WriteCaption = func(number int, shown engine.Caption) {
		r.coming = slices.DeleteFunc(r.coming, func(old Line) bool {
			return old.Number == number && old.Text != shown.Text && hands.Now()-old.At < shortestRead
		})
		r.coming = append(r.coming, Line{Number: number, Text: shown.Text, Cue: cues[shown.Text], At: hands.Now()})
	}
}

func (r *reading) act(hands *hands) {
	keys := tapsOnly{hands}
	for len(r.coming) > 0 && r.coming[0].At+r.delay <= hands.Now() {
		r.bot.Read(r.coming[0], keys)
		r.coming, r.delay = r.coming[1:], hands.drawDelay()
	}
	r.bot.Act(keys)
}

// Captioned makes a Reader of a Listener, which hears each cue as its caption appears.
func Captioned(bot Listener) Reader { return &captioned{bot: bot} }

type captioned struct {
	bot      Listener
	guide    engine.Cue // which stays up, where its sound would repeat
	choosing bool       // a duel's offer is on the threat line
	next     engine.Millis
}

func (c *captioned) Read(line Line, keys Keys) {
	switch {
	case line.Number == ThreatLine:
		c.choosing = false
	case line.Number == guideLine:
		c.guide = line.Cue
	case line.Cue == offerCue:
		c.choosing = true
	}
	if line.Cue != "" {
		c.bot.Hear(Heard{Cue: line.Cue, At: line.At}, keys)
	}
}

func (c *captioned) Act(keys Keys) {
	const remindEvery, chooseEvery = 250, 1500
	switch now := keys.Now(); {
	case now < c.next:
	case c.choosing:
		keys.Tap(engine.Left)
		c.next = now + chooseEvery
	case c.guide == cue.OutOfReach || c.guide == cue.InReach || c.guide == cue.InClose:
		c.bot.Hear(Heard{Cue: c.guide, At: now}, keys)
		c.next = now + remindEvery
	}
	c.bot.Act(keys)
}

// keyFor returns the control that a caption names by its label.
func keyFor(game engine.Definition, label string) engine.Action {
	for _, control := range game.Controls {
		if strings.EqualFold(control.Label, label) {
			return control.Action
		}
	}
	return engine.NoAction
}
