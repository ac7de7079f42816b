package wording

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// NameProblem says why a name cannot be taken, and which one stands. It is
// empty for a name that fits.
func NameProblem(typed, kept string, split engine.Segmenter) string {
	standing := func(nameless, named string) string {
		if kept == "" {
			return nameless
		}
		return text.Fill(named, text.Verbatim(kept))
	}
	fault := nameFault(typed, split)
	switch engine.CheckName(typed, split) {
	case engine.NameInvisible:
		return text.Join(fault, standing(
			"Until something can, your boxer has no name.", "Until something can, your boxer is called “{$name}”."))
	case engine.NameTooLong:
		return text.Join(fault, standing(
			"Until it is shorter, your boxer has no name.", "Until it is shorter, your boxer is called “{$name}”."))
	case engine.NameOverloaded:
		return text.Join(fault, standing(
			"Until it has fewer, your boxer has no name.", "Until it has fewer, your boxer is called “{$name}”."))
	}
	return ""
}

// nameFault says why a text cannot be a name, or is "".
func nameFault(typed string, split engine.Segmenter) string {
	switch engine.CheckName(typed, split) {
	case engine.NameInvisible:
		return "Nothing in this name can be seen."
	case engine.NameTooLong:
		return text.Fill("A name can have {$count} characters, and this has {$length}.",
			engine.LongestName, engine.NameLength(typed, split))
	case engine.NameOverloaded:
		return "This name has too many accents or hidden characters."
	}
	return ""
}
