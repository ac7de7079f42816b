package engine

import "github.com/boxingarcade/boxingarcade/engine/text"

// Platform is everything a Session needs from the world outside. Only
// Surface is required.
type Platform struct {
	Surface Surface

	// RequestFrame asks for one more call to [Session.Frame].
	RequestFrame func()
	// FirstFrame is called once, after the first frame that drew.
	FirstFrame func()
	// Seed supplies the seed of each run.
	Seed func() uint64
	// Bookmarks keeps runs from one sitting to the next. Without it, none is resumed.
	Bookmarks Bookmarks

	// Language translates all that the game says. Without it, that is English.
	Language text.Language

	// StateChanged follows every transition.
	StateChanged func(State)
	// Countdown gives the number to show: 3, 2, 1.
	Countdown func(int)
	// WriteHUD gives a field whose reading has changed.
	WriteHUD func(name string, reading Reading)
	// Finished is called once for each run that was played, before the state
	// changes, and also when the run is quit, restarted or broken.
	Finished func(Result)

	// GoOn is offered the start key on a result. If it takes the key, no run begins.
	GoOn func() (taken bool)
	// Replaying follows each start and end of a result's replay.
	Replaying func(playing bool)

	Play func(Playback)
	// Caption gives each cue's caption, if captions are on, and WriteCaption
	// gives a line of them whenever what it shows has changed.
	Caption      func(spec *CueSpec, text string)
	WriteCaption func(line int, shown Caption)
	Say          func(text string)
	// Log gives every cue's caption, whether or not captions are on.
	Log func(spec *CueSpec, text string)
	// Repeat asks for the last thing said to be said again.
	Repeat func()
	Rumble func(strength Percent)
	// Crowd gives the crowd's loudness when it changes; 0 is silence.
	Crowd func(level Percent)
	// Tag gives each [Canvas.Tag] as it is drawn.
	Tag func(Tag)

	// Inspect gives the inspector's lines in each frame while it is on, or none
	// during a seek. A line is "label: value". One of a [Notes] goes on with its
	// heading, its line of source and its gauge, each after a tab.
	Inspect func(notes string)
	// Marked gives each [Run.Mark] while the inspector is on, and again if it is replayed.
	Marked func(moment Moment, at Millis)
	// Now gives the inspector the time in milliseconds, to measure a frame's work.
	Now func() float64

	// Fault reports a recovered panic. If fatal, the Session has stopped.
	Fault func(cause any, fatal bool)
}

// withDefaults fills the members that are missing with ones that do nothing.
func (p Platform) withDefaults() Platform {
	orElse(&p.RequestFrame, p.RequestFrame == nil, func() {})
	orElse(&p.FirstFrame, p.FirstFrame == nil, func() {})
	orElse(&p.Seed, p.Seed == nil, func() uint64 { return 0 })
	orElse(&p.StateChanged, p.StateChanged == nil, func(State) {})
	orElse(&p.Countdown, p.Countdown == nil, func(int) {})
	orElse(&p.WriteHUD, p.WriteHUD == nil, func(string, Reading) {})
	orElse(&p.Finished, p.Finished == nil, func(Result) {})
	orElse(&p.GoOn, p.GoOn == nil, func() bool { return false })
	orElse(&p.Replaying, p.Replaying == nil, func(bool) {})
	orElse(&p.Play, p.Play == nil, func(Playback) {})
	orElse(&p.Caption, p.Caption == nil, func(*CueSpec, string) {})
	orElse(&p.WriteCaption, p.WriteCaption == nil, func(int, Caption) {})
	orElse(&p.Log, p.Log == nil, func(*CueSpec, string) {})
	orElse(&p.Say, p.Say == nil, func(string) {})
	orElse(&p.Repeat, p.Repeat == nil, func() {})
	orElse(&p.Rumble, p.Rumble == nil, func(Percent) {})
	orElse(&p.Crowd, p.Crowd == nil, func(Percent) {})
	orElse(&p.Tag, p.Tag == nil, func(Tag) {})
	orElse(&p.Inspect, p.Inspect == nil, func(string) {})
	orElse(&p.Marked, p.Marked == nil, func(Moment, Millis) {})
	orElse(&p.Now, p.Now == nil, func() float64 { return 0 })
	orElse(&p.Fault, p.Fault == nil, func(any, bool) {})
	return p
}

func orElse[F any](member *F, missing bool, fallback F) {
	if missing {
		*member = fallback
	}
}
