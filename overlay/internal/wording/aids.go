package wording

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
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
	add(aids.Speed > 0, text.Fill("{$number}% speed", int(aids.Speed)))
	add(aids.Waiting, "waiting mode")
	add(aids.Warning > 0, text.Fill("warnings {$time} early", aids.Warning.Message()))
	add(aids.TapToStep, "tap to step")
	add(aids.StickyGuard, "a guard that stays up")
	if last := len(names) - 1; last > 0 {
		return text.Fill("{$others} and {$last}", text.List(", ", names[:last]...), names[last])
	}
	return text.Join(names...)
}
