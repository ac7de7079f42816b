package challenge

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

// BeatsDaily reports whether a challenge is a daily one, and this run beat it.
// As with a record, an unfinished run counts for what it has scored.
func BeatsDaily(c address.Challenge, result engine.Result) bool {
	_, beaten := Verdict(c, result)
	return beaten && c.Daily != "" && result.Seed == c.Seed
}
