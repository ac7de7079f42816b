package engine

// takeOver is an offer to play a finished run again, from part of the way through.
type takeOver struct {
	from Millis // zero for no offer
	news string
}

// OfferTakeOver has the result offer this run again from a game time, under a
// label. The news is said as the player is counted in. Call it before the run
// ends, or on the tick that ends it.
func (r *Run) OfferTakeOver(from Millis, label, news string) {
	r.takeOver, r.result.TakeOver = takeOver{from, news}, r.words.Say(label)
}

// TakeOver takes up the result's offer, and reports whether it did. The run is
// played again to that time, unseen, and the player has it from there with
// nothing held. It sets no record.
func (s *Session) TakeOver() bool {
	offer := s.run.takeOver
	if offer.from == 0 || !s.state.Over() || !s.mayStart() {
		return false
	}
	s.join(s.Recording(), offer.from)
	run := s.run
	run.playback, run.result.TakenOver = nil, true
	run.notePause()
	run.OfferTakeOver(offer.from, "Take over again from the same moment", offer.news) // unless the game makes another
	run.Say(offer.news)
	s.beginCountdown()
	return true
}
