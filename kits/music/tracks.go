package music

// Tracks returns the tracks, slowest first. Each tune states a hook, varies
// it, and comes home to its key note.
func Tracks() []Track {
	minor := [...]int{0, 3, 5, 7, 10, 12, 15, 17, 19}
	major := [...]int{0, 2, 4, 7, 9, 12, 14, 16, 19}
	return []Track{
		{
			Title: "Southpaw Strut", Style: "Slow funk", Step: 300,
			key: 0, scale: minor, chords: []int{0, 0, 0, 0, 5, 5, 7, 0},
			phrases: []string{
				"6...6...", "6.6.5...", "7.6.5...", "4.3.0...",
				"6.6.5.3.", "6.6.5.0.", "7.6.54..", "3.1.0...",
			},
			kick: "x...x..x", snare: "..x...x.", hat: "xxxxxxxx", stab: "x..x....", bass: "0..07.8.",
		},
		{
			Title: "Corner Lights", Style: "Bright pop", Step: 268,
			key: 3, scale: major, chords: []int{0, 0, -5, -5, -3, -3, -7, -7, 0, 0, -5, -5, -3, -7, -5, 0},
			phrases: []string{
				"7.7.6.5.", "6..3..1.", "4.5.7.5.", "4..2..0.",
				"77.8.7..", "6.63..1.", "2.4.5.7.", "66.3.5..",
			},
			kick: "x.x.x.x.", snare: "..x...x.", hat: ".x.x.x.x", stab: "x..x..x.", bass: "08080808",
		},
		{
			Title: "Twelfth Round", Style: "Driving rock", Step: 242,
			key: 5, scale: minor,
			chords: []int{0, 0, -4, -4, -9, -9, -2, -2, 0, 0, -4, -4, -7, -7, -4, -2, -4, -2, 0, 0},
			phrases: []string{
				"00.3.5..", "6.65.3..", "11.3.6..", "7.76.4..", "00.3.56.",
				"8.76.53.", "22.5.76.", "6.54.21.", "1.35.67.", "8.5.3.0.",
			},
			kick: "x..xx...", snare: "..x...xx", hat: "xxxxxxxx", stab: "x.x..x..", bass: "00000078",
		},
	}
}
