package roadwork

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Run five streets and reach the gym by sunrise.",
		"Press {guard-high} for a hydrant, {guard-low} for a hanging sign and {jab} for crates.",
		"Move as each one crosses the chalk mark for double points.",
		"After the first street, a stumble costs a life. Clear four in a row to win one back.",
	}
}

func byEar() []string {
	return []string{
		"A rising whistle is a hydrant: {guard-high}. A low, falling horn is a sign: {guard-low}.",
		"A wooden rattle is crates: {jab}. Answer each sound as soon as you know it.",
	}
}

var streets = [...]string{"Dock Road", "Fish Market", "Mill Lane", "Station Hill", "Gym Street"}

// What the result screen may blame.
var (
	wrongForHydrant = review.Fault{
		Name: "hydrant",
		Tip:  "You met a hydrant with the wrong move #. A rising whistle means go up: {guard-high}.",
	}
	wrongForSign = review.Fault{
		Name: "sign",
		Tip:  "You met a sign with the wrong move #. A falling horn means go down: {guard-low}.",
	}
	wrongForCrates = review.Fault{
		Name: "crate stack",
		Tip:  "You met crates with the wrong move #. They are too tall to jump: on the rattle, press {jab}.",
	}
	frozen = review.Fault{
		Name: "missing move",
		Tip:  "You ran into something without a move #. Each sounds its warning first: answer as soon as you know it.",
	}
	early = review.Fault{
		Name: "early move",
		Tip:  "You moved too early #, and were done before it arrived. Wait until it reaches the chalk mark.",
	}
	late = review.Fault{
		Name: "late move",
		Tip:  "You moved too late #. Go as it crosses the chalk mark, not when it is at your feet.",
	}
	offMark = review.Fault{
		Name: "loose move",
		Tip:  "You got past off the mark #. Move just as it crosses the chalk, for double points.",
	}
)
