package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// offerFullScreen shows its buttons where they can work, which is not on an
// iPhone, nor in a frame that lacks the permission.
func offerFullScreen(o *overlay) {
	const buttons = "[data-do=full-screen]"
	isFull := func() bool { return document().Get("fullscreenElement").Truthy() }
	show := func(js.Value) {
		for _, button := range findAll(buttons) {
			button.show(document().Get("fullscreenEnabled").Truthy())
			button.SetAttribute("aria-pressed", strconv.FormatBool(isFull()))
		}
	}
	show(js.Undefined())
	o.on(document(), "fullscreenchange", show)
	o.onClick(buttons, func() {
		if isFull() {
			web.Optional(web.Document(), "exitFullscreen")
		} else {
			web.Optional(find("html").Value, "requestFullscreen")
		}
	})
}
