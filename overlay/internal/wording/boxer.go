package wording

import (
	"strconv"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
)

// NameTooLong says why a name was not taken, and which one stands.
func NameTooLong(typed, kept string) string {
	problem := "A name can have " + strconv.Itoa(engine.LongestName) + " characters, and this has " +
		strconv.Itoa(utf8.RuneCountInString(typed)) + ". Until it is shorter, your boxer "
	if kept == "" {
		return problem + "has no name."
	}
	return problem + "is called “" + kept + "”."
}
