package main

import (
	"math"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

type season int8

const (
	winter season = iota - 1
	spring
)

type limbs uint16

const (
	arms limbs = 1 << iota
	legs
	wings
)

// family has each of Go's rules of promotion.
type family struct {
	mother
	*father
	*absent
	Own int
	_   int
}

type (
	mother struct {
		Twin, Own, Hers int
		grandmother
	}
	father      struct{ Twin, His int }
	grandmother struct{ Twin, His, Eldest int }
	absent      struct{ Missing int }
)

type ring struct {
	*ring
	N int
}

type pair[K, V any] struct {
	Key   K
	Value V
}

type large struct{ Bytes [5000]byte }

// zoo is a game that holds every kind of value.
type zoo struct {
	engine.Game
	Narrow struct {
		A int8
		B uint16
		C int32
		D bool
		E float32
		F uint8
	}
	Wide    []any
	Seasons []season
	Limbs   []limbs
	Texts   []string
	Family  family
	Ring    *ring
	Library struct {
		Builder strings.Builder
		Source  *rand.PCG
		Span    time.Duration
		After   int
	}
	Held     []any
	Counts   map[string]int
	Set      map[int16]struct{}
	Large    map[uint8]large
	Unmade   map[int]int
	Empty    []int
	Hook     func(*headless.Player)
	Channel  chan int
	Raw      unsafe.Pointer
	Fleeting *pair[int, *large]
}

// theZoo is a game, so that the Session holds it.
var theZoo zoo

// wrapper holds one game inside another, and is small enough to lie in an interface.
type wrapper struct{ *zoo }

func (wrapper) Draw(*engine.Canvas) {}
func (wrapper) Report(*engine.HUD)  {}

func newZoo(*engine.Run) engine.Game { return wrapper{&theZoo} }

func visitZoo(player *headless.Player) {
	type local struct{ Inside string }
	z := &theZoo
	look("the empty zoo", player.Session)

	z.Narrow.A, z.Narrow.B, z.Narrow.C, z.Narrow.D, z.Narrow.E, z.Narrow.F = -3, 65535, -70000, true, 1.5, 255
	z.Wide = []any{math.MinInt64, uint64(math.MaxUint64), -1, 1<<53 - 1, -0.1, 1 + 2i, complex64(3 - 4i)}
	z.Seasons, z.Limbs = []season{winter, spring, 7}, []limbs{0, arms, arms | wings, legs | 64}
	z.Texts = []string{"", "naïve 🥊 100%", "'\"\\\n"}
	z.Family = family{mother: mother{1, 2, 3, grandmother{4, 5, 6}}, father: &father{7, 8}, Own: 9}
	z.Ring = &ring{N: 1}
	z.Ring.ring = &ring{z.Ring, 2}
	z.Library.Builder.WriteString("hi")
	z.Library.Source, z.Library.Span, z.Library.After = rand.NewPCG(1, 2), time.Second, 3
	boxer := combat.NewBoxer(7)
	z.Held = []any{
		nil, (*father)(nil), boxer, &boxer, new(&boxer), []combat.Phase{combat.Down},
		engine.Fixed(-1250), engine.Second, local{"here"}, pair[string, engine.Fixed]{"half", 500},
		struct{ Only *father }{&father{1, 2}}, [1]*father{{3, 4}},
		map[string]bool{"yes": true}, byte(7), "text", new(probe).bump,
	}
	z.Large, z.Empty, z.Hook = map[uint8]large{1: {[5000]byte{4999: 9}}}, []int{}, visitZoo
	z.Channel, z.Raw = make(chan int), unsafe.Pointer(z)

	// A map begins as one group, becomes a table, and then splits into many.
	z.Counts, z.Set = map[string]int{}, map[int16]struct{}{}
	for _, size := range []int{0, 5, 100, 1100} {
		for i := range size {
			z.Counts[strconv.Itoa(i)], z.Set[int16(-i)] = i, struct{}{}
		}
		z.Counts["__proto__"] = size
		delete(z.Counts, "3")
		look("the zoo with maps of "+strconv.Itoa(size), player.Session)
	}

	z.Counts, z.Set = nil, nil
	ballast := make([]byte, 32<<20) // the memory grows
	look("the zoo in more memory", player.Session)
	runtime.KeepAlive(ballast)

	z.Fleeting = &pair[int, *large]{1, &large{}}
	expectRefusal := js.Global().Call("keep", "Fleeting", "Value")
	z.Fleeting = nil
	runtime.GC()
	expectRefusal.Invoke()
}
