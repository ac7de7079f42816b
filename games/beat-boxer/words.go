package beatboxer

func instructions() []string {
	return []string{
		"Clear three tracks, and finish each with the form it asks for.",
		"Viper plays a bar of the tune. Then the same notes come down the highway for you.",
		"Punch as each note reaches its ring: {jab} on the left, {cross} in the middle, {hook} on the right.",
	}
}

func byEar() []string {
	return []string{
		"Four wood blocks count in. " +
			"Listen for one bar of four beats, then play it back as the snare and chords come in.",
		"A high chime is {jab}, a reedy middle note is {cross}, and a low growl is {hook}.",
	}
}
