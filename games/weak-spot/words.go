package weakspot

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Wreck the machine before time runs out. Pound whichever plate is open.",
		"Tap it, or press {jab}, {cross} or {hook}.",
		"A closing plate takes double damage. Hit a shut one, and it hits back.",
	}
}

func byEar() []string {
	return []string{
		"A ping is a plate opening: low is {jab}, middle is {cross} and high is {hook}.",
		"Keep tapping until the siren, then stop. A double rasp is a bluff.",
	}
}

// What the result screen may blame.
var (
	wastedOpening = review.Fault{
		Name: "wasted opening",
		Tip:  "You left an open plate untouched #. Punch on the ping: one blow is enough to keep you safe.",
	}
	armourHit = review.Fault{
		Name: "armour hit",
		Tip:  "You hit armour #. When the siren starts, allow yourself one more punch, then stop.",
	}
)
