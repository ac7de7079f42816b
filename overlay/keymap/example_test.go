package keymap_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

func Example() {
	keys, _ := keymap.DefaultKeys().Set(engine.Jab, "ArrowUp")
	fmt.Println(keys.Action("ArrowUp")) // unchanged, as the key was taken

	keys, _ = keys.Swap(engine.Jab, "ArrowUp")
	var english text.Door
	fmt.Println(english.Say(keys.Inputs(engine.Jab)[0].Label("")))
	// Output:
	// guard-high
	// Up arrow
}
