package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

var weaknessWords = [...]string{
	combat.NoWeakness:     "",
	combat.WeakToBlock:    "Block it to daze them.",
	combat.WeakToSlip:     "Slip it to daze them.",
	combat.WeakToStepBack: "Step back to daze them.",
	combat.WeakToPunch:    "Hit first to daze them.",
}

var (
	noGuardWords     = [...]string{combat.High: "No guard: it came high.", combat.Low: "No guard: it came low."}
	wrongHeightWords = [...]string{combat.High: "Wrong height: it came high.", combat.Low: "Wrong height: it came low."}
)

// praise is for a punch that has been foiled.
func (c *coach) praise() finding {
	good := finding{grade: inTime, words: "Block in time.", press: c.defence}
	sentence := "Block in time, {$time} to spare."
	switch c.outcome.Kind {
	case combat.Whiffed:
		return finding{grade: inTime, words: "You were out of reach."}
	case combat.Slipped:
		good.words, sentence = "Slip in time.", "Slip in time, {$time} to spare."
	}
	if c.defence == 0 {
		return good
	}
	if spare := c.rerun.toSpare(c.defence, c.impact); spare > 0 {
		good.words = text.Fill(sentence, realTime(c.match.Run, spare).Message())
	}
	return good
}

// mistimed words the shift that would have mended a press. With none, it returns the zero finding.
func (c *coach) mistimed(press, by int, ifEarly, ifLate string) finding {
	if by == 0 {
		return finding{}
	}
	found, sentence := finding{grade: early, press: press, by: by, off: realTime(c.match.Run, max(by, -by))}, ifEarly
	if by < 0 {
		found.grade, sentence = late, ifLate
	}
	found.words = text.Fill(sentence, found.off.Message())
	return found
}

func (c *coach) mistimedDefence() finding {
	by := c.rerun.correction(c.defence, c.told, c.impact, toFoil)
	if c.rerun.yours(c.defence).Slip {
		return c.mistimed(c.defence, by, "Slip early by {$time}.", "Slip late by {$time}.")
	}
	return c.mistimed(c.defence, by, "Guard dropped early by {$time}.", "Guard late by {$time}.")
}

func (c *coach) caughtPunching() bool {
	return c.caughtIn >= combat.Startup && c.caughtIn <= combat.Recovery
}

// mistimedPunch is for a player who was hit in the middle of their own.
func (c *coach) mistimedPunch() finding {
	if c.baited { // it brought their punch forward, so there is no telling what else they would have done
		return finding{}
	}
	by := c.rerun.correction(c.thrownBy, c.told, c.impact+searchStride, toLand)
	return c.mistimed(c.thrownBy, by, "Punch early by {$time}.", "Punch late by {$time}.")
}

// mistimedLink is for a punch that has just been pressed, and may be too soon to be thrown.
func (c *coach) mistimedLink() finding {
	if c.rerun.succeeds(c.punch, 0, toThrow) {
		return finding{}
	}
	by := c.rerun.correction(c.punch, c.punch, c.punch+longestShift, toThrow) // never sooner
	return c.mistimed(c.punch, by, "Next punch early by {$time}.", "")
}

// whyHit explains a punch that no change of timing would have stopped.
func (c *coach) whyHit() finding {
	spec, guard := c.outcome.Punch.Spec(), combat.NoHeight
	if c.defence > 0 {
		guard = c.rerun.yours(c.defence).Guard
	}
	why := noGuardWords[spec.Height]
	switch {
	case c.baited:
		why = "That tell was bait. Wait for it."
	case c.caughtIn == combat.Stunned:
		why = "You were still stunned."
	case c.caughtPunching():
		why = "You were caught punching."
	case c.refused:
		why = "You were too tired to answer."
	case spec.Special:
		why = "No guard stops that."
	case c.outcome.Kind == combat.Grazed || guard != combat.NoHeight && guard != spec.Height:
		why = wrongHeightWords[spec.Height]
	}
	return finding{grade: wrong, words: why}
}

// judgeCounter is for the punch that was meant for an opening.
func (c *coach) judgeCounter(outcome combat.Event) finding {
	press := cmp.Or(c.thrownBy, c.punch)
	failed := finding{grade: wrong, words: "That was no counter.", press: press}
	switch {
	case outcome.Kind == combat.Countered:
		return finding{grade: inTime, words: "Counter in time.", press: press}
	case outcome.Kind == combat.Whiffed:
		failed.words = "Your counter fell short."
	case c.refused:
		failed.words = "You were too tired to counter."
	}
	by := c.rerun.correction(press, c.told, c.now()+lateAnswer, toCounter)
	return cmp.Or(c.mistimed(press, by, "Counter early by {$time}.", "Counter late by {$time}."), failed)
}

// advantage says who can act first after a punch of the player's, by letting a
// copy of the bout run on.
func advantage(run *engine.Run, bout combat.Bout, punch combat.Event) finding {
	if !punch.Touched() {
		return finding{words: "You were out of reach."}
	}
	lead, you, them := 0, &bout.Boxers[combat.Player], &bout.Boxers[combat.Opponent] // the player's lead, in ticks
	for you.Phase != combat.Idle || them.Phase != combat.Idle {
		frozen := bout.Freeze > 0
		bout.Step(combat.Command{}, combat.Command{})
		if you.Phase == combat.Idle && !frozen {
			lead++
		}
		if them.Phase == combat.Idle && !frozen {
			lead--
		}
	}
	outcome, first := "Clean hit.", "You are free first, by {$time}."
	switch punch.Kind {
	case combat.Blocked:
		outcome = "Blocked."
	case combat.Grazed:
		outcome = "Round the guard."
	}
	if lead == 0 {
		return finding{words: text.Join(outcome, "You are free together.")}
	} else if lead < 0 {
		first = "They are free first, by {$time}."
	}
	return finding{words: text.Join(outcome, text.Fill(first, realTime(run, max(lead, -lead)).Message()))}
}
