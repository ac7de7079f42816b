package challenge

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// A name always opens its sentence and has a word after it, so that one
// written from right to left cannot draw a number in.

// Invitation says what there is to beat, to a player who has chosen a level.
func Invitation(c browser.Challenge, chosen engine.Level) string {
	words := scored(c, "A friend") + " Can you beat it?"
	if c.Daily != "" {
		words = "Daily challenge, " + inWords(c.Daily) + ": beat " + strconv.Itoa(c.Score) + " on " + levelName(c.Level) + "."
	}
	if chosen != c.Level {
		words += " Choose " + levelName(c.Level) + " to take the challenge."
	}
	return words
}

// Boast goes with a link that is shared.
func Boast(c browser.Challenge, title string) string {
	return scored(c, "I") + " Can you beat it in " + title + "?"
}

func scored(c browser.Challenge, nameless string) string {
	words := cmp.Or(c.By, nameless) + " scored " + strconv.Itoa(c.Score) + " on " + levelName(c.Level)
	return words + helped(c.Aids, c.Assisted) + "."
}

// helped names the settings that changed a run, after a comma. A link may say
// only that it was assisted.
func helped(aids engine.Aids, assisted bool) string {
	switch names := wording.Aids(aids); {
	case names != "":
		return ", with " + names
	case assisted:
		return ", with assists"
	default:
		return ""
	}
}

// Verdict says how a run did against the challenge.
func Verdict(c browser.Challenge, result engine.Result) (words string, beaten bool) {
	target, margin := strconv.Itoa(c.Score), result.Score-c.Score
	switch {
	case result.Inspected:
		return "With the inspector on, this run does not count for the challenge.", false
	case result.Level != c.Level:
		return "The challenge is on " + levelName(c.Level) + ", so this run does not count for it.", false
	case margin < 0:
		return "Challenge not beaten: you were " + strconv.Itoa(-margin) + " short of " + target + ".", false
	case margin == 0:
		return "Challenge tied at " + target + ". One more point would beat it.", false
	}
	return "Challenge beaten! You passed " + target + " by " + strconv.Itoa(margin) + helped(result.Aids, result.Assisted) + ".", true
}

// From returns the challenge that a run sets a friend, unless it was inspected.
func From(result engine.Result, by string) (c browser.Challenge, fair bool) {
	return browser.Challenge{
		Score: result.Score, Level: result.Level, Seed: result.Seed, By: by, Assisted: result.Assisted, Aids: result.Aids,
	}, !result.Inspected
}

func levelName(level engine.Level) string {
	return strings.ToUpper(level.String()[:1]) + level.String()[1:]
}

// inWords turns 2027-01-31 into 31 January 2027.
func inWords(date string) string {
	months := strings.Fields("January February March April May June July August September October November December")
	month, _ := strconv.Atoi(date[5:7])
	return strings.TrimPrefix(date[8:], "0") + " " + months[month-1] + " " + date[:4]
}
