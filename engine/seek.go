package engine

// seekPerFrame is how much of a run one frame plays unseen, so that the page
// goes on answering while the inspector goes back in a long one.
const seekPerFrame = 20 * Second

// seek is the inspector's way to a game time. A game's state cannot be copied,
// since it may be in a hook's closure, so going back is playing the run again
// from its recording.
type seek struct {
	underWay bool
	to       Millis
}

// Seek freezes play, and takes the run to a game time in silence. That may take
// some frames, and a later Seek replaces it. Past the end of the recording,
// nothing is pressed. From a result it goes back into play.
//
// The rest of the recording is kept, and play follows it until the player presses
// something, or until [Inspector.TakeOver].
func (in *Inspector) Seek(to Millis) {
	s := in.session
	to = max(to-to%Tick, 0)
	back := to < s.run.now
	fromResult := s.state.Over() && back && s.mayStart()
	if !in.on || s.state != Playing && s.state != Paused && !fromResult {
		return
	}
	if back {
		s.dealAgain()
	}
	in.Freeze(true)
	in.seek, s.run.result.Inspected = seek{true, to}, true
	s.Controls.ReleaseAll()
	if fromResult {
		s.enter(Countdown)
		s.enter(Playing)
	}
}

// TakeOver gives the player the run from where the inspector stands, and forgets
// what the recording had after that.
func (in *Inspector) TakeOver() {
	for in.catchingUp() {
	}
	in.session.run.playback = nil
}

// dealAgain puts the run back at its beginning, to follow its whole recording.
func (s *Session) dealAgain() {
	whole, takenOver := s.Recording(), s.run.result.TakenOver
	if s.run.inThePast() {
		whole = s.run.whole
	}
	s.deal(whole.Seed, whole.Level, whole.Chosen, &whole, false)
	s.run.result.TakenOver = takenOver
}

// catchingUp plays one frame's share of a Seek, and reports whether there is more.
func (in *Inspector) catchingUp() bool {
	if !in.seek.underWay {
		return false
	}
	s, run := in.session, in.session.run
	for limit := run.now + seekPerFrame; run.now < in.seek.to && run.result.Outcome == Unfinished && !s.holding(); {
		if run.now == limit {
			return true
		}
		run.input = Input{}
		run.tick(s.game)
		run.forgetDue()
	}
	in.seek = seek{}
	s.presenter.captions = captions{written: s.presenter.captions.written}
	return false
}
