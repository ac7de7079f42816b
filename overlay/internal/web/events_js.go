package web

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Events makes the functions that the browser calls. A panic in one is logged,
// and does not end the program.
type Events struct {
	// Session, while there is one that runs, has those panics counted against it.
	Session *engine.Session
}

// Guard runs work as a callback is run.
func (e *Events) Guard(work func()) {
	defer LogPanic()
	if e.Session != nil {
		defer e.Session.Recover()
	}
	work()
}

// Callback makes a function for the browser to call with up to one argument.
func (e *Events) Callback(listener func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		var first js.Value
		if len(args) > 0 {
			first = args[0]
		}
		e.Guard(func() { listener(first) })
		return nil
	})
}

// Listen adds an event listener for the life of the page.
func (e *Events) Listen(target js.Value, event string, listener func(event js.Value)) {
	target.Call("addEventListener", event, e.Callback(listener))
}

// ListenFirst hears an event before any element of the page does.
func (e *Events) ListenFirst(event string, listener func(event js.Value)) {
	js.Global().Call("addEventListener", event, e.Callback(listener), true)
}

// Await calls then with what a promise, or a plain value, comes to.
func (e *Events) Await(promise js.Value, then func(value js.Value, fulfilled bool)) {
	var onValue, onError js.Func
	settle := func(value js.Value, fulfilled bool) {
		onValue.Release()
		onError.Release()
		then(value, fulfilled)
	}
	onValue = e.Callback(func(value js.Value) { settle(value, true) })
	onError = e.Callback(func(reason js.Value) { settle(reason, false) })
	js.Global().Get("Promise").Call("resolve", promise).Call("then", onValue, onError)
}

// After calls then once, some milliseconds from now.
func (e *Events) After(milliseconds int, then func()) {
	var timer js.Func
	timer = e.Callback(func(js.Value) {
		timer.Release()
		then()
	})
	js.Global().Call("setTimeout", timer, milliseconds)
}
