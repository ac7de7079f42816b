package speedbag

func instructions() []string {
	return []string{
		"Drive the bag to top speed before the bell, three rounds running.",
		"Punch as each ring closes on the bag: {jab} for a triangle, {cross} for a diamond.",
		"Clean hits speed it up. Misses and wild swings slow it down.",
	}
}

func byEar() []string {
	return []string{
		"Punch on every beat: {jab} with the high tick, {cross} with the low tock.",
		"Each round repeats one pattern of four. Listen to it once, then join in as it quickens.",
	}
}
