package overlay

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"github.com/boxingarcade/boxingarcade/engine"
)

// element is a DOM element with a few shorthands.
type element struct{ dom.Element }

func document() dom.Document { return dom.GetWindow().Document() }

// find returns an element that the page's template promises.
func find(selector string) element {
	found := document().QuerySelector(selector)
	if found == nil {
		panic("the page has no " + selector)
	}
	return element{found}
}

func findAll(selector string) []element {
	var all []element
	for _, found := range document().QuerySelectorAll(selector) {
		all = append(all, element{found})
	}
	return all
}

func focused() element { return element{dom.WrapElement(document().Underlying().Get("activeElement"))} }

func targetOf(event js.Value) element { return element{dom.WrapElement(event.Get("target"))} }

func timeOf(event js.Value) float64 { return event.Get("timeStamp").Float() }

// now is on the same clock as [timeOf].
func now() float64 { return js.Global().Get("performance").Call("now").Float() }

func (e element) is(other element) bool { return e.Underlying().Equal(other.Underlying()) }
func (e element) click()                { e.Underlying().Call("click") }
func (e element) focus()                { e.Underlying().Call("focus") }
func (e element) show(shown bool)       { e.flag("hidden", !shown) }
func (e element) visible() bool         { return e.Underlying().Call("getClientRects").Length() > 0 }
func (e element) checked() bool         { return e.Underlying().Get("checked").Truthy() }
func (e element) check(on bool)         { e.Underlying().Set("checked", on) }
func (e element) value() string         { return e.Underlying().Get("value").String() }

// words returns the element's text with a line for each block.
func (e element) words() string { return e.Underlying().Get("innerText").String() }

// flag adds or removes an attribute that has no value.
func (e element) flag(attribute string, on bool) {
	e.Underlying().Call("toggleAttribute", attribute, on)
}

// action returns the action that an attribute names.
func (e element) action(attribute string) engine.Action {
	action, _ := engine.ParseAction(e.GetAttribute(attribute))
	return action
}

// add appends a new child that holds text.
func (e element) add(tag, text string) element {
	child := document().CreateElement(tag)
	child.SetTextContent(text)
	e.AppendChild(child)
	return element{child}
}

// liveText is text that changes during play without any node being made.
type liveText struct{ node js.Value }

func newLiveText(parent dom.Element) liveText {
	node := document().CreateTextNode("")
	parent.AppendChild(node)
	return liveText{node: node.Underlying()}
}

func (t liveText) set(text string) { t.node.Set("data", text) }
