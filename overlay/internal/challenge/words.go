package challenge

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// A name always opens its sentence and has a word after it, so that one
// written from right to left cannot draw a number in.

// Invitation says what there is to beat, to a player who has chosen a level.
func Invitation(c address.Challenge, chosen engine.Level, inWords wording.Calendar) string {
	level := wording.Level(c.Level)
	words := text.Join(scored(c,
		"A friend scored {$score} on {$level}.", "A friend scored {$score} on {$level}, with {$aids}.",
	), "Can you beat it?")
	if c.Daily != "" {
		date := text.Verbatim(inWords(c.Daily))
		words = text.Fill("Daily challenge, {$date}: beat {$score} on {$level}.", date, c.Score, level)
	}
	if chosen != c.Level {
		words = text.Join(words, text.Fill("Choose {$level} to take the challenge.", level))
	}
	return words
}

// Boast goes with a link that is shared.
func Boast(c address.Challenge, title string) string {
	return text.Join(
		scored(c, "I scored {$score} on {$level}.", "I scored {$score} on {$level}, with {$aids}."),
		text.Fill("Can you beat it in {$game}?", title),
	)
}

// scored says who set a challenge. It is given the sentences for a boxer with no name.
func scored(c address.Challenge, unaided, aided string) string {
	name, level, aids := text.Verbatim(c.By), wording.Level(c.Level), aidsOf(c.Aids, c.Assisted)
	switch {
	case c.By == "" && aids == "":
		return text.Fill(unaided, c.Score, level)
	case c.By == "":
		return text.Fill(aided, c.Score, level, aids)
	case aids == "":
		return text.Fill("{$name} scored {$score} on {$level}.", name, c.Score, level)
	}
	return text.Fill("{$name} scored {$score} on {$level}, with {$aids}.", name, c.Score, level, aids)
}

// aidsOf names the settings that changed a run. A link may say only that it was assisted.
func aidsOf(aids engine.Aids, assisted bool) string {
	names := wording.Aids(aids)
	if names == "" && assisted {
		return "assists"
	}
	return names
}

// Verdict says how a run did against the challenge.
func Verdict(c address.Challenge, result engine.Result) (words string, beaten bool) {
	margin, aids := result.Score-c.Score, aidsOf(result.Aids, result.Assisted)
	switch {
	case result.TakenOver:
		return "A run that is taken over does not count for the challenge.", false
	case result.Inspected:
		return "With the inspector on, this run does not count for the challenge.", false
	case result.Level != c.Level:
		return text.Fill("The challenge is on {$level}, so this run does not count for it.",
			wording.Level(c.Level)), false
	case margin < 0:
		return text.Fill("Challenge not beaten: you were {$count} short of {$target}.", -margin, c.Score), false
	case margin == 0:
		return text.Fill("Challenge tied at {$target}. One more point would beat it.", c.Score), false
	case aids != "":
		return text.Fill("Challenge beaten! You passed {$target} by {$count}, with {$aids}.",
			c.Score, margin, aids), true
	}
	return text.Fill("Challenge beaten! You passed {$target} by {$count}.", c.Score, margin), true
}

// From returns the challenge that a run sets a friend, unless it was inspected.
func From(result engine.Result, by string) (c address.Challenge, fair bool) {
	return address.Challenge{
		Score: result.Score, Level: result.Level, Seed: result.Seed, By: by,
		Assisted: result.Assisted, Aids: result.Aids,
	}, !result.Inspected
}
