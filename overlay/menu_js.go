package overlay

import (
	"slices"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
)

// The places where Tab would stop.
const menuStops = `:is(a[href], button:enabled, summary, select, [tabindex="0"], input:not([type=radio]),` +
	` input:checked):not([tabindex="-1"], #surface)`

// moveInMenu lets a pad do what Tab, the arrows, Enter and Escape do.
func (o *overlay) moveInMenu(move controls.Move) {
	switch current := focused(); move {
	case controls.Previous:
		moveFocus(current, -1)
	case controls.Next:
		moveFocus(current, 1)
	case controls.Left:
		adjust(current, -1)
	case controls.Right:
		adjust(current, 1)
	case controls.Activate:
		activate(current)
	case controls.Back:
		o.back()
	}
}

func shown(selector string) []element {
	return slices.DeleteFunc(findAll(selector), func(e element) bool { return !e.visible() })
}

// leavePage goes back to the game that the page belongs to or was reached from,
// or else to the lobby. A build for a platform has no other page to go to.
func leavePage() {
	ways := slices.Concat(shown(".masthead :is([data-return], [data-play]), [data-back]"), shown("[data-career]"),
		shown("[data-home]"))
	if len(ways) > 0 {
		ways[0].click()
	}
}

// moveFocus goes one stop on or back, and round at the ends.
func moveFocus(from element, step int) {
	const follows = 4 // Node.DOCUMENT_POSITION_FOLLOWING
	stops := shown(menuStops)
	if len(stops) == 0 {
		return
	}
	at := slices.IndexFunc(stops, from.is)
	if at < 0 { // from a heading, which lies between two stops
		at = max(0, slices.IndexFunc(stops, func(stop element) bool {
			return from.Call("compareDocumentPosition", stop.Value).Int()&follows != 0
		}))
		step = min(step, 0)
	}
	stops[(at+step+len(stops))%len(stops)].focus()
}

// adjust changes a slider or a choice. Anywhere else it moves focus.
func adjust(control element, step int) {
	switch {
	case control.Matches("[type=range]"):
		control.Call("stepUp", step)
		tellOfChange(control)
	case control.Matches("select"):
		count := control.Get("length").Int()
		control.Set("selectedIndex", (control.Get("selectedIndex").Int()+step+count)%count)
		tellOfChange(control)
	case control.Matches("[type=radio]"):
		choices := findAll(`[name="` + control.GetAttribute("name") + `"]`)
		next := choices[(slices.IndexFunc(choices, control.is)+step+len(choices))%len(choices)]
		next.click()
		next.focus()
	default:
		moveFocus(control, step)
	}
}

func tellOfChange(control element) {
	for _, name := range []string{"input", "change"} {
		control.Call("dispatchEvent", js.Global().Get("Event").New(name, map[string]any{"bubbles": true}))
	}
}

// activate presses the focused control or, with none, the screen's main button.
func activate(control element) {
	if control.Matches(menuStops) {
		control.click()
	} else if main := shown(".primary"); len(main) > 0 {
		main[0].click()
	}
}
