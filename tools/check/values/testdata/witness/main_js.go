// Witness tells ../compare.mjs what Go's own reflection finds in its memory.
//
//	witness games PATTERN LOOKS   plays a game of odd values, and the golden runs that match
//	witness calls                 calls functions that are hard on their arguments
package main

import (
	"fmt"
	"log"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"strconv"
	"syscall/js"
	"unsafe"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/golden"
)

func main() {
	player := headless.New(engine.Definition{New: newZoo}, headless.Options{})
	defer runtime.KeepAlive(player)
	js.Global().Call("watch", unsafe.Pointer(player.Session))
	if os.Args[1] == "calls" {
		calls()
		return
	}
	visitZoo(player)

	runs, err := golden.Runs()
	if err != nil {
		log.Fatal(err)
	}
	looks, err := strconv.Atoi(os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	for _, run := range runs {
		if regexp.MustCompile(os.Args[2]).MatchString(run.Name()) {
			play(run, looks)
		}
	}
}

func play(run golden.Run, looks int) {
	frames := int(run.Strokes[len(run.Strokes)-1].At / headless.FrameTime)
	frame := 0
	run.Play(engine.Platform{}, func(player *headless.Player, _ bool) {
		if frame == 0 {
			js.Global().Call("watch", unsafe.Pointer(player.Session))
		}
		if frame <= frames && frame%(frames/looks) == 0 {
			look(fmt.Sprintf("%s at %v ms: arcade", run.Name(), player.Now), player.Session)
		}
		frame++
	})
}

func look(when string, session *engine.Session) {
	inside := reflect.ValueOf(session).Elem()
	want := report(map[string]reflect.Value{"game": inside.FieldByName("game"), "run": inside.FieldByName("run")})
	runtime.GC()
	js.Global().Call("look", when, want)
}
