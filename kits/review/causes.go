package review

// Why a [Tally] finds that a boxer was hurt. Each blow has exactly one cause.
var (
	OpenHigh = Fault{
		Name: "unguarded high punch",
		Tip: "A high punch found you with no guard #. " +
			"A raised glove and a chirp mean high: meet it with {guard-high}.",
	}
	OpenLow = Fault{
		Name: "unguarded low punch",
		Tip:  "A low punch found you with no guard #. A dropped glove and a buzz mean low: meet it with {guard-low}.",
	}
	OverGuard = Fault{
		Name: "punch over your guard", Plural: "punches over your guard",
		Tip: "You guarded low against a high punch #. A raised glove and a chirp mean high: meet it with {guard-high}.",
	}
	UnderGuard = Fault{
		Name: "punch under your guard", Plural: "punches under your guard",
		Tip: "You guarded high against a low punch #. A dropped glove and a buzz mean low: meet it with {guard-low}.",
	}
	LateGuard = Fault{
		Name: "late guard",
		Tip:  "You chose the right guard #, but too late. Go as soon as you know the height: early is safe.",
	}
	EarlySlip = Fault{
		Name: "early slip",
		Tip:  "You slipped too early #. Let the wind-up finish before you press {slip}.",
	}
	LateSlip = Fault{
		Name: "late slip",
		Tip:  "You slipped too late #. Press {slip} before the glove is on its way.",
	}
	Unslipped = Fault{
		Name: "Surge",
		Tip:  "A Surge caught you #. No guard stops one. Press {slip} on the double tick.",
	}
	MidPunch = Fault{
		Name: "hit in mid-punch", Plural: "hits in mid-punch",
		Tip: "You were hit in the middle of your own punch #. When they wind up, defend first.",
	}
	Countered = Fault{
		Name: "counter",
		Tip:  "You were countered #. A punch leaves you open, so throw it just after theirs has failed.",
	}
	Baited = Fault{
		Name: "punch into a feint", Plural: "punches into feints",
		Tip: "A feint caught your punch #. Once they expect you to hit their wind-up, guard and wait for the chime.",
	}
	WalkedOn = Fault{
		Name: "walk on to an uppercut", Plural: "walks on to uppercuts",
		Tip: "You walked on to an uppercut #, which hurts even through a guard. Let go of {right} once in reach.",
	}
	Reeling = Fault{
		Name: "follow-up punch",
		Tip:  "You were hit again while still reeling #. Stop the first punch, and the second cannot follow.",
	}
	BrokenGuard = Fault{
		Name: "punch through a broken guard", Plural: "punches through a broken guard",
		Tip: "You were hit after your guard broke #. " +
			"Lower it between attacks, and your stamina comes back twice as fast.",
	}
	TooTired = Fault{
		Name: "slip you were too tired for", Plural: "slips you were too tired for",
		Tip: "You were hit while too tired to slip #. " +
			"Each slip costs stamina, so keep it for a punch that is on its way.",
	}
	Chipped = Fault{
		Name: "blocked punch",
		Tip: "You blocked #, and a little of each still came through. " +
			"Dodge with {slip}, or hit back before it adds up.",
	}
)

// The chances that it finds were wasted.
var (
	FellShort = Fault{
		Name: "short punch",
		Tip:  "Your punch fell short #. Step in with {right} before you throw.",
	}
	HitGuard = Fault{
		Name: "punch into their guard", Plural: "punches into their guard",
		Tip: "They blocked you #. Go under a high guard with {hook}, and over a low one with {cross}.",
	}
	Winded = Fault{
		Name: "move you were too tired for", Plural: "moves you were too tired for",
		Tip: "You were too tired to move #. Stop for a second with your hands down, and your stamina returns.",
	}
	Unanswered = Fault{
		Name: "unused opening",
		Tip:  "You foiled an attack and landed nothing back #. On the chime, answer at once with {jab}.",
	}
)
