package lastmoment

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Break Duke Dapper's poise within five rounds, by blocking late.",
		"Press {guard-high} or {guard-low} just as the ring closes on its mark.",
		"You get one guard a punch. Early is safe, but earns little. Too late hurts.",
	}
}

func byEar() []string {
	return []string{
		"A high chirp calls for {guard-high}, and a low buzz for {guard-low}, but not yet.",
		"Three even ticks follow. Press where the fourth would fall.",
	}
}

// What the result screen may blame.
var (
	late = review.Fault{
		Name: "late guard",
		Tip: "You chose the right guard #, but too late. " +
			"Press as the ring meets its mark, with the fourth beat and not after it.",
	}
	early = review.Fault{
		Name: "early guard",
		Tip: "You guarded too early #, which does him no harm. " +
			"Count three ticks, and press where the fourth would fall.",
	}
	shadeEarly = review.Fault{
		Name: "cautious guard",
		Tip:  "You were a shade early #. Let the ring close right up: a perfect block stings him most.",
	}
)
