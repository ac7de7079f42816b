package punchdrunk

func instructions() []string {
	return []string{
		"Land 48 punches, always running behind the calls.",
		"At each new call, throw the one before it. From round 3, throw the one from two calls ago.",
		"Start with {jab} and {cross}. Some rounds add {hook} and {uppercut}.",
		"A wrong or late punch costs a mistake. Right ones earn it back.",
	}
}

func byEar() []string {
	return []string{
		"One beep: {jab}. Two horn blasts: {cross}. Three knocks: {hook}. A rising growl: {uppercut}.",
		"After each bell, let one call go by, or two from round 3. " +
			"Then answer every call with the oldest punch you owe.",
		"After a buzzer or a groan that punch is gone, and the calls carry on.",
	}
}
