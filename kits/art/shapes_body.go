package art

import "github.com/boxingarcade/boxingarcade/engine"

// The parts of a fighter who faces right. Each is drawn about its joint. An
// outline is stroked first and filled over, and is left open where the part
// grows out of another.

// The lengths of the bones, as the shapes are drawn.
const (
	upperArmLength = 54
	forearmLength  = 64 // to the centre of the glove
	gloveRadius    = 27 // from its centre to the knuckles
	thighLength    = 60
	shinLength     = 60
	ankleHeight    = 15
	shoulderHeight = 84  // above the hips
	neckHeight     = 108 // above the hips
	headHeight     = 28  // of its centre, above the neck
)

// Arms run along x.
const (
	openArm engine.Shape = "M4-20C13-20 19-17 23-14C32-20 44-16 53-11A11 11 0 0 1 54 11C42 15 30 19 18 16" +
		"Q12 18 6 18"
	upperArm      engine.Shape = openArm + "Q-11 17-16 5C-21-10-9-21 4-20"
	upperArmShade engine.Shape = "M-16 5Q-4 13 10 8Q20 2 23-14Q25 0 20 8Q40 10 64 3Q62 10 54 11C42 15 30 19 18 16" +
		"C6 20-10 18-16 5Z"

	forearm     engine.Shape = "M14-14Q20-15 26-13L48-9V9L24 13Q10 16 0 11"
	forearmSkin engine.Shape = forearm + "A11 11 0 0 1 2-11Z"

	gloveFist  engine.Shape = "M-22-14C-18-24-6-27 6-26C21-25 28-14 28 0C28 15 19 24 4 24C-8 24-18 21-22 14Z"
	gloveThumb engine.Shape = "M-19-14C-18-30-2-34 9-30C15-27 13-20 8-18Z"
	gloveCuff  engine.Shape = "M-35-15L-21-16Q-18 0-21 16L-35 15Q-38 0-35-15Z"
	gloveHide               = gloveFist + gloveThumb
	glove                   = gloveHide + gloveCuff
	gloveShade engine.Shape = "M-36 6L-20 7C-4 17 18 14 28-2C28 15 19 24 4 24C-8 24-18 21-22 15L-35 15Z" +
		"M-16-10Q2-12 12-24Q17-7-16-10ZM-30-15h3q2 11 0 21h-3q2-10 0-21Z"
	gloveShine engine.Shape = "M16-17Q25-11 24 0Q21 3 19-1Q19-8 14-13ZM-11-23Q-5-30 4-28Q-3-25-8-20Z"
)

// Legs run down y.
const (
	farTrunksLeg   engine.Shape = "M-20-8L-24 44Q0 52 23 44L21-14"
	nearTrunksLeg  engine.Shape = "M-19-12Q-24 6-24 44Q0 52 23 44L22 20"
	trunksLegCloth engine.Shape = "M-19-12Q-24 6-24 44Q0 52 23 44L21-14Q0-28-19-12Z"
	trunksLegTrim  engine.Shape = "M-24 37Q0 45 23 37V44Q0 52-24 44ZM-13-14h7L-7 41h-7Z"
	trunksLegShade engine.Shape = "M-23-8L-24 44Q-18 46-10 47Q-18 20-14-16ZM22 10Q12 20 2 22Q14 24 22 18Z"

	shin      engine.Shape = "M-13-18Q0-28 14-18C17-6 16 2 13 10L10 34L10 60H-10L-12 36C-20 24-20 12-14 2Z"
	shinShade engine.Shape = "M-13-18L14-18L15-6Q0-8-7-2C-10 14-6 24-3 34V60H-10L-12 36C-20 24-20 12-14 2Z" +
		"M2 38h8v2.5h-8zM2 44h8v2.5h-8zM2 50h8v2.5h-8z"
	bootLeg  engine.Shape = "M-15 29Q0 33 12 29L10 62H-10Z"
	bootFoot engine.Shape = "M-11 0Q-14 6-13 13H31Q35 2 20 0L15-2"
	bootHide engine.Shape = "M-11 0Q-13 4-13 10H32Q33 2 20 0L15-2L6-7H-9Z"
)

// The seat of the trunks sits on the hips, under the waistband.
const (
	seat      engine.Shape = "M-31-4L-27-27Q0-22 29-27L30.5-12"
	seatCloth engine.Shape = seat + "L28 0Q0 8-31-4Z"
	waistband engine.Shape = "M-27-27Q0-22 29-27L30.5-12Q0-7-29-12Z"
	seatShade engine.Shape = "M-27-27L-16-25L-19 0L-31-4ZM-29-12Q0-7 30-12v3Q0-3-29-8ZM2-22h16v10H2Z"
)

// Build is a kind of torso.
type Build int

// The builds.
const (
	Athletic Build = iota
	Heavy
	Feminine
)

var torsos = [...]struct{ skin, top, shade engine.Shape }{
	Athletic: {
		skin: "M-24-18C-25-42-42-56-42-80C-42-96-26-100-14-108L-12-124H16L17-106C30-101 41-95 42-80" +
			"C45-68 40-60 34-56C31-42 27-34 27-18Z",
		top: "M-24-18C-25-42-42-56-42-80Q-40-98-18-105Q4-78 22-104Q40-97 42-80C45-68 40-60 34-56C31-42 27-34 27-18Z",
		shade: "M-24-18C-25-42-42-56-42-80L-26-84Q-26-68-16-64Q2-58 12-68L13-90L16-68Q26-60 41-66L34-56Q24-54 16-59" +
			"L15-48L29-49L15-44V-38L26-38L15-35L14-24L11-35L-2-37L11-38V-44L-4-48L11-48V-58Q0-52-13-56Q-12-36-10-18Z" +
			"M-14-108L-12-124H16L17-102Q2-94-14-108Z",
	},
	Heavy: {
		skin: "M-26-18C-34-40-42-58-41-80C-40-98-26-106-16-112L-14-124H18L20-108C32-102 40-94 40-80" +
			"Q42-70 38-63C48-50 44-28 29-18Z",
		top: "M-26-18C-34-40-42-58-41-80C-40-96-30-103-19-110Q4-88 24-106C33-101 40-94 40-80Q42-70 38-63" +
			"C48-50 44-28 29-18Z",
		shade: "M-26-18C-34-40-42-58-41-80L-26-84Q-24-70-14-68Q2-62 12-72L14-88L16-71Q26-64 40-69L38-62Q24-59 14-65" +
			"Q0-56-16-61C-18-36 10-26 39-30L29-18ZM18-42a2 3 0 1 0 4 0a2 3 0 1 0-4 0" +
			"M-16-112L-14-124H18L20-104Q2-96-16-112Z",
	},
	Feminine: {
		skin: "M-26-18C-20-40-38-58-39-80C-39-94-22-98-11-104L-9-124H13L14-103C26-99 36-94 38-84" +
			"C50-72 46-60 33-55C26-42 25-34 28-18Z",
		top: "M-26-42Q-37-62-39-80Q-38-96-13-104Q4-88 17-103Q36-95 38-84C50-72 46-60 33-55L27-40Q0-36-26-42Z",
		shade: "M-26-18C-20-40-38-58-39-80L-24-84Q-22-66-12-62Q14-56 44-66Q41-58 33-55L31-50L-12-50L-11-18Z" +
			"M-11-104L-9-124H13L14-101Q2-96-11-104Z",
	},
}
