package target

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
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

// laneCaptions word each of the kit's warnings with its lane.
var laneCaptions = map[engine.Cue]string{
	Appears: "{$lane}: target",
	Urgent:  "{$lane}: hurry",
	Decoy:   "{$lane}: decoy",
	Closing: "{$lane}: closing",
	Away:    "{$lane}: it flies off",
	Beat:    "{$lane}: coming back",
}

// alarms word a target after a warning that changes what to do about it.
var alarms = map[engine.Cue]string{Urgent: "{$lane} (hurry)", Closing: "{$lane} (closing)", Away: "{$lane} (coming)"}

func (l *lane) fillCaptions() {
	l.captions = map[engine.Cue]string{}
	for warning, sentence := range laneCaptions {
		l.captions[warning] = text.Fill(sentence, l.label)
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
			parts = append(parts, text.Fill(cmp.Or(alarms[target.alarm], "{$lane}"), target.lane))
		}
	}
	return cue.InOrder(parts...)
}
