package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/caption"
)

const (
	// A caption is acted on this long after it appears.
	readingDelay engine.Millis = 300
	// One that is gone sooner than this is never read.
	shortestRead engine.Millis = 200
)

// Reading plays by the captions alone. It only taps, so it has tap to step and
// a guard that stays up.
func Reading(bot caption.Bot) Player { return &reader{bot: bot} }

type reader struct {
	bot    caption.Bot
	coming []caption.Line
}

func (r *reader) connect(options *headless.Options, hands *hands) {
	options.Assists = engine.Assists{Captions: true, TapToStep: true, StickyGuard: true}
	options.Platform.WriteCaption = func(number int, shown engine.Caption) {
		r.coming = slices.DeleteFunc(r.coming, func(old caption.Line) bool {
			return old.Number == number && old.Text != shown.Text && hands.Now()-old.At < shortestRead
		})
		r.coming = append(r.coming, caption.Line{Number: number, Text: shown.Text, At: hands.Now()})
	}
}

func (r *reader) act(hands *hands) {
	keys := tapsOnly{hands}
	for len(r.coming) > 0 && r.coming[0].At+readingDelay <= hands.Now() {
		r.bot.Read(r.coming[0], keys)
		r.coming = r.coming[1:]
	}
	r.bot.Act(keys)
}
