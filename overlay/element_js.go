package overlay

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// element is a DOM element with a few shorthands.
//
// Use its own methods to reach other elements, and never those of dom that
// return one, such as QuerySelector. They link in a wrapper for every kind of
// element there is, which adds over 100 KB to the download.
type element struct{ *dom.BasicElement }

func wrap(node js.Value) element {
	return element{&dom.BasicElement{BasicNode: &dom.BasicNode{Value: node}}}
}

func document() element { return wrap(web.Document()) }

// find returns an element that the page's template promises. Hosts and
// translators rewrite pages, so a selector names an attribute that the template
// gives it, and never an address, a position or any text.
func find(selector string) element { return document().find(selector) }

func findAll(selector string) []element { return document().findAll(selector) }

// create returns an element that is not yet in the page.
func create(tag string) element { return wrap(document().Call("createElement", tag)) }

// fromTemplate returns a copy, not yet in the page, of the element in a template.
func fromTemplate(selector string) element {
	return wrap(document().Call("importNode", find(selector).Get("content").Get("firstElementChild"), true))
}

func focused() element { return wrap(document().Get("activeElement")) }

func targetOf(event js.Value) element { return wrap(event.Get("target")) }

func timeOf(event js.Value) float64 { return event.Get("timeStamp").Float() }

func fingerOf(event js.Value) int { return event.Get("pointerId").Int() }

func placeOf(event js.Value) (x, y float64) {
	return event.Get("clientX").Float(), event.Get("clientY").Float()
}

// now is on the same clock as [timeOf].
func now() float64 { return js.Global().Get("performance").Call("now").Float() }

func (e element) find(selector string) element {
	found := e.Call("querySelector", selector)
	if found.IsNull() {
		panic("the page has no " + selector)
	}
	return wrap(found)
}

func (e element) findAll(selector string) []element {
	found := e.Call("querySelectorAll", selector)
	all := make([]element, found.Length())
	for i := range all {
		all[i] = wrap(found.Index(i))
	}
	return all
}

// within returns the nearest element that matches, from e outwards.
func (e element) within(selector string) (element, bool) {
	found := e.Call("closest", selector)
	return wrap(found), !found.IsNull()
}

func (e element) is(other element) bool { return e.Equal(other.Value) }
func (e element) click()                { e.Call("click") }
func (e element) focus()                { e.Call("focus") }
func (e element) show(shown bool)       { e.flag("hidden", !shown) }
func (e element) visible() bool         { return e.Call("getClientRects").Length() > 0 }
func (e element) checked() bool         { return e.Get("checked").Truthy() }
func (e element) check(on bool)         { e.Set("checked", on) }
func (e element) value() string         { return e.Get("value").String() }

// words returns the element's text with a line for each block.
func (e element) words() string { return e.Get("innerText").String() }

// flag adds or removes an attribute that has no value.
func (e element) flag(attribute string, on bool) {
	e.Call("toggleAttribute", attribute, on)
}

// action returns the action that an attribute names.
func (e element) action(attribute string) engine.Action {
	action, _ := engine.ParseAction(e.GetAttribute(attribute))
	return action
}

// empty removes all that is in the element.
func (e element) empty() { e.Call("replaceChildren") }
