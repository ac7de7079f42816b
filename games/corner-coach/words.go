package cornercoach

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Coach your boxer past three rivals: by knockout inside three rounds, or by reading all three right. " +
			"Easy forgives two misreads, and Medium and Hard one. There is no hurry.",
		"Before each round, watch the rival warm up. Do most punches go high or low? " +
			"What do the gloves cover afterwards?",
		"Pick the card that guards where they punch and hits where they are open. " +
			"A knockout needs both right. Tap a card, or press its key.",
	}
}

func byEar() []string {
	return []string{
		"The warm-up repeats until you choose. Count high chirps against low buzzes, and guard the commoner.",
		"It ends in a rustle. High means the head is covered, so hit the body. Low means hit the head.",
		menu,
	}
}

// menu speaks the cards.
const menu = "Guard high and hit the head, {jab}, or the body, {cross}. " +
	"Guard low and hit the head, {hook}, or the body, {uppercut}."

// What the result screen may blame.
var (
	wrongGuard = review.Fault{
		Name: "wrong guard",
		Tip: "You guarded the wrong height #. " +
			"Count the whole warm-up: the odd punch is a decoy, so guard where most go.",
	}
	wrongAim = review.Fault{
		Name: "wrong target",
		Tip:  "You aimed at their gloves #. See what they cover as the warm-up ends, and hit the other place.",
	}
	stale = review.Fault{
		Name: "stale plan",
		Tip: "You stuck to one card and were caught out #. " +
			"Play it twice running and the rival counters it, so read them afresh.",
	}
)
