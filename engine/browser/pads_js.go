package browser

import (
	"cmp"
	"slices"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser/internal/controls"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

type pads struct {
	present   []pad // with none, nothing is polled
	usable    []pad // those that are standard, or have bindings
	connected int   // how many were usable at the last count

	others  map[int]*controls.OtherPad // by slot
	reading controls.Reading           // kept between polls, for its room

	lastUsed pad
	inUse    pad // the one that hints and the settings describe
}

type pad struct {
	js.Value
	slot  int
	other *controls.OtherPad // nil if it has the standard mapping
}

func (d pad) is(another pad) bool {
	return d.Truthy() == another.Truthy() && d.slot == another.slot && d.other == another.other
}

func (p *Page) hearPads() {
	p.pads.others = map[int]*controls.OtherPad{}
	p.controls.AlreadyDown(p.readPads())
	p.countPads()
	for _, event := range []string{"gamepadconnected", "gamepaddisconnected"} {
		p.Listen(p.window, event, func(js.Value) {
			buttons := p.readPads()
			if len(p.pads.present) == 0 {
				p.controls.Pad(buttons, p.frames.now) // no poll will see them let go
			}
			p.countPads()
		})
	}
}

func (p *Page) countPads() {
	before, connected := p.pads.connected, len(p.pads.usable)
	p.pads.connected = connected
	if p.forTwo && connected != before {
		p.pauseIfLive() // the players' controls have changed under them
		p.apply(p.settings)
	} else if connected < before {
		p.pauseIfLive()
	}
	if len(p.pads.present) > 0 {
		p.frames.request()
	}
	if connected == 0 && p.device == Pad {
		p.useDevice(Keyboard)
	}
}

func (p *Page) pollPads() {
	if len(p.pads.present) == 0 {
		return
	}
	buttons := p.readPads()
	p.countPads()
	if p.controls.Pressing(buttons) {
		p.useDevice(Pad)
		p.audio.wake()
	}
	// A change came at some time since the last poll: half-way is the best guess.
	p.controls.Pad(buttons, (p.frames.previous+p.frames.now)/2)
}

// readPads returns what is down on all the pads.
func (p *Page) readPads() (all controls.Buttons) {
	p.findPads()
	var offered store.Input
	for _, pad := range p.pads.present {
		buttons, used := p.buttonsOf(pad)
		if p.controls.Pressing(buttons) || used != "" {
			p.pads.lastUsed, offered = pad, used
		}
		all |= buttons
	}
	p.choosePad()
	if offered != "" {
		p.controls.Offer(offered)
	}
	return all
}

func (p *Page) findPads() {
	s := &p.pads
	s.present, s.usable = s.present[:0], s.usable[:0]
	_ = attempt(func() { // where pads are missing or forbidden, there are none
		navigator := p.window.Get("navigator")
		slots := member(navigator, "getGamepads").Call("call", navigator)
		for slot := range slots.Length() {
			found := pad{Value: slots.Index(slot), slot: slot}
			if !found.Truthy() || !found.Get("connected").Truthy() || found.Get("buttons").Length() == 0 {
				continue
			}
			if found.Get("mapping").String() != "standard" {
				found.other = p.otherPad(slot, cmp.Or(found.Get("id").String(), "Unnamed pad"))
			}
			s.present = append(s.present, found)
			if found.other == nil || found.other.Bound() {
				s.usable = append(s.usable, found)
			}
		}
	})
}

func (p *Page) otherPad(slot int, name string) *controls.OtherPad {
	if known := p.pads.others[slot]; known == nil || known.Name != name {
		p.pads.others[slot] = &controls.OtherPad{Name: name}
		p.pads.others[slot].Bind(p.settings)
	}
	return p.pads.others[slot]
}

// choosePad settles on the pad last used, or else one that works, or else any.
func (p *Page) choosePad() {
	s := &p.pads
	var chosen pad
	switch {
	case slices.ContainsFunc(s.present, s.lastUsed.is):
		chosen = s.lastUsed
	case len(s.usable) > 0:
		chosen = s.usable[0]
	case len(s.present) > 0:
		chosen = s.present[0]
	}
	if !chosen.is(s.inUse) {
		s.inUse = chosen
		p.changed()
	}
	note := ""
	if chosen.other != nil && !chosen.other.Bound() {
		note = "The browser does not know the layout of the pad “" + chosen.other.Name +
			"”. To play with it, choose its buttons in Settings, under Keys and pad buttons."
	}
	p.notify(NoticePad, note)
}

// OtherPad names the pad in use if it lacks the standard mapping, and so has
// bindings of its own. Otherwise it returns "".
func (p *Page) OtherPad() string {
	if other := p.pads.inUse.other; other != nil {
		return other.Name
	}
	return ""
}

func (p *Page) bindingsOf(pad pad) store.Bindings {
	if pad.other != nil {
		return p.settings.OtherPads.For(pad.other.Name)
	}
	return p.settings.Pad
}

// padOf returns the pad of an action's player. Of two players, the second has
// the only pad, or the last of several.
func (p *Page) padOf(action engine.Action) (_ pad, has bool) {
	usable := p.pads.usable
	switch {
	case !p.forTwo || action.First() == action.Second():
		return p.pads.inUse, p.device == Pad
	case action != action.First() && len(usable) > 0:
		return usable[len(usable)-1], true
	case len(usable) > 1:
		return usable[0], true
	}
	return pad{}, false
}

// buttonsOf also returns any part of a pad of unknown layout that has just been
// pressed and let go.
func (p *Page) buttonsOf(pad pad) (down controls.Buttons, used store.Input) {
	usable := p.pads.usable
	second := p.forTwo && len(usable) > 0 && pad.is(usable[len(usable)-1])
	if reading := p.read(pad); pad.other != nil {
		down, used = p.controls.ReadOther(pad.other, reading, p.frames.now)
	} else {
		down = p.controls.ReadStandard(reading, second)
	}
	if second {
		down = down.ForSecond()
	}
	return down, used
}

// read returns a Reading that lasts until the next.
func (p *Page) read(pad pad) controls.Reading {
	r, buttons, axes := &p.pads.reading, pad.Get("buttons"), pad.Get("axes")
	r.Buttons, r.Axes = r.Buttons[:0], r.Axes[:0]
	for index := range buttons.Length() {
		r.Buttons = append(r.Buttons, buttons.Index(index).Get("pressed").Truthy())
	}
	for index := range axes.Length() {
		r.Axes = append(r.Axes, axes.Index(index).Float())
	}
	return *r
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
