package gesture_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/gesture"
)

func Example() {
	scheme := gesture.For([]engine.Control{
		{Action: engine.Left}, {Action: engine.Right}, {Action: engine.GuardHigh}, {Action: engine.Jab},
	})
	reader := gesture.Reader{On: func(g gesture.Gesture, _ int, at float64) {
		for _, action := range scheme.Actions(g) {
			fmt.Println(action, "at", at)
		}
	}}
	reader.Down(1, gesture.Left, 80, 400, 0)
	reader.Move(1, 84, 360, 70)
	reader.Down(2, gesture.Right, 300, 400, 500)
	reader.Up(2, 560)
	// Output:
	// guard-high at 70
	// jab at 560
}
