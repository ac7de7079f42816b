package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

const hostPauseNote = "The site that hosts this game has paused it."

// followHost says why Start and Resume do nothing while the host has paused,
// and keeps self-voicing within the host's mute. Messages then go to the live
// region, as they do in a browser that cannot speak.
func followHost(o *overlay) {
	notice := o.add(o.arcade, "p", hostPauseNote)
	notice.SetAttribute("id", "host-notice")
	notice.SetAttribute("class", "notice")
	notice.SetAttribute("popover", "manual") // in view on any screen, however small the frame
	notice.show(false)

	voice := o.announcer.synth
	follow := func() {
		paused := o.page.Host.Paused
		if !paused && !o.page.Host.Muted {
			o.announcer.synth = voice
		} else if o.announcer.synth.Truthy() {
			o.announcer.hush()
			o.announcer.synth = js.Undefined()
		}
		if shown := !notice.HasAttribute("hidden"); shown == paused {
			return
		}
		notice.show(paused)
		if paused {
			o.announcer.say(hostPauseNote)
		}
		// Without popovers, it shows at the foot of the page.
		web.Optional(notice.Value, "togglePopover", paused)
	}
	follow()
	o.page.OnChange(follow)
}
