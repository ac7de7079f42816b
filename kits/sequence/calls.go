package sequence

import "github.com/boxingarcade/boxingarcade/engine"

// Calls returns the cues that call these moves, so that a game on another kit
// can call a punch with the sound and the sign that players already know.
func Calls(called ...Move) []engine.CueSpec {
	specs := make([]engine.CueSpec, len(called))
	for i, move := range called {
		specs[i] = move.spec()
	}
	return specs
}

// Basics returns those calls with their answers, for a game's Definition.Basics.
func Basics(called ...Move) (basics []engine.Basic) {
	for _, move := range called {
		basics = append(basics, engine.Answered(move.Call(), move.Answer()))
	}
	return basics
}
