package wording

import (
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Aids lists the settings that changed a run, as "50% speed and waiting mode",
// or returns "" if none did.
func Aids(aids engine.Aids) string {
	var names []string
	add := func(on bool, name string) {
		if on {
			names = append(names, name)
		}
	}
	add(aids.Speed > 0, strconv.Itoa(int(aids.Speed))+"% speed")
	add(aids.Waiting, "waiting mode")
	add(aids.Warning > 0, "warnings "+aids.Warning.String()+" early")
	add(aids.TapToStep, "tap to step")
	add(aids.StickyGuard, "a guard that stays up")
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
