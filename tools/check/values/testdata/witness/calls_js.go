package main

import (
	"reflect"
	"runtime"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/combat"
)

// sink keeps the compiler from dropping a use.
var sink int

type probe struct{ N int }

func (p *probe) bump() { p.N++ }

// calls says what each function will be given, and calls it on a new, small stack.
func calls() {
	literal := func(n int, text string) {
		upset()
		sink += n + len(text)
	}
	for _, call := range []func(){
		func() {
			expect(object{"p": probe{1}, "text": "aaa", "shape": combat.NewBoxer(5), "n": int8(-4), "few": []int{5, 6}})
			(&probe{1}).keeps(strings.Repeat("a", 3), combat.NewBoxer(5), -4, []int{5, 6})
		},
		func() {
			expect(object{"onStack": probe{2}, "onHeap": probe{3}, "n": 4})
			drops(&probe{2}, escaping(3), 4)
		},
		func() {
			expect(object{"onHeap": probe{5}, "n": 3})
			loops(escaping(5), 3)
		},
		func() {
			expect(object{"assigned": 1, "addressed": 2, "part": probe{3}, "called": probe{4}, "kept": 5})
			changes(1, 2, probe{3}, probe{4}, 5)
		},
		func() {
			expect(object{"onHeap": probe{6}, "n": 7})
			recovers(escaping(6), 7)
		},
		func() {
			expect(object{"small": true, "large": 8})
			sink += leaf(true, 8)
		},
		func() {
			expect(object{"n": 9, "text": "bb"})
			literal(9, strings.Repeat("b", 2))
		},
	} {
		done := make(chan bool)
		go func() {
			call()
			close(done)
		}()
		<-done
	}
}

func expect(arguments object) {
	values := map[string]reflect.Value{}
	for name, value := range arguments {
		values[name] = reflect.ValueOf(value)
	}
	js.Global().Call("expectArguments", report(values))
}

var escape *probe

func escaping(n int) *probe {
	p := &probe{n}
	escape = p
	escape = nil
	return p
}

// upset moves the stack, fills the old one with something else, and collects.
func upset() {
	descend(500)
	runtime.GC()
	runtime.GC()
}

func descend(depth int) {
	var filler [128]int
	for i := range filler {
		filler[i] = -depth
	}
	if depth > 0 {
		descend(depth - 1)
	}
	sink += filler[sink&127]
}

func (p *probe) keeps(text string, shape any, n int8, few []int) {
	upset()
	sink += p.N + len(text) + int(text[0]) + int(shape.(combat.Boxer).Health) + int(n) + few[1]
	upset()
}

func drops(onStack, onHeap *probe, n int) {
	sink += onStack.N
	upset()
	sink += onHeap.N
	if n > 0 {
		upset()
	}
	sink += n
}

// loops comes back to its test with the pointer gone, though no call lies above it.
func loops(onHeap *probe, n int) {
	sink += onHeap.N
	for range n {
		sink++
		upset()
	}
}

func changes(assigned, addressed int, part, called probe, kept int) {
	assigned += sink | 1
	where := &addressed
	*where = 20
	part.N = 30
	called.bump()
	upset()
	sink += assigned + addressed + part.N + called.N + kept
}

func recovers(onHeap *probe, n int) {
	sink += onHeap.N
	for range 1 { // a loop keeps the compiler from writing the deferred call in place
		defer func() {
			sink += recover().(int)
			upset()
		}()
	}
	panic(n)
}

func leaf(small bool, large int) int {
	if small {
		return large
	}
	return 0
}
