package art

import "github.com/boxingarcade/boxingarcade/engine"

// A head is drawn about its centre, turned three-quarters to the right.

const (
	cranium  engine.Shape = "M-28-6C-31-27-16-37 2-37C21-37 32-26 32-10"
	earShape engine.Shape = "C-33 16-38-4-28-6Z"

	squareHead = cranium + "Q31-3 34 4Q35 12 33 18L33 30Q31 39 18 39Q2 39-12 30Q-20 24-22 14" + earShape
	fineHead   = cranium + "Q31-3 34 4Q34 20 26 32Q22 38 14 36Q-14 30-22 14" + earShape

	headShade engine.Shape = "M-28-6C-30-22-22-32-12-35Q-18-16-13 2Q-12 24 14 36Q-14 31-22 14Q-18 2-23-3Z" +
		"M-29 0q6-1 5 9q-5-2-5-9ZM17 11L28 11Q24 17 17 14Z"
	nose engine.Shape = "M20-3L30 9Q30 14 21 14L26 10Z"

	lips       engine.Shape = "M9 26Q15 18 20 20Q25 18 28 23Q27 31 19 31Q12 31 9 26Z"
	blackEye   engine.Shape = "M-7-3a12 11 0 1 0 24 0a12 11 0 1 0-24 0"
	batteredUp engine.Shape = blackEye + "M-11 15a8 5 0 1 0 16 0a8 5 0 1 0-16 0M8-24l12-3l1 4l-12 3Z"
)

// Hairstyle is a cut of hair.
type Hairstyle int

// The hairstyles.
const (
	Bald Hairstyle = iota
	Spikes
	Quiff
	Ponytail
	Parted
	Flames
	Mane
	FlatTop
	Crest
	Topknot
	Plait
	Curls
	Afro
	Receding
)

// hairline closes a style that ends at the brow, by way of a sideburn.
const hairline engine.Shape = "Q12-27-6-22L-12-12L-13 2H-19L-22-7L-30-5Z"

