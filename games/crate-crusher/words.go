package cratecrusher

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Clear four rounds. Break each crate before it lands: its number is the punches it needs.",
		"Tap it, or press {jab}, {cross} or {hook}.",
		"{uppercut} is worth two punches to every crate below the line, but is slow to recover.",
	}
}

func byEar() []string {
	return []string{
		"Punch once for each ping: low is {jab}, middle is {cross} and high is {hook}.",
		"A fizzing trill is a crate crossing the line. Once two have crossed, {uppercut} is the quicker way.",
	}
}

// What the result screen may blame.
var droppedCrate = review.Fault{
	Name: "dropped crate",
	Tip:  "A crate hit the ground #. Start on the lowest, and when two are below the line, swing {uppercut}.",
}
