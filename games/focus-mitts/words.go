package focusmitts

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Work four rounds with the coach. Hit each mitt before he cuffs you with it.",
		"Tap it, or throw the punch it shows: {jab}, {cross}, {hook} or {uppercut}.",
		"When both mitts are up, hit the bright one first.",
	}
}

func byEar() []string {
	return []string{
		"Answer each call in order. One beep: {jab}. Two horns: {cross}. Three knocks: {hook}. A growl: {uppercut}.",
	}
}

// What the result screen may blame.
var (
	cuffed = review.Fault{
		Name: "cuff",
		Tip:  "The coach cuffed you #. Throw as the mitt comes up: its place and its call both name the punch.",
	}
	muddled = review.Fault{
		Name: "muddled combination",
		Tip:  "You hit the second mitt first #. Take the bright one, which was called first.",
	}
)
