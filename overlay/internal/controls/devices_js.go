package controls

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Device is a kind of thing to play with.
type Device int

// The devices. A mouse counts as Keyboard.
const (
	Keyboard Device = iota
	Pad
	Touch
)

// Devices is all that the player has to play with, and which they used last.
type Devices struct {
	Router *Router
	Keys   Keys
	Pads   Pads
	// OnMenu is what a pad does outside play.
	OnMenu func(Move)

	events   *web.Events
	changed  func()
	settings store.Settings
	last     Device
	byMouse  bool

	session     *engine.Session // nil without a game
	forTwo      bool            // the game has a second player
	playSurface js.Value
}

// NewDevices returns Devices that call changed when a label or the device in
// use changes, and give notify what a pad needs, or "".
func NewDevices(events *web.Events, frames *web.Frames, changed func(), notify func(message string)) *Devices {
	d := &Devices{events: events, changed: changed, OnMenu: func(Move) {}}
	d.Router = newRouter(func(move Move) { d.OnMenu(move) })
	d.Keys = Keys{devices: d}
	d.Pads = Pads{devices: d, frames: frames, notify: notify, others: map[int]*otherPad{}}
	return d
}

// Listen starts to hear every device.
func (d *Devices) Listen() {
	d.Keys.listen()
	d.Pads.listen()
	d.hearPointers()
}

// Drive sends a Session the game keys that are pressed on playSurface, and the
// taps on it and on canvas.
func (d *Devices) Drive(session *engine.Session, forTwo bool, playSurface, canvas js.Value) {
	d.session, d.forTwo, d.playSurface = session, forTwo, playSurface
	d.Router.Drive(struct {
		*engine.Session
		*engine.Controls
	}{session, &session.Controls})
	d.hearTaps(canvas)
}

// bind takes the bindings from the settings.
func (d *Devices) Bind(settings store.Settings) {
	d.settings = settings
	d.Router.bind(d.Keys.Bindings(), settings.Pad)
	for _, pad := range d.Pads.others {
		pad.bind(settings)
	}
}

// Last returns the device that was used last.
func (d *Devices) Last() Device { return d.last }

// ByMouse reports whether the last press was a mouse's.
func (d *Devices) ByMouse() bool { return d.byMouse && d.last == Keyboard }

// Label names the first input bound to an action: a button if a pad was used
// last, or is that player's of two, and otherwise a key.
func (d *Devices) Label(action engine.Action) string {
	inputs := d.Keys.Bindings().Inputs(action)
	if pad, has := d.Pads.padOf(action); has {
		if action == engine.Start {
			action = engine.Pause
		}
		inputs = append(d.Pads.bindingsOf(pad).Inputs(action.First()), inputs...)
	}
	if len(inputs) == 0 {
		return ""
	}
	return d.Keys.Label(inputs[0])
}

// PauseIfLive leaves a host's pause as the host's, for the host to lift.
func (d *Devices) PauseIfLive() {
	if d.live() {
		d.session.Pause()
	}
}

func (d *Devices) live() bool { return d.session != nil && d.session.State().Live() }

func (d *Devices) use(device Device) {
	if device != d.last {
		d.last = device
		d.changed()
	}
}

// focusPlaySurface does so only during play, and reports whether it did.
func (d *Devices) focusPlaySurface() bool {
	if d.live() {
		d.playSurface.Call("focus", map[string]any{"preventScroll": true})
	}
	return d.live()
}