var hairstyles = [...]struct{ hair, shine engine.Shape }{
	Bald: {shine: "M2-32Q18-33 25-22Q14-28 2-27Z"},
	Spikes: {
		"M-30-5L-33-9L-44 4L-48-3L-38-13L-56-12L-54-20L-32-21L-38-38L-24-37L-22-51L-9-43L0-56L8-44L24-52L23-40" +
			"L39-39L31-22" + hairline,
		"M-18-44L-10-38L-15-37ZM0-50L5-40L-2-41ZM19-46L18-37L12-39Z",
	},
	Quiff: {
		"M-30-5C-40-26-28-44-6-46C10-48 22-58 38-54C52-48 46-28 30-22" + hairline,
		"M-18-35Q-4-42 10-43Q30-54 40-45Q28-46 14-38Z",
	},
	Ponytail: {
		"M-30-5C-35-16-33-26-28-32C-46-36-38 4-68 14C-60 0-66-20-58-38C-50-54-30-52-22-38C-6-48 32-44 35-16" +
			"Q26-24 20-26" + hairline,
		"M-12-35Q6-42 22-33Q6-36-10-31ZM-54-30Q-48-46-34-43Q-48-40-54-30Z",
	},
	Parted: {
		"M-30-5C-38-28-22-44 2-42L8-38Q20-46 30-36Q36-28 31-19Q18-22 10-31Q2-22-6-22L-12-12L-12 10H-19L-22-7Z",
		"M-22-28Q-14-39 0-37Q-12-34-22-28Z",
	},
	Flames: {
		"M-30-5L-34 12L-42-2L-54 0L-46-14L-62-22L-44-28L-54-46L-32-42L-32-60L-12-48L-2-62L10-46C28-46 40-32 36-12" +
			"L26-24L20-17L14-25" + hairline,
		"M-38-34L-24-34L-25-48L-10-39L-2-50L6-38L-14-28Z",
	},
	Mane: {
		"M-30-5L-26 26L-38 32L-40 22L-50 22C-38 0-48-38-10-43C14-46 32-38 32-21" + hairline,
		"M-32-20Q-24-40 4-38Q-20-33-32-20Z",
	},
	FlatTop: {"M-30-5L-33-58Q0-64 31-58L31-22" + hairline, "M-26-54Q0-59 25-54v4Q0-54-26-50Z"},
	Crest: {
		"M-29-12L-50-14L-36-26L-52-40L-30-40L-36-60L-14-48L-8-66L4-48L20-62L20-42L38-44L24-26Q-10-40-29-12Z",
		"M-26-50L-12-41L-7-54L2-42L-10-36Z",
	},
	Topknot: {
		"M-30-5C-35-22-28-34-18-38C-34-50-18-66-4-58Q4-52-2-41C16-42 29-34 31-22" + hairline,
		"M-20-50Q-16-58-8-54ZM-4-36Q10-38 20-31Z",
	},
	Plait: {
		"M-30-5Q-28 4-34 8Q-30 20-39 24Q-36 36-46 40L-54 54L-56 38Q-60 28-52 21Q-56 10-47 4Q-50-6-39-14" +
			"C-38-48 30-54 35-14Q22-18 16-27" + hairline,
		"M-20-32Q0-44 20-34Q0-37-20-32Z",
	},
	Curls: {
		"M-30-5A11 11 0 0 1-40-24A12 12 0 0 1-28-42A13 13 0 0 1-6-49A13 13 0 0 1 17-46A12 12 0 0 1 34-34Q38-26 31-22" +
			hairline,
		"M-24-42q6-8 14-3ZM0-47q7-7 13 0Z",
	},
	Afro: {
		"M-30-5L-28 16A14 14 0 0 1-48 0A16 16 0 0 1-53-26A17 17 0 0 1-36-49A18 18 0 0 1-8-59A18 18 0 0 1 20-54" +
			"A16 16 0 0 1 38-36Q42-24 32-18" + hairline,
		"M-44-30Q-36-50-12-52Q-32-44-44-30Z",
	},
	Receding: {
		"M-30-5L-38-10L-34-16L-39-25L-30-27L-28-35L-16-33Q-8-24-12-12L-13 4H-19L-22-7Z",
		"M2-32Q18-33 25-22Q14-28 2-27Z",
	},
}

// Beards, for a [Look]. One of a game's own is drawn about the centre of the head.
const (
	FullBeard engine.Shape = "M-20 2H-13Q-10 16 2 18Q18 11 34 16L35 33Q31 44 16 43Q-12 41-22 16Z" +
		"M5 22Q4 32 18 32Q31 32 30 21Q18 17 5 22Z"
	LongBeard engine.Shape = "M-20 2H-13Q-10 16 2 17Q18 10 35 15Q42 40 28 62L22 54L14 64L8 52Q-16 44-22 16Z" +
		"M6 22Q5 31 18 31Q31 31 30 21Q18 18 6 22Z"
	Goatee    engine.Shape = "M10 32Q20 35 30 31L26 47Q16 46 10 32Z"
	Handlebar engine.Shape = "M21 14Q10 11 3 17Q-3 18-3 11Q-9 24 6 23Q16 22 21 18Q28 23 37 21Q46 18 41 9Q40 16 35 15" +
		"Q28 11 21 14Z"
	Walrus engine.Shape = "M3 25Q5 12 21 14Q35 12 36 24Q26 21 21 20Q14 24 3 25Z"
)

// Extras, for a [Look].
const (
	Headband engine.Shape = "M-32-20Q0-33 31-27L33-18Q0-24-31-11L-44 4L-48-3L-38-13L-56-12L-54-20Z"
	Earring  engine.Shape = "M-33 17a6 6 0 1 0 12 0a6 6 0 1 0-12 0M-30 17a3 3 0 1 1 6 0a3 3 0 1 1-6 0"
	Mask     engine.Shape = "M-20-12Q8-20 32-14L34 4Q26 7 19 0Q10 10-4 6Q-12-2-20-4Z"
	Tiara    engine.Shape = "M-10-25L-14-42L-2-34L8-49L16-35L29-43L28-24Q10-30-10-25Z" + Earring
)

