package chrome

import (
	"fmt"
	"maps"
	"slices"

	"github.com/chromedp/cdproto/input"
)

// Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// Centre waits for a visible element that matches, scrolls it into view and
// returns its middle.
func (p *Page) Centre(selector string) Point {
	p.t.Helper()
	const firstVisible = "[...document.querySelectorAll(%s)].find((e) => e.checkVisibility({visibilityProperty: true}))"
	element := fmt.Sprintf(firstVisible, Quote(selector))
	p.WaitFor(element)
	return Eval[Point](p, `((element) => {
		element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const box = element.getBoundingClientRect();
		return {x: box.x + box.width / 2, y: box.y + box.height / 2};
	})(`+element+`)`)
}

// Click clicks the middle of an element, or whatever covers it.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.ClickAt(p.Centre(selector))
}

// ClickAt clicks the left button at a point.
func (p *Page) ClickAt(at Point) {
	p.t.Helper()
	p.MouseDown(at)
	p.MouseUp(at)
}

// MouseDown moves to a point and holds the left button.
func (p *Page) MouseDown(at Point) {
	p.t.Helper()
	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseMoved, X: at.X, Y: at.Y,
	})
	p.leftButton(input.DispatchMouseEventTypeMousePressed, at)
}

// MouseUp releases the left button at a point.
func (p *Page) MouseUp(at Point) {
	p.t.Helper()
	p.leftButton(input.DispatchMouseEventTypeMouseReleased, at)
}

func (p *Page) leftButton(kind input.DispatchMouseEventType, at Point) {
	p.t.Helper()
	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1, Modifiers: p.modifiers,
	})
}

// Tap touches the middle of an element and lets go. Like the other touch
// methods, it needs [Phone].
func (p *Page) Tap(selector string) {
	p.t.Helper()
	p.TapAt(p.Centre(selector))
}

// TapAt touches a point and lets go, leaving any other fingers where they are.
func (p *Page) TapAt(at Point) {
	p.t.Helper()
	finger := 0
	for p.fingers[finger] != nil {
		finger++
	}
	p.TouchDown(finger, at)
	p.TouchUp(finger)
}

// TouchDown puts a numbered finger on the screen.
func (p *Page) TouchDown(finger int, at Point) {
	p.t.Helper()
	p.placeFinger(input.DispatchTouchEventTypeTouchStart, finger, at)
}

// TouchMove slides a finger that is down.
func (p *Page) TouchMove(finger int, to Point) {
	p.t.Helper()
	p.placeFinger(input.DispatchTouchEventTypeTouchMove, finger, to)
}

func (p *Page) placeFinger(kind input.DispatchTouchEventType, finger int, at Point) {
	p.t.Helper()
	p.fingers[finger] = &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(finger))}
	p.touch(kind, slices.Collect(maps.Values(p.fingers))...)
}

// TouchUp lifts one finger.
func (p *Page) TouchUp(finger int) {
	p.t.Helper()
	point := p.fingers[finger]
	if point == nil {
		p.fail("finger %d is not down", finger)
	}
	delete(p.fingers, finger)
	p.touch(input.DispatchTouchEventTypeTouchEnd, point)
}

// TouchCancel takes every finger away, as a system gesture does.
func (p *Page) TouchCancel() {
	p.t.Helper()
	clear(p.fingers)
	p.touch(input.DispatchTouchEventTypeTouchCancel)
}

func (p *Page) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	p.t.Helper()
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...),
	})
}
