package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "first-lesson",
		Title:  "First Lesson",
		Pitch:  "The coach shows you every move, and waits until you have it.",
		Trains: "The basics",
		Instructions: []string{
			"Do what the coach asks: fourteen short steps, with no clock.",
			"You cannot be hurt, and you cannot lose.",
		},
		ByEar: []string{
			"Each step is spoken, and spoken again if you are stuck. {repeat} repeats the last thing said.",
			"After a failed try, the coach says whether you were early, late or on the wrong key.",
		},
		HUD: []engine.Field{{Name: "lesson", Label: "Step", Group: engine.GroupClock}},
	}
}

var fumble = review.Fault{
	Name: "fumble",
	Tip:  "A step took another try #. There is no clock: hear the coach out, and a clean lesson earns the most.",
}
