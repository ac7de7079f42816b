package ropeadope

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Knock out Tama Tank within eight rounds.",
		"Block his flurry with {guard-high} and {guard-low}. Your guard stays up, and each block tires him.",
		"When he sags, mix {jab}, {cross}, {hook} and {uppercut}. A repeated punch is weak.",
		"Finish before the bar runs out, or he catches you swinging.",
	}
}

func byEar() []string {
	return []string{
		"On a high chirp press {guard-high}. On a low buzz press {guard-low}.",
		"On the chime, throw {cross} and {hook} by turns. At the rising growl, stop.",
	}
}

// What the result screen may blame.
var repeated = review.Fault{
	Name: "repeated punch",
	Tip:  "You repeated a punch #, and a repeat is weak. Throw {cross} and {hook} by turns.",
}
