package browser

import (
	"errors"
	"runtime"
	"strings"
	"syscall/js"
)

// attempt returns what JavaScript throws during work as an error.
func attempt(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case js.Error:
			err = cause
		case *js.ValueError: // a value was not of the type that work expected
			err = cause
		case string: // which is how Call reports a missing method
			if !strings.HasPrefix(cause, "syscall/js: ") {
				panic(cause)
			}
			err = errors.New(cause)
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}

// member reads a property whose getter may throw. An exception from Get would
// go past recover, and end the program; one from Call does not.
func member(object js.Value, name string) js.Value {
	return js.Global().Get("Reflect").Call("get", object, name)
}

// offered returns a member of navigator, or undefined if it is forbidden.
func (p *Page) offered(name string) (feature js.Value) {
	_ = attempt(func() { feature = member(p.window.Get("navigator"), name) })
	return feature
}

// optional calls a method that may be missing, or throw, or return a promise
// that is rejected. It reports whether the call returned.
func optional(object js.Value, method string, args ...any) (result js.Value, ok bool) {
	if !object.Truthy() {
		return js.Undefined(), false
	}
	err := attempt(func() {
		if function := member(object, method); function.Type() == js.TypeFunction {
			result, ok = js.Global().Get("Reflect").Call("apply", function, object, args), true
			doNothing := js.Global().Get("Function").Get("prototype")
			js.Global().Get("Promise").Call("resolve", result).Call("catch", doNothing)
		}
	})
	return result, ok && err == nil
}

// await calls then with what a promise, or a plain value, comes to.
func (p *Page) await(promise js.Value, then func(value js.Value, fulfilled bool)) {
	var onValue, onError js.Func
	settle := func(value js.Value, fulfilled bool) {
		onValue.Release()
		onError.Release()
		then(value, fulfilled)
	}
	onValue = p.callback(func(value js.Value) { settle(value, true) })
	onError = p.callback(func(reason js.Value) { settle(reason, false) })
	js.Global().Get("Promise").Call("resolve", promise).Call("then", onValue, onError)
}

// after calls then once, some milliseconds from now.
func (p *Page) after(milliseconds int, then func()) {
	var timer js.Func
	timer = p.callback(func(js.Value) {
		timer.Release()
		then()
	})
	p.window.Call("setTimeout", timer, milliseconds)
}

func firstOf(args []js.Value) js.Value {
	if len(args) == 0 {
		return js.Undefined()
	}
	return args[0]
}

// logPanic, deferred, stops a panic and logs it.
func logPanic() {
	if cause := recover(); cause != nil {
		logFault(cause)
	}
}

// logFault is called while a panic unwinds, so the stack shows where it began.
func logFault(cause any) {
	stack := make([]byte, 8<<10)
	stack = stack[:runtime.Stack(stack, false)]
	js.Global().Get("console").Call("error", "Boxing Arcade: "+describe(cause)+"\n"+string(stack))
}

func describe(cause any) string {
	switch cause := cause.(type) {
	case js.Error: // anything can be thrown, not only an Error
		return js.Global().Call("String", cause.Value).String()
	case error:
		return cause.Error()
	case string:
		return cause
	}
	return "an unknown fault"
}
