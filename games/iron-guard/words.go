package ironguard

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Last four rounds in Olaf Anvil's forge. Your stamina is your life.",
		"Read the wind-up: guard high with {guard-high}, or low with {guard-low}.",
		"A raised guard burns stamina. Let go after each block, or press {slip}, to get it back.",
		"What a blow takes when it gets past your guard never comes back.",
	}
}

func byEar() []string {
	return []string{
		"On a high chirp press {guard-high}. On a low buzz press {guard-low}.",
		"When the punch has landed, press {slip} to drop your hands. A sizzle means they are still up.",
	}
}

// What the result screen may blame.
var (
	heldGuard = review.Fault{
		Name: "guard left up", Plural: "guards left up",
		Tip: "You left your guard up #, and it burned your stamina. " +
			"Drop your hands after each block: let go, or press {slip}.",
	}
	blocking = review.Fault{
		Name: "tiring block",
		Tip: "Your blocks burned more stamina than you won back. " +
			"Raise the guard late, and drop your hands straight after.",
	}
)
