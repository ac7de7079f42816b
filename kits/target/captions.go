package target

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// mostPrompted is how many targets the captions name at once.
const mostPrompted = 3

// prompt is the caption that says what to hit, and what it was made from.
type prompt struct {
	text  string
	about [mostPrompted]prompted
}

type prompted struct {
	lane  string
	alarm engine.Cue
}

var alarmWords = map[engine.Cue]string{Urgent: " (hurry)", Closing: " (closing)", Away: " (coming)"}

// captionLanes words each of the kit's warnings for each lane.
func (f *Field) captionLanes() {
	for i := range f.lanes {
		lane := &f.lanes[i]
		lane.captions = map[engine.Cue]string{}
		for _, spec := range warnings() {
			lane.captions[spec.Cue] = lane.label + ": " + strings.ToLower(spec.Caption)
		}
	}
}

// due names the targets to hit, in the order in which they run out, as "Left
// (hurry), then Right". Any one cue's caption would be out of date too soon.
func (f *Field) due() string {
	var about [mostPrompted]prompted
	var last *Target
	for i := range about {
		if last = f.dueAfter(last); last == nil {
			break
		}
		about[i] = prompted{f.lanes[last.Lane].label, last.alarm}
	}
	if about != f.prompt.about {
		f.prompt = prompt{text: promptFor(about), about: about}
	}
	return f.prompt.text
}

// dueAfter returns the target that runs out next after another, or first of all after nil.
func (f *Field) dueAfter(other *Target) (next *Target) {
	before := func(a, b *Target) bool { return a.Left() < b.Left() || a.Left() == b.Left() && a.id < b.id }
	for t := range f.Live {
		if !t.Decoy && (other == nil || before(other, t)) && (next == nil || before(t, next)) {
			next = t
		}
	}
	return next
}

func promptFor(about [mostPrompted]prompted) string {
	var parts []string
	for _, target := range about {
		if target.lane != "" {
			parts = append(parts, target.lane+alarmWords[target.alarm])
		}
	}
	return strings.Join(parts, ", then ")
}
