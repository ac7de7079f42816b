package blackout

func instructions() []string {
	return []string{
		"Last four rounds in the dark with Vera Viper.",
		"A footstep gives away her side. Turn to it with {left} or {right}.",
		"Her glove glints high or low: guard with {guard-high} or {guard-low}. Nothing guards your back.",
	}
}

func byEar() []string {
	return []string{
		"Crunching glass is on your left: press {left}. A creaking board is on your right: press {right}.",
		"Then on a high chirp press {guard-high}, and on a low buzz press {guard-low}.",
	}
}
