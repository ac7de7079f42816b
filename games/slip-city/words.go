package slipcity

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Last four rounds against Jojo Jester, with no guard at all.",
		"Wait out his wind-up. When you see SLIP!, press {slip}.",
		"Keep still for a feint: ducking at nothing costs your combo and your stamina.",
	}
}

func byEar() []string {
	return []string{
		"A chirp is only a wind-up. Wait.",
		"On the double tick, press {slip} at once. On a sagging note, do nothing.",
	}
}

// What the result screen may blame.
var bitten = review.Fault{
	Name: "duck at a feint", Plural: "ducks at feints",
	Tip: "You ducked at a feint #, and each one ended your combo. " +
		"Keep still until you see SLIP! or hear the double tick.",
}
