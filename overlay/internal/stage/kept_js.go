package stage

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/cache"
	"github.com/boxingarcade/boxingarcade/overlay/internal/outline"
)

// kept holds the JavaScript values that drawing needs, each made once. They
// work on any context, so layers share them.
type kept struct {
	colors   *cache.Cache[engine.Color, js.Value]
	texts    *cache.Cache[string, js.Value]
	shapes   *cache.Cache[engine.Shape, js.Value]
	outlines *cache.Cache[outlined, js.Value] // null for a shape that cannot be grown
	fades    *cache.Cache[fade, js.Value]
	glows    *cache.Cache[engine.Color, js.Value]
	aligns   [3]js.Value

	// A frame asks for some 200 colours and shapes, and hashing is slow in
	// WebAssembly. Most are found here without it.
	handyColors   [handySlots]handy[engine.Color]
	handyShapes   [handySlots]handy[engine.Shape]
	handyOutlines [handySlots]handy[outlined]
}

const handySlots = 509 // a prime, so that every part of a key counts

type handy[K any] struct {
	key   K
	value js.Value
}

type outlined struct {
	shape engine.Shape
	width float64
}

type fade struct{ top, bottom engine.Color }

func newKept(context js.Value) *kept {
	const many, few = 1024, 256 // more than one frame's calls; more than it can afford
	between := func(gradient js.Value, from, to engine.Color) js.Value {
		gradient.Call("addColorStop", 0, from.CSS())
		gradient.Call("addColorStop", 1, to.CSS())
		return gradient
	}
	return &kept{
		colors: cache.New(many, func(color engine.Color) js.Value { return js.ValueOf(color.CSS()) }),
		texts:  cache.New(few, func(text string) js.Value { return js.ValueOf(text) }),
		shapes: cache.New(many, func(shape engine.Shape) js.Value {
			return js.Global().Get("Path2D").New(string(shape))
		}),
		outlines: cache.New(few, func(o outlined) js.Value {
			if area := outline.Grow(o.shape, o.width/2); area != "" {
				return js.Global().Get("Path2D").New(string(area))
			}
			return js.Null()
		}),
		fades: cache.New(few, func(colors fade) js.Value {
			return between(context.Call("createLinearGradient", 0, 0, 0, 1), colors.top, colors.bottom)
		}),
		glows: cache.New(few, func(color engine.Color) js.Value {
			return between(context.Call("createRadialGradient", 0, 0, 0, 0, 0, 1), color, color.Alpha(0))
		}),
		aligns: [...]js.Value{
			engine.AlignCenter: js.ValueOf("center"),
			engine.AlignLeft:   js.ValueOf("left"),
			engine.AlignRight:  js.ValueOf("right"),
		},
	}
}

func (k *kept) color(color engine.Color) js.Value {
	slot := &k.handyColors[color%handySlots]
	if slot.key != color || slot.value.IsUndefined() {
		slot.key, slot.value = color, k.colors.Get(color)
	}
	return slot.value
}

func (k *kept) shape(shape engine.Shape) js.Value {
	slot := &k.handyShapes[slotOf(shape)]
	if slot.key != shape || slot.value.IsUndefined() {
		slot.key, slot.value = shape, k.shapes.Get(shape)
	}
	return slot.value
}

func (k *kept) outline(o outlined) js.Value {
	slot := &k.handyOutlines[slotOf(o.shape)]
	if slot.key != o || slot.value.IsUndefined() {
		slot.key, slot.value = o, k.outlines.Get(o)
	}
	return slot.value
}

func slotOf(shape engine.Shape) int {
	if shape == "" {
		return 0
	}
	return (len(shape)<<8 + int(shape[len(shape)/2])) % handySlots
}
