package shadowboxer

func instructions() []string {
	return []string{
		"Repeat your shadow's combination until it is 9 punches long (7 on Easy, 10 on Hard, 12 on Expert).",
		"Watch it all, then throw it back with {jab} and {cross}. Soon {hook} and {uppercut} join in.",
		"Each round adds one punch to the end.",
		"After a mistake you see it again. Right punches earn the mistake back.",
	}
}

func byEar() []string {
	return []string{
		"One beep: {jab}. Two horn blasts: {cross}. Three knocks: {hook}. A rising growl: {uppercut}.",
		"Listen to the whole combination. After two round notes going up, throw it.",
		"After a buzzer or a groan, stop and listen again.",
	}
}
