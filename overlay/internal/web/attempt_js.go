package web

import (
	"errors"
	"runtime"
	"strings"
	"syscall/js"
)

// Attempt returns what JavaScript throws during work as an error.
func Attempt(work func()) (err error) {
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

// Member reads a property whose getter may throw. An exception from Get would
// go past recover, and end the program; one from Call does not.
func Member(object js.Value, name string) js.Value {
	return js.Global().Get("Reflect").Call("get", object, name)
}

// Feature is Member for what may be missing or forbidden, and is then undefined.
func Feature(owner js.Value, name string) (found js.Value) {
	_ = Attempt(func() { found = Member(owner, name) })
	return found
}

// Optional calls a method that may be missing, or throw, or return a promise
// that is rejected. It reports whether the call returned.
func Optional(object js.Value, method string, args ...any) (result js.Value, ok bool) {
	if !object.Truthy() {
		return js.Undefined(), false
	}
	err := Attempt(func() {
		if function := Member(object, method); function.Type() == js.TypeFunction {
			result, ok = js.Global().Get("Reflect").Call("apply", function, object, args), true
			doNothing := js.Global().Get("Function").Get("prototype")
			js.Global().Get("Promise").Call("resolve", result).Call("catch", doNothing)
		}
	})
	return result, ok && err == nil
}

// LogPanic, deferred, stops a panic and logs it.
func LogPanic() {
	if cause := recover(); cause != nil {
		LogFault(cause)
	}
}

// LogFault is called while a panic unwinds, so the stack shows where it began.
func LogFault(cause any) {
	stack := make([]byte, 8<<10)
	stack = stack[:runtime.Stack(stack, false)]
	js.Global().Get("console").Call("error", "Boxing Arcade: "+Describe(cause)+"\n"+string(stack))
}

// Describe puts what was thrown, or panicked with, into words.
func Describe(cause any) string {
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
