package challenge

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
)

// BeatsDaily reports whether a challenge is a daily one, and this run beat it.
// As with a record, an unfinished run counts for what it has scored.
func BeatsDaily(c browser.Challenge, result engine.Result) bool {
	_, beaten := Verdict(c, result)
	return beaten && c.Daily != "" && result.Seed == c.Seed
}
