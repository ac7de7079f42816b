package quickdraw

import "github.com/boxingarcade/boxingarcade/kits/review"

func instructions() []string {
	return []string{
		"Outdraw six rivals, twice each. Every one is faster than the last.",
		"When the big bell swings and the call is DRAW, press {jab} or tap the stage.",
		"Hold still for the tin bell and any other word. Too early or too slow costs a life, after one warning.",
	}
}

func byEar() []string {
	return []string{
		"Spurs jingle when the stand-off begins. Keep still.",
		"On the deep bell, press {jab} at once. Ignore the thin, tinny clank.",
	}
}

// What the result screen may blame.
var (
	jumpy = review.Fault{
		Name: "false start",
		Tip:  "You moved before any bell #. The wait is never the same twice, so listen for it, and do not guess.",
	}
	fooled = review.Fault{
		Name: "false bell",
		Tip:  "The tin bell fooled you #. The real one is big and deep, and its word is DRAW, in gold.",
	}
	guess = review.Fault{
		Name: "guess",
		Tip:  "You moved with the bell #, too soon to have heard it. A guess wins nothing: wait, then go.",
	}
	slow = review.Fault{
		Name: "slow draw",
		Tip:  "You were outdrawn #. Rest a finger on {jab}, and go on the sound: it is quicker than reading.",
	}
)

var falseCalls = [...]string{
	"{@begins as DRAW! does}DRUM!", "{@begins as DRAW! does}DROP!", "{@begins as DRAW! does}DRAIN!",
	"{@begins as DRAW! does}DRAG!", "{@begins as DRAW! does}DREAM!",
}
