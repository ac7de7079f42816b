package wording

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// NameProblem says why a name cannot be taken, and which one stands. It is
// empty for a name that fits.
func NameProblem(typed, kept string, split engine.Segmenter) string {
	var problem string
	switch engine.CheckName(typed, split) {
	case engine.NameFits:
		return ""
	case engine.NameInvisible:
		problem = "Nothing in this name can be seen. Until something can"
	case engine.NameTooLong:
		problem = "A name can have " + strconv.Itoa(engine.LongestName) + " characters, and this has " +
			strconv.Itoa(engine.NameLength(typed, split)) + ". Until it is shorter"
	case engine.NameOverloaded:
		problem = "This name has too many accents or hidden characters. Until it has fewer"
	}
	if kept == "" {
		return problem + ", your boxer has no name."
	}
	return problem + ", your boxer is called “" + kept + "”."
}
