// Package share passes a link on, by the clipboard or the system's own sheet.
package share

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Copy selects the text of an input and asks for it to go on the clipboard.
// If that is refused, the player can still copy the selection.
func Copy(events *web.Events, input js.Value, done func(copied bool)) {
	// The older way works on plain HTTP, and in a frame with no permission.
	copySelection := func() {
		input.Call("focus")
		input.Call("select")
		copied, _ := web.Optional(web.Document(), "execCommand", "copy")
		done(copied.Truthy())
	}
	promise, asked := web.Optional(web.Feature(web.Navigator(), "clipboard"), "writeText", input.Get("value"))
	if !asked {
		copySelection()
		return
	}
	events.Await(promise, func(_ js.Value, fulfilled bool) {
		if fulfilled {
			done(true)
		} else {
			copySelection()
		}
	})
}

// CanSend reports whether the system has a sheet for sharing links.
func CanSend() bool { return web.Feature(web.Navigator(), "share").Truthy() }

// Send opens that sheet. It calls refused if the browser will not, but not if
// the player closes it.
func Send(events *web.Events, text, link string, refused func()) {
	promise, asked := web.Optional(web.Navigator(), "share", map[string]any{"text": text, "url": link})
	if !asked {
		refused()
		return
	}
	events.Await(promise, func(reason js.Value, fulfilled bool) {
		if !fulfilled && !(reason.Type() == js.TypeObject && reason.Get("name").String() == "AbortError") {
			refused()
		}
	})
}
