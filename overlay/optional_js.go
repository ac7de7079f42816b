package overlay

import "syscall/js"

// works reports whether a use of an optional browser feature went through.
func works(use func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	use()
	return
}

// feature reads a property that may be missing or forbidden, and is then
// undefined. An exception from Get would go past recover; one from Call does not.
func feature(owner js.Value, name string) (found js.Value) {
	works(func() { found = js.Global().Get("Reflect").Call("get", owner, name) })
	return found
}
