package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser/internal/controls"
)

type pads struct {
	connected int        // with none, nothing is polled
	usable    []js.Value // kept between polls, for its room
	lastUsed  js.Value   // the one to rumble
}

func (p *Page) hearPads() {
	buttons, connected := p.readPads()
	p.controls.AlreadyDown(buttons)
	p.countPads(connected)
	for _, event := range []string{"gamepadconnected", "gamepaddisconnected"} {
		p.Listen(p.window, event, func(js.Value) {
			buttons, connected := p.readPads()
			if connected == 0 {
				p.controls.Pad(buttons, p.frames.now) // no poll will see them let go
			}
			p.countPads(connected)
		})
	}
}

func (p *Page) countPads(connected int) {
	before := p.pads.connected
	p.pads.connected = connected
	if p.forTwo && connected != before {
		p.pauseIfLive() // the players' controls have changed under them
		p.apply(p.settings)
	} else if connected < before {
		p.pauseIfLive()
	}
	if connected > 0 {
		p.frames.request()
	} else if p.device == Pad {
		p.useDevice(Keyboard)
	}
}

func (p *Page) pollPads() {
	if p.pads.connected == 0 {
		return
	}
	buttons, connected := p.readPads()
	p.countPads(connected)
	if p.controls.Pressing(buttons) {
		p.useDevice(Pad)
		p.audio.wake()
	}
	// A change came at some time since the last poll: half-way is the best guess.
	p.controls.Pad(buttons, (p.frames.previous+p.frames.now)/2)
}

// readPads returns what is down on all the usable pads, and their number.
// Other mappings are left out: a pedal at rest can read as a stick held over.
func (p *Page) readPads() (all controls.Buttons, connected int) {
	usable := p.pads.usable[:0]
	_ = attempt(func() { // where pads are missing or forbidden, there are none
		navigator := p.window.Get("navigator")
		slots := member(navigator, "getGamepads").Call("call", navigator)
		for slot := range slots.Length() {
			pad := slots.Index(slot)
			if pad.Truthy() && pad.Get("connected").Truthy() &&
				pad.Get("mapping").String() == "standard" && pad.Get("buttons").Length() > 0 {
				usable = append(usable, pad)
			}
		}
	})
	p.pads.usable = usable
	for i, pad := range usable {
		// Of two players, the second has the only pad, or the last of several.
		buttons := p.buttonsOf(pad, p.forTwo && i == len(usable)-1)
		if p.controls.Pressing(buttons) {
			p.pads.lastUsed = pad
		}
		all |= buttons
	}
	return all, len(usable)
}

func (p *Page) buttonsOf(pad js.Value, second bool) (down controls.Buttons) {
	buttons := pad.Get("buttons")
	for index := range min(buttons.Length(), controls.ButtonCount) {
		if buttons.Index(index).Get("pressed").Truthy() {
			down |= 1 << index
		}
	}
	if axes := pad.Get("axes"); axes.Length() >= 2 {
		down |= p.controls.Stick(axes.Index(0).Float(), axes.Index(1).Float(), second)
	}
	if second {
		return down.ForSecond()
	}
	return down
}

// Rumble shakes the pad in use, if it can shake and the player wants it to.
// Cues do not say whose they are, so two players get none.
func (p *Page) Rumble(strength engine.Percent) {
	const shortest, longest = 60, 240 // milliseconds
	if !p.settings.Rumble || p.device != Pad || !p.pads.lastUsed.Truthy() || p.forTwo {
		return
	}
	share := engine.Clamp(float64(strength)/100, 0, 1)
	optional(p.pads.lastUsed.Get("vibrationActuator"), "playEffect", "dual-rumble", map[string]any{
		"duration":        shortest + (longest-shortest)*share,
		"strongMagnitude": share,
		"weakMagnitude":   min(2*share, 1),
	})
}
