package engine

const (
	cueCountdown Cue = "countdown"
	cueGo        Cue = "go"
	cueWaiting   Cue = "waiting"
	cueVictory   Cue = "victory"
	cueDefeat    Cue = "defeat"
)

// sessionCues are the cues that the engine emits in every game.
func sessionCues() []CueSpec {
	return []CueSpec{
		{
			Cue: cueCountdown, Role: Signal, Caption: "Get ready",
			Meaning: "A plain beep, three times, before play begins.",
			Sign:    SignDot, Color: White,
			Sound: Sound{{Wave: Triangle, Hz: 440, Gain: 0.4, Hold: 70, Decay: 90}},
		},
		{
			Cue: cueGo, Role: Signal, Caption: "Go",
			Meaning: "A longer, higher beep. Play has begun.",
			Sign:    SignRight, Color: White,
			Sound: Sound{{Wave: Triangle, Hz: 880, Gain: 0.4, Hold: 200, Decay: 160}},
		},
		{
			Cue: cueWaiting, Role: Signal, Caption: "Waiting for you",
			Meaning: "Two soft notes, in waiting mode. The game holds until you answer.",
			Sign:    SignPause, Color: White,
			Sound: Sound{
				{Hz: 392, Gain: 0.25, Decay: 140},
				{Hz: 392, Gain: 0.25, Start: 200, Decay: 260},
			},
		},
		{
			Cue: cueVictory, Role: Signal, Caption: "Victory",
			Meaning: "A rising fanfare. You have won.",
			Sign:    SignStar, Color: Gold, Cheer: 100,
			Sound: Sound{
				{Wave: Square, Hz: 523, Gain: 0.14, Hold: 80, Decay: 100},
				{Wave: Square, Hz: 659, Gain: 0.14, Start: 130, Hold: 80, Decay: 100},
				{Wave: Square, Hz: 784, Gain: 0.14, Start: 260, Hold: 80, Decay: 100},
				{Wave: Square, Hz: 1047, Gain: 0.14, Start: 390, Hold: 300, Decay: 600},
				{Wave: Triangle, Hz: 262, Gain: 0.3, Start: 390, Hold: 300, Decay: 600},
			},
		},
		{
			Cue: cueDefeat, Role: Signal, Caption: "Beaten",
			Meaning: "Three falling notes. The run is lost.",
			Sign:    SignCross, Color: White,
			Sound: Sound{
				{Wave: Triangle, Hz: 330, Gain: 0.35, Hold: 140, Decay: 140},
				{Wave: Triangle, Hz: 262, Gain: 0.35, Start: 260, Hold: 140, Decay: 140},
				{Wave: Triangle, Hz: 196, ToHz: 165, Gain: 0.4, Start: 520, Hold: 300, Decay: 600},
			},
		},
	}
}
