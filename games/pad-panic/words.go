package padpanic

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Clear four rounds. Hit each pad before its fuse burns down, orange ones first.",
		"Tap it, or press its column: {jab}, {cross} or {hook}.",
		"Leave the spiked mines alone.",
	}
}

func byEar() []string {
	return []string{
		"A ping is a pad: low is {jab}, middle is {cross} and high is {hook}.",
		"A fizzing trill is a short fuse: answer it first. A double rasp is a mine: leave it.",
	}
}

// What the result screen may blame.
var (
	burntFuse = review.Fault{
		Name: "burnt fuse",
		Tip:  "A fuse burned down #. Hit the orange, fizzing pads first: the green ones can wait.",
	}
	punchedMine = review.Fault{
		Name: "mine",
		Tip:  "You punched a mine #. After a double rasp, leave that column alone.",
	}
)
