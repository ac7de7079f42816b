package combat

// clearOfTheFallen is the gap at which a boxer is past the feet of one who is down.
const clearOfTheFallen = 230 * one

// StandOff returns a boxer's command once the boxing has stopped: step clear of
// a boxer who is down and then, if pleased, play to the crowd.
func (bout *Bout) StandOff(side Side, pleased bool) Command {
	other := &bout.Boxers[side.Other()]
	if other.Phase == Down && bout.Gap() < clearOfTheFallen && bout.Room(side) > 0 {
		return Command{Move: other.Facing}
	}
	return Command{Showboat: pleased}
}

// BoxOn is [Bout.ToMarks] after a fall: whoever was down is seen to get up
// over the Steps that follow.
func (bout *Bout) BoxOn() {
	before := bout.Boxers
	bout.ToMarks()
	for side := range before {
		if before[side].Phase == Down {
			bout.Boxers[side].Shift = Shift{Phase: Down, Left: risingShift, Length: risingShift}
		}
	}
}
