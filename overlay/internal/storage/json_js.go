package storage

import (
	"maps"
	"slices"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// browserJSON is a store.Codec on the browser's own JSON, which saves the
// download of Go's.
type browserJSON struct{}

func (browserJSON) Decode(text string) (value any, err error) {
	err = web.Attempt(func() { value = fromJS(js.Global().Get("JSON").Call("parse", text), 0) })
	return value, err
}

func (browserJSON) Encode(value any) string {
	return js.Global().Get("JSON").Call("stringify", toJS(value)).String()
}

func (browserJSON) Indent(value any) string {
	return js.Global().Get("JSON").Call("stringify", toJS(value), nil, 2).String()
}

// deepestValue keeps fromJS within the browser's stack. Overflowing that would
// end the program, past any recover.
const deepestValue = 100

func fromJS(value js.Value, depth int) any {
	if depth > deepestValue {
		panic(js.Error{Value: js.Global().Get("RangeError").New("nested too deeply")})
	}
	switch value.Type() {
	case js.TypeBoolean:
		return value.Bool()
	case js.TypeNumber:
		return value.Float()
	case js.TypeString:
		return value.String()
	case js.TypeNull:
		return nil
	}
	if js.Global().Get("Array").Call("isArray", value).Bool() {
		list := make([]any, value.Length())
		for i := range list {
			list[i] = fromJS(value.Index(i), depth+1)
		}
		return list
	}
	object := map[string]any{}
	entries := js.Global().Get("Object").Call("entries", value)
	for i := range entries.Length() {
		entry := entries.Index(i)
		object[entry.Index(0).String()] = fromJS(entry.Index(1), depth+1)
	}
	return object
}

// toJS sorts keys, so that equal values give equal text.
func toJS(value any) js.Value {
	switch value := value.(type) {
	case []any:
		list := js.Global().Get("Array").New()
		for _, item := range value {
			list.Call("push", toJS(item))
		}
		return list
	case map[string]any:
		// With no prototype, "__proto__" is a key like any other.
		object := js.Global().Get("Object").Call("create", nil)
		for _, key := range slices.Sorted(maps.Keys(value)) {
			object.Set(key, toJS(value[key]))
		}
		return object
	}
	return js.ValueOf(value)
}
