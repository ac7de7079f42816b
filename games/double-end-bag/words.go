package doubleendbag

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Keep a rally going for four rounds. Hit the bag to start it.",
		"Meet it again as the ring closes: tap it, or press {jab}, {cross} or {hook}.",
		"Perfect timing scores more, but sends it back faster.",
	}
}

func byEar() []string {
	return []string{
		"On a ping, press {cross}. Then count twang, pip, pip, and punch on the next beat.",
		"The pitch is the lane: low is {jab}, middle is {cross} and high is {hook}.",
	}
}

// What the result screen may blame.
var missedReturn = review.Fault{
	Name: "missed return",
	Tip:  "The bag hit you #. Serve as soon as it pings, and meet a return early rather than late.",
}
