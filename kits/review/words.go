package review

import (
	"strconv"
	"strings"
)

func outOf(part, whole int) string { return strconv.Itoa(part) + " of " + strconv.Itoa(whole) }

// counted returns "1 hook", "2 hooks" or "2 crosses".
func counted(count int, noun string) string {
	switch {
	case count == 1:
	case strings.HasSuffix(noun, "s") || strings.HasSuffix(noun, "ch"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}

func times(count int) string {
	switch count {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return counted(count, "time")
	}
}
