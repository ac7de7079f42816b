package review

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func plural(noun string) string {
	for _, hiss := range [...]string{"s", "x", "ch", "sh"} {
		if strings.HasSuffix(noun, hiss) {
			return noun + "es"
		}
	}
	return noun + "s"
}

func times(count int) string {
	switch count {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return text.Count(count, "{$count} time", "{$count} times")
	}
}

func has(controls []engine.Control, action engine.Action) bool {
	return slices.ContainsFunc(controls, func(control engine.Control) bool { return control.Action == action })
}
