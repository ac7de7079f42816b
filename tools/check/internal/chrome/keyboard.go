package chrome

import (
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Keys are named by KeyboardEvent.code, on a US layout: "KeyJ", "Space",
// "ArrowLeft", "Enter", "Tab", "ShiftLeft". They arrive as trusted events.

// Press sends each key down and then up.
func (p *Page) Press(codes ...string) {
	p.t.Helper()
	for _, code := range codes {
		p.KeyDown(code)
		p.KeyUp(code)
	}
}

// KeyDown holds a key. Calling it again before KeyUp sends an auto-repeat.
func (p *Page) KeyDown(code string) {
	p.t.Helper()
	p.modifiers |= modifierBit(code)
	event, text := p.keyEvent(code)
	event.Type = input.DispatchKeyEventTypeRawKeyDown
	if text != "" && p.modifiers&^modifierBit("ShiftLeft") == 0 {
		event.Type, event.Text = input.DispatchKeyEventTypeKeyDown, text
	}
	event.AutoRepeat = new(p.keysDown[code])
	p.keysDown[code] = true
	Call(p, input.DispatchKeyEvent, event)
}

// KeyUp releases a key.
func (p *Page) KeyUp(code string) {
	p.t.Helper()
	p.modifiers &^= modifierBit(code)
	event, _ := p.keyEvent(code)
	event.Type = input.DispatchKeyEventTypeKeyUp
	delete(p.keysDown, code)
	Call(p, input.DispatchKeyEvent, event)
}

// keyEvent describes a key, and returns the text that it types.
func (p *Page) keyEvent(code string) (event input.DispatchKeyEventParams, text string) {
	p.t.Helper()
	var found *kb.Key
	for _, key := range kb.Keys {
		if key.Code == code && !key.Shift {
			found = key
		}
	}
	if found == nil {
		p.fail("no key has the code %q", code)
		return event, ""
	}
	event = input.DispatchKeyEventParams{
		Code:                  code,
		Key:                   found.Key,
		WindowsVirtualKeyCode: found.Windows,
		Modifiers:             p.modifiers,
	}
	if !found.Print {
		return event, ""
	}
	return event, found.Text
}

// modifierBit returns a key's bit in the protocol's modifiers, or 0.
func modifierBit(code string) int64 {
	for bit, name := range []string{"Alt", "Control", "Meta", "Shift"} {
		if strings.HasPrefix(code, name) {
			return 1 << bit
		}
	}
	return 0
}

// KeyFor returns the documented default key of a game action, Start or Pause.
// It does not ask the product, so tests that use it also check the defaults.
func KeyFor(action engine.Action) string {
	return map[engine.Action]string{
		engine.Left:      "KeyA",
		engine.Right:     "KeyD",
		engine.GuardHigh: "KeyW",
		engine.GuardLow:  "KeyS",
		engine.Slip:      "Space",
		engine.Jab:       "KeyJ",
		engine.Cross:     "KeyK",
		engine.Hook:      "KeyL",
		engine.Uppercut:  "KeyI",
		engine.Special:   "KeyU",
		engine.Start:     "Enter",
		engine.Pause:     "KeyP",
	}[action]
}