// Expression is a look on a face.
type Expression int

// The expressions.
const (
	Focused Expression = iota
	Smirking
	Calm
	Fierce
	Hurt
	Weary
	Senseless
	Joyful
)

// A face is whites (eyes and teeth) edged in ink, marks filled with ink over
// them, and lines as thick as the person's brows.
var faces = [...]struct{ whites, marks, lines engine.Shape }{
	Focused: {
		whites: "M-2-7L14-4Q13 2 6 2Q-1 1-2-7ZM23-4L31-7Q32 1 27 1Q24 1 23-4Z",
		marks:  nose + "M7-6h6v5q-3 4-6 0ZM27-6h4v5q-2 3-4 0ZM8 26Q18 20 28 23L27 26Q18 24 8 28Z",
		lines:  "M-4-13L15-8M23-8L32-12",
	},
	Smirking: {
		whites: "M-2-6L14-5Q13 2 6 2Q-1 1-2-6ZM23-5L31-7Q32 1 27 1Q24 1 23-5ZM6 19Q18 23 28 21Q24 28 16 27Q9 26 6 19Z",
		marks:  nose + "M7-6h6v5q-3 4-6 0ZM27-6h4v5q-2 3-4 0ZM1 20L6 14L7 17L3 22Z",
		lines:  "M-4-13Q4-20 14-14M23-9L32-12",
	},
	Calm: {
		whites: "M-2-3Q5-10 14-4Q12 2 6 2Q0 2-2-3ZM23-4Q27-9 31-5Q32 1 27 1Q24 1 23-4Z",
		marks:  nose + "M7-7h6v6q-3 4-6 0ZM27-7h4v6q-2 3-4 0ZM-7-7L0-6L-2-2ZM7 22Q18 26 28 22L27 25Q17 29 7 24Z",
		lines:  "M-4-13Q4-16 14-12M23-12L31-14",
	},
	Fierce: {
		whites: "M-2-9L14-4Q13 4 6 4Q-3 2-2-9ZM23-4L31-9Q33 2 27 2Q24 2 23-4ZM6 21Q18 19 29 20L27 28Q16 28 5 30Z",
		marks:  nose + "M8-4h4v5H8ZM27-4h3v4h-3ZM6 24.5L28 23.5v1L6 26Z",
		lines:  "M-4-17L16-7M22-7L32-15",
	},
	Hurt: {
		whites: "M10 20Q19 17 28 19L27 23H10Z",
		marks:  nose + "M-2-9L15-3L-1 4L7-3ZM32-9L22-3L32 2L28-3ZM8 23H28Q28 36 17 36Q6 35 8 23Z",
		lines:  "M-4-11L13-17M23-17L31-13",
	},
	Weary: {
		whites: "M-1-2L14-3Q13 3 6 3Q0 3-1-2ZM23-3L31-2Q31 2 27 2Q24 2 23-3Z",
		marks:  nose + "M6-3h6v3q-3 3-6 0ZM26-3h4v3q-2 2-4 0ZM11 28Q12 20 20 20Q27 21 26 28Q18 32 11 28Z",
		lines:  "M-4-7L13-12M23-12L32-8",
	},
	Senseless: {
		whites: "M13 21h11v3H13Z",
		marks:  nose + "M11 23H26Q26 33 18 33Q10 32 11 23Z",
		lines:  "M0-10L12 2M12-10L0 2M23-9L31 0M31-9L23 0",
	},
	Joyful: {
		whites: "M4 18Q18 21 29 18L28 24Q16 26 6 23Z",
		marks:  nose + "M5 23Q16 26 29 23Q26 35 17 35Q8 34 5 23ZM-1 0Q6-11 14 0Q6-4-1 0ZM22 0Q27-10 32 0Q27-4 22 0Z",
		lines:  "M-2-13Q6-17 13-14M23-14L31-13",
	},
}
