package mirrormatch

func instructions() []string {
	return []string{
		"Beat your reflection in 15 exchanges. Watch its moves, then answer each with its counter.",
		"Meet a high punch with {guard-high}, and a low one with {guard-low}.",
		"Soon it adds more: dodge a haymaker with {slip}, and hit an open guard with {jab}.",
		"When the call is backwards, answer the last move first.",
	}
}

func byEar() []string {
	return []string{
		"High chirp: {guard-high}. Low buzz: {guard-low}. Siren: {slip}. Chime: {jab}.",
		"Hear all the moves first. After two round notes going up, answer in order.",
		"After a reedy tumble down the scale, answer from last to first.",
	}
}
