// Package caption holds the bots that play by the captions alone: no sound, no
// speech, no picture and no HUD. Most are listening bots, told what each
// caption names.
package caption

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	heavybag "github.com/boxingarcade/boxingarcade/games/heavy-bag"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/ear"
)

// Line is a line of the captions that has changed.
type Line struct {
	Number int    // from 0, the threat line
	Text   string // empty once it has gone
	At     engine.Millis
}

// Bot plays one run.
type Bot interface {
	Read(line Line, keys ear.Keys)
	Act(keys ear.Keys)
}

// For returns a new bot for a game.
func For(game engine.Definition) Bot {
	switch {
	case game.Kit == "target":
		return newLaneReader(game)
	case game.Kit == "sequence":
		return newCardReader(game)
	case game.Name == "first-lesson":
		return &pupil{interpreter: newInterpreter(game)}
	default:
		return newInterpreter(game)
	}
}

// interpreter passes each caption to a listening bot, as the sound that it names.
type interpreter struct {
	bot    ear.Bot
	sounds map[string]ear.Heard

	guide      ear.Heard // which stays up, where its sound would repeat
	nextRemind engine.Millis
	choosing   bool
}

func newInterpreter(game engine.Definition) *interpreter {
	sounds := map[string]ear.Heard{
		"Creak one": {Cue: heavybag.Creak}, "Creak two": {Cue: heavybag.Creak, Pitch: 4}, "Creak three": {Cue: heavybag.Creak, Pitch: 8},
	}
	for _, count := range []string{"One", "Two", "Three", "Four", "Now"} {
		sounds[count] = ear.Heard{Cue: rhythm.Climb}
	}
	for _, spec := range game.AllCues() {
		sounds[spec.Caption] = ear.Heard{Cue: spec.Cue}
	}
	return &interpreter{bot: ear.For(game.Name), sounds: sounds}
}

func (b *interpreter) Read(line Line, keys ear.Keys) {
	heard, known := b.sounds[line.Text]
	heard.At = line.At
	switch line.Number {
	case 0:
		b.choosing = strings.HasPrefix(line.Text, "Choose: left for")
	case engine.CaptionLines - 1:
		b.guide = heard
	}
	if known {
		b.bot.Hear(heard, keys)
	}
}

func (b *interpreter) Act(keys ear.Keys) {
	const remindEvery, ponder = 250, 1500
	switch now := keys.Now(); {
	case now < b.nextRemind:
	case b.choosing:
		keys.Tap(engine.Left)
		b.nextRemind = now + ponder
	case b.guide.Cue == cue.OutOfReach || b.guide.Cue == cue.InReach || b.guide.Cue == cue.InClose:
		b.bot.Hear(b.guide, keys)
		b.nextRemind = now + remindEvery
	}
	b.bot.Act(keys)
}

// pupil steps in and throws whichever punch the lesson's caption names.
type pupil struct {
	*interpreter
	step string
	next engine.Millis
}

func (b *pupil) Read(line Line, keys ear.Keys) {
	if line.Number == 0 && line.Text != "" {
		b.step = line.Text
	}
	b.interpreter.Read(line, keys)
}

func (b *pupil) Act(keys ear.Keys) {
	punch, _ := engine.ParseAction(strings.TrimPrefix(b.step, "The "))
	named := punch >= engine.Jab && punch <= engine.Uppercut
	if keys.Now() < b.next || !named && b.step != "Range" {
		return
	}
	b.next = keys.Now() + 2*engine.Second
	keys.Tap(engine.Right)
	if named {
		keys.OnBeat(keys.Now()+400, punch)
	}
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
