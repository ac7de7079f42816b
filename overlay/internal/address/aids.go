package address

import (
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// WriteAids lists settings as "speed-50.waiting". A full stop needs no escape.
func WriteAids(aids engine.Aids) string {
	var words []string
	add := func(on bool, word string) {
		if on {
			words = append(words, word)
		}
	}
	add(aids.Speed > 0, "speed-"+strconv.Itoa(int(aids.Speed)))
	add(aids.Waiting, "waiting")
	add(aids.Warning > 0, "warning-"+strconv.Itoa(int(aids.Warning)))
	add(aids.TapToStep, "steps")
	add(aids.StickyGuard, "guard")
	return strings.Join(words, ".")
}

// ReadAids is the reverse of WriteAids.
func ReadAids(list string) (aids engine.Aids, valid bool) {
	for word := range strings.SplitSeq(list, ".") {
		name, digits, _ := strings.Cut(word, "-")
		number, _ := strconv.Atoi(digits)
		switch {
		case word == "waiting":
			aids.Waiting = true
		case word == "steps":
			aids.TapToStep = true
		case word == "guard":
			aids.StickyGuard = true
		case name == "speed" && number > 0 && number < 100:
			aids.Speed = engine.Percent(number)
		case name == "warning" && number > 0 && number <= int(engine.Second):
			aids.Warning = engine.Millis(number)
		default:
			return engine.Aids{}, false
		}
	}
	return aids, true
}
