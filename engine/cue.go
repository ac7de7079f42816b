package engine

// Cue names a kind of thing that can happen. A [CueSpec] says how it sounds
// and looks.
type Cue string

// Event is one thing that happened in the rules. Sound, captions, speech,
// particles and shake all read the same events, so they cannot disagree.
type Event struct {
	Cue   Cue
	At    Point   // where its sign, sparks and callout go; zero for nowhere
	Pan   Percent // from -100, left, to 100, right
	Pitch int     // in semitones above the cue's own
	In    Millis  // how far ahead it is due; such a sound is exactly on time

	CalloutAt Point // keeps the callout clear of the action; zero for just above At

	Callout string // replaces the cue's own
	Caption string // replaces the cue's own
	Say     string // for the announcer
	Terse   string // replaces Say for a player who has asked for fewer words
	Spare   bool   // it only repeats a guide, so a player who has asked for fewer does not hear it

	due      Millis
	sounded  bool
	replayed bool
	reminder bool
}

// Role is what a cue is for, which decides its volume control and when it is
// presented.
type Role int

const (
	// Effect is the sound of something happening, such as a glove landing.
	Effect Role = iota
	// Signal tells the player something.
	Signal
	// Threat demands an answer. Everything else is turned down under it.
	Threat
	// Guide stands in for sight. It is sounded only with guide cues on, and
	// shown only with captions on.
	Guide
	// Music carries no information, and so needs no caption or sign.
	Music
)

// CueSpec is one word of the cue language.
type CueSpec struct {
	Cue     Cue
	Role    Role
	Caption string // two or three words; also its name where sounds are taught
	Meaning string // what it sounds like, and what to do about it
	Sound   Sound

	Sign    Shape // shown on the stage; about 40 pixels across, centred on 0,0
	Color   Color // of the sign, the callout and the sparks
	Callout string
	Sparks  int
	Trauma  Percent // added to the shake
	Flash   Percent // the opacity of a flash over the stage
	Rumble  Percent
	Cheer   Percent // added to the crowd's excitement
}

// Signs that cues can share. Cues that mean different things to the player
// should differ in sign, not only in colour.
const (
	SignUp      Shape = "M0-20 20 4H8V18H-8V4H-20Z"
	SignDown    Shape = "M0 20 20-4H8V-18H-8V-4H-20Z"
	SignLeft    Shape = "M-20 0 4-20V-8H18V8H4V20Z"
	SignRight   Shape = "M20 0-4-20V-8H-18V8H-4V20Z"
	SignStar    Shape = "M0-22 6-7 22-7 9 3 14 19 0 10-14 19-9 3-22-7-6-7Z"
	SignBurst   Shape = "M0-26 6-11 19-19 13-4 28 0 13 6 19 20 5 13 0 27-6 13-20 19-13 4-28 0-12-5-19-20-5-12Z"
	SignShield  Shape = "M0-19 17-13V2Q17 14 0 21-17 14-17 2V-13Z"
	SignCracked Shape = "M-3-19-8-4 1 2-4 20Q-19 13-19 2V-13ZM4-19 20-13V2Q20 14 3 21L8-1-1-6Z"
	SignCross   Shape = "M-17-10-10-17 0-7 10-17 17-10 7 0 17 10 10 17 0 7-10 17-17 10-7 0Z"
	SignCheck   Shape = "M-20 1-12-7-5 1 13-17 21-9-5 17Z"
	SignRing    Shape = "M-18 0A18 18 0 1 0 18 0 18 18 0 1 0-18 0ZM-10 0A10 10 0 1 1 10 0 10 10 0 1 1-10 0Z"
	SignDot     Shape = "M-9 0A9 9 0 1 0 9 0 9 9 0 1 0-9 0Z"
	SignDiamond Shape = "M0-20 16 0 0 20-16 0Z"
	SignBar     Shape = "M-20-5H20V5H-20Z"
	SignBolt    Shape = "M6-24-15 4H-2L-7 24 15-6H2Z"
	SignSwoosh  Shape = "M-24 12Q-8-24 24-12-4-10-24 12ZM-12 19Q0-3 22 2 2 5-12 19Z"
	SignHeart   Shape = "M0 18C-30-2-14-26 0-9 14-26 30-2 0 18Z"
	SignDrop    Shape = "M0-20Q14 0 14 6A14 14 0 1 1-14 6Q-14 0 0-20Z"
	SignBell    Shape = "M-19 12Q-13 6-13-4A13 13 0 1 1 13-4Q13 6 19 12ZM-5 15H5A5 5 0 1 1-5 15Z"
	SignPause   Shape = "M-14-17H-4V17H-14ZM4-17H14V17H4Z"
)
