package heavybag

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Swing three bags up to the bell before the clock runs out.",
		"Punch as the bag swings away through the middle, when the ring closes. " +
			"Press too soon, and that punch is weak.",
		"{jab} is easy to time but weak. {cross} is stronger. {hook} is strongest, and must be exact.",
		"When it comes back at you, press {slip} or lose a life. Each new bag restores them.",
	}
}

func byEar() []string {
	return []string{
		"The chain creaks three times, rising. Punch on the fourth beat: {cross}, or {hook} once you are sure of it.",
		"On the double tick, press {slip}. Your punches sound higher as the bag nears the bell.",
	}
}

// What the result screen may blame.
var (
	struck = review.Fault{
		Name: "missed slip",
		Tip:  "The bag caught you #. Once it swings high, press {slip} on the double tick, every time it comes back.",
	}
	early = review.Fault{
		Name: "early punch",
		Tip:  "You punched too early #. Wait for the ring to close, or use {jab}, which forgives the most.",
	}
	late = review.Fault{
		Name: "late punch",
		Tip:  "You punched too late #. Count the three creaks, and throw on the fourth beat without waiting to see it.",
	}
	unthrown = review.Fault{
		Name: "wasted swing",
		Tip:  "You let the bag go by #. It loses height on every swing that you do not feed.",
	}
	mashed = review.Fault{
		Name: "extra press",
		Tip:  "You punched at nothing #, and it ended your combo. Each swing allows one punch.",
	}
	glancing = review.Fault{
		Name: "glancing blow",
		Tip:  "You were a shade off the beat #. A perfect punch swings the bag half as far again.",
	}
	unfinished = review.Fault{
		Name: "unfinished bag",
		Tip:  "The clock beat you. {hook} swings the bag furthest, if it is exact.",
	}
	weak = review.Fault{
		Name: "soft jab",
		Tip:  "You settled for a jab #. {cross} swings the bag further, and scores over twice as much.",
	}
)
