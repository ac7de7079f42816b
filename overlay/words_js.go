package overlay

import "syscall/js"

// Text reaches the page through this file, and speech through the announcer.
// Both take messages, and pass them through the page's door. Words that have
// been through it already are marked with text.Verbatim.

// write makes a message all of an element's text.
func (o *overlay) write(e element, message string) { e.SetTextContent(o.page.Words.Say(message)) }

// writeOrHide is write for an element that is shown only while it has a message.
func (o *overlay) writeOrHide(e element, message string) {
	o.write(e, message)
	e.show(message != "")
}

// writeAttribute is write for words that are an attribute's value.
func (o *overlay) writeAttribute(e element, attribute, message string) {
	e.SetAttribute(attribute, o.page.Words.Say(message))
}

// add appends a new child that holds a message.
func (o *overlay) add(parent element, tag, message string) element {
	child := create(tag)
	o.write(child, message)
	parent.Call("append", child.Value)
	return child
}

// liveText is all the text of an element, which changes during play without
// any node being made. It takes finished words, as a Session gives them.
type liveText struct{ setData, inPage, putBack js.Value }

func newLiveText(parent element) liveText {
	node := document().Call("createTextNode", "")
	t := liveText{
		setData: setter(node, "data"),
		inPage:  js.Global().Get("Reflect").Get("get").Call("bind", nil, node, "isConnected"),
		putBack: parent.Get("replaceChildren").Call("bind", parent.Value, node),
	}
	t.putBack.Invoke()
	return t
}

func (t liveText) set(text string) { t.setConverted(js.ValueOf(text)) }

func (t liveText) setConverted(text js.Value) {
	t.setData.Invoke(text)
	if !t.inPage.Invoke().Bool() { // a translator has put its own nodes there
		t.putBack.Invoke()
	}
}

// setter returns a function that sets one property. Set decodes the name anew
// each time.
func setter(object js.Value, property string) js.Value {
	return js.Global().Get("Reflect").Get("set").Call("bind", nil, object, property)
}
