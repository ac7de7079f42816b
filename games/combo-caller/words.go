package combocaller

func instructions() []string {
	return []string{
		"Throw 24 clean combinations, each before its clock runs out.",
		"Press {jab} for 1 and {cross} for 2. Later come {hook} for 3, {uppercut} for 4, and {slip} to dodge.",
		"Start as soon as a number is up: time left is points.",
		"A wrong or late move costs a mistake. Right ones earn it back.",
	}
}

func byEar() []string {
	return []string{
		"One beep: {jab}. Two horn blasts: {cross}. Three knocks: {hook}.",
		"A rising growl: {uppercut}. A diving whistle: {slip}.",
		"Answer each call as you hear it. After a buzzer or a groan, wait for a new combination.",
	}
}
