package skiprope

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Skip three sets, and finish each with the form it asks for.",
		"Press {slip} as each arrow reaches the ring.",
		"Two arrows together are a double-under: jump twice. On a diamond, press {cross} for a crossover.",
	}
}

func byEar() []string {
	return []string{
		"Four wood blocks count you in. Then press {slip} with every one.",
		"A trick is called three beats early: count call, two, three, trick.",
		"Two whistles mean a double: {slip} on the beat, and again half a beat later. " +
			"A low horn means {cross} instead.",
	}
}

// What the result screen may blame.
var (
	noDouble = review.Fault{
		Name: "missed double",
		Tip:  "You jumped only once for a double #. After two whistles, count three beats, then {slip} twice.",
	}
	noCross = review.Fault{
		Name: "missed crossover",
		Tip:  "You missed a crossover #. After the low horn, count three beats, then {cross} in place of the jump.",
	}
)
