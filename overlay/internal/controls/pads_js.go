package controls

import (
	"cmp"
	"slices"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// Pads is the game pads, which are polled once a frame.
type Pads struct {
	devices *Devices
	frames  *web.Frames
	notify  func(message string)

	present   []pad // with none, nothing is polled
	usable    []pad // those that are standard, or have bindings
	connected int   // how many were usable at the last count

	others  map[int]*otherPad // by slot
	reading padReading        // kept between polls, for its room

	lastUsed pad
	inUse    pad // the one that hints and the settings describe
}

type pad struct {
	js.Value
	slot  int
	other *otherPad // nil if it has the standard mapping
}

func (d pad) is(another pad) bool {
	return d.Truthy() == another.Truthy() && d.slot == another.slot && d.other == another.other
}

func (p *Pads) listen() {
	p.devices.Router.alreadyDown(p.readAll())
	p.count()
	for _, event := range []string{"gamepadconnected", "gamepaddisconnected"} {
		p.devices.events.Listen(js.Global(), event, func(js.Value) {
			buttons := p.readAll()
			if !p.Present() {
				p.devices.Router.takePad(buttons, p.frames.Now) // no poll will see them let go
			}
			p.count()
		})
	}
}

func (p *Pads) count() {
	before, connected := p.connected, len(p.usable)
	p.connected = connected
	if p.devices.forTwo && connected != before {
		p.devices.PauseIfLive() // the players' controls have changed under them
		p.devices.Bind(p.devices.settings)
		p.devices.changed()
	} else if connected < before {
		p.devices.PauseIfLive()
	}
	if p.Present() {
		p.frames.Request()
	}
	if connected == 0 && p.devices.last == Pad {
		p.devices.use(Keyboard)
	}
}

// Present reports whether there is any pad to poll.
func (p *Pads) Present() bool { return len(p.present) > 0 }

// Poll reads the pads, and reports whether a button has just gone down.
func (p *Pads) Poll() (pressed bool) {
	if !p.Present() {
		return false
	}
	buttons := p.readAll()
	p.count()
	if pressed = p.devices.Router.pressing(buttons); pressed {
		p.devices.use(Pad)
	}
	// A change came at some time since the last poll: half-way is the best guess.
	p.devices.Router.takePad(buttons, (p.frames.Previous+p.frames.Now)/2)
	return pressed
}

// readAll returns what is down on all the pads.
func (p *Pads) readAll() (all buttonSet) {
	p.find()
	var offered keymap.Input
	for _, pad := range p.present {
		buttons, used := p.buttonsOf(pad)
		if p.devices.Router.pressing(buttons) || used != "" {
			p.lastUsed, offered = pad, used
		}
		all |= buttons
	}
	p.choose()
	if offered != "" {
		p.devices.Router.offer(offered)
	}
	return all
}

func (p *Pads) find() {
	p.present, p.usable = p.present[:0], p.usable[:0]
	_ = web.Attempt(func() { // where pads are missing or forbidden, there are none
		navigator := web.Navigator()
		slots := web.Member(navigator, "getGamepads").Call("call", navigator)
		for slot := range slots.Length() {
			found := pad{Value: slots.Index(slot), slot: slot}
			if !found.Truthy() || !found.Get("connected").Truthy() || found.Get("buttons").Length() == 0 {
				continue
			}
			if found.Get("mapping").String() != "standard" {
				found.other = p.otherPad(slot, cmp.Or(found.Get("id").String(), keymap.UnnamedPad))
			}
			p.present = append(p.present, found)
			if found.other == nil || found.other.bound() {
				p.usable = append(p.usable, found)
			}
		}
	})
}

func (p *Pads) otherPad(slot int, name string) *otherPad {
	if known := p.others[slot]; known == nil || known.name != name {
		p.others[slot] = &otherPad{name: name}
		p.others[slot].bind(p.devices.settings)
	}
	return p.others[slot]
}

// choose settles on the pad last used, or else one that works, or else any.
func (p *Pads) choose() {
	var chosen pad
	switch {
	case slices.ContainsFunc(p.present, p.lastUsed.is):
		chosen = p.lastUsed
	case len(p.usable) > 0:
		chosen = p.usable[0]
	case len(p.present) > 0:
		chosen = p.present[0]
	}
	if !chosen.is(p.inUse) {
		p.inUse = chosen
		p.devices.changed()
	}
	note := ""
	if chosen.other != nil && !chosen.other.bound() {
		note = text.Join(
			text.Fill("The browser does not know the layout of the pad “{$name}”.", keymap.PadLabel(chosen.other.name)),
			"To play with it, choose its buttons in Settings, under Keys and pad buttons.")
	}
	p.notify(note)
}

// Other names the pad in use if it lacks the standard mapping, and so has
// bindings of its own. Otherwise it returns "".
func (p *Pads) Other() string {
	if other := p.inUse.other; other != nil {
		return other.name
	}
	return ""
}

func (p *Pads) bindingsOf(pad pad) keymap.Bindings {
	if pad.other != nil {
		return p.devices.settings.OtherPads.For(pad.other.name)
	}
	return p.devices.settings.Pad
}

// padOf returns the pad of an action's player. Of two players, the second has
// the only pad, or the last of several.
func (p *Pads) padOf(action engine.Action) (_ pad, has bool) {
	usable := p.usable
	switch {
	case !p.devices.forTwo || action.First() == action.Second():
		return p.inUse, p.devices.last == Pad
	case action != action.First() && len(usable) > 0:
		return usable[len(usable)-1], true
	case len(usable) > 1:
		return usable[0], true
	}
	return pad{}, false
}

// buttonsOf also returns any part of a pad of unknown layout that has just been
// pressed and let go.
func (p *Pads) buttonsOf(pad pad) (down buttonSet, used keymap.Input) {
	usable := p.usable
	second := p.devices.forTwo && len(usable) > 0 && pad.is(usable[len(usable)-1])
	if reading := p.read(pad); pad.other != nil {
		down, used = p.devices.Router.readOther(pad.other, reading, p.frames.Now)
	} else {
		down = p.devices.Router.readStandard(reading, second)
	}
	if second {
		down = down.forSecond()
	}
	return down, used
}

// read returns a reading that lasts until the next.
func (p *Pads) read(pad pad) padReading {
	r, buttons, axes := &p.reading, pad.Get("buttons"), pad.Get("axes")
	r.buttons, r.axes = r.buttons[:0], r.axes[:0]
	for index := range buttons.Length() {
		r.buttons = append(r.buttons, buttons.Index(index).Get("pressed").Truthy())
	}
	for index := range axes.Length() {
		r.axes = append(r.axes, axes.Index(index).Float())
	}
	return *r
}

// CanRumble reports whether the pad in use can shake, in this browser.
func (p *Pads) CanRumble() bool { return p.inUse.Truthy() && p.inUse.Get("vibrationActuator").Truthy() }

// Rumble shakes the pad in use, if it can shake and the player wants it to.
// Cues do not say whose they are, so two players get none.
func (p *Pads) Rumble(strength engine.Percent) {
	const shortest, longest = 60, 240 // milliseconds
	if !p.devices.settings.Rumble || p.devices.last != Pad || !p.lastUsed.Truthy() || p.devices.forTwo {
		return
	}
	share := engine.Clamp(float64(strength)/100, 0, 1)
	web.Optional(p.lastUsed.Get("vibrationActuator"), "playEffect", "dual-rumble", map[string]any{
		"duration":        shortest + (longest-shortest)*share,
		"strongMagnitude": share,
		"weakMagnitude":   min(2*share, 1),
	})
}
