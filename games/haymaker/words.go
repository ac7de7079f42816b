package haymaker

import "github.com/boxingarcade/boxingarcade/kits/rhythm"

func instructions() []string {
	return []string{
		"Bank the target with four tickets.",
		"Press {jab} as each of three needles reaches the gold. Three stops in the green or better ring the bell.",
		"Then {left} keeps the pot, and {right} stakes it on a harder swing.",
		"A swing that falls short is taken again while you have spares. After that, the pot is gone.",
	}
}

func byEar() []string {
	return []string{
		"Each sweep is five even notes that climb. Press {jab} with the fifth.",
		"After the bell, take your time: {left} keeps the pot, and {right} stakes it.",
	}
}

var tickets = [...]rhythm.Round{
	{Title: "Step right up", Intro: "Press {jab} on the gold."},
	{Title: "Second ticket", Intro: "Feet, hips, fist."},
	{Title: "Third ticket", Intro: "How is your nerve?"},
	{Title: "Last ticket", Intro: "Make it count."},
}
