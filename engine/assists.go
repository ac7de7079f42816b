package engine

import "cmp"

// Assists are the player's settings that change how a Session behaves. The
// zero value is the plain game at full speed.
type Assists struct {
	GuideCues   bool    // sound the cues that stand in for sight
	TapToStep   bool    // a tap on left or right takes a whole step
	StickyGuard bool    // a guard stays up until another action is pressed
	Speed       Percent // from 25 to 100; zero means 100
	Waiting     bool    // the game holds until the player answers
	AudioDelay  Millis  // how late the player's speakers are
	// OutputLatency is the browser's own figure for that. Until the player has
	// set a delay, it moves beats and music. It never changes a run.
	OutputLatency Millis

	FewerGuides  bool // leave out the guide sounds that are [Event.Spare]
	Terse        bool // speak an event's [Event.Terse], where it has one
	Captions     bool
	HighContrast bool
	NoShake      bool // also stills the scenery
	NoFlash      bool
}

// PlayByEar returns a with everything a blind player needs. None of that buys
// time, so it does not make a run assisted.
func (a Assists) PlayByEar() Assists {
	a.GuideCues = true
	a.TapToStep = true
	a.StickyGuard = true
	return a
}

const slowestSpeed Percent = 25

func (a Assists) speed() Percent {
	if a.Speed == 0 {
		return 100
	}
	return Clamp(a.Speed, slowestSpeed, 100)
}

// soundLag is how early a sound must be played, to be heard on time.
func (a Assists) soundLag() micros { return micros(cmp.Or(a.AudioDelay, a.OutputLatency)) * 1000 }
