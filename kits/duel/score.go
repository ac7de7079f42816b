package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A clean hit's points come from the punch table. Hits, blocks and slips all
// extend the combo, which multiplies them.
const (
	blockPoints     = 30
	slipPoints      = 45
	answerPoints    = 40 // on top, for the first clean hit after a block or slip
	grazePoints     = 4
	knockdownPoints = 100
	boutPoints      = 100 // times the rung
	healthPoints    = 2   // for each point of health kept
	secondPoints    = 2   // for each second left on the clock
)

// scorer turns what happens in the ring into points.
type scorer struct {
	run    *engine.Run
	off    bool          // the twist does all the scoring
	toldAt engine.Millis // when the attack now coming was first shown; 0 if none
	foiled bool          // the latest attack was blocked or slipped, and is still unanswered
}

func (s *scorer) score(event combat.Event) {
	yours := event.By == combat.Player
	switch {
	case !yours && event.Kind == combat.Told:
		s.toldAt, s.foiled = s.run.Now(), false
	case s.off:
	case yours && event.Clean() && s.foiled:
		s.foiled = false
		s.run.AddCombo(event.Points + answerPoints)
	case yours && event.Clean():
		s.run.AddCombo(event.Points)
	case yours && event.Kind == combat.Grazed:
		s.run.AddScore(grazePoints)
	case yours:
	case event.Kind == combat.Blocked:
		s.foiled = true
		s.run.AddCombo(blockPoints)
	case event.Kind == combat.Slipped:
		s.foiled = true
		s.run.AddCombo(slipPoints)
	case event.Touched():
		s.run.BreakCombo()
	}
}

func (s *scorer) award(points int) {
	if !s.off {
		s.run.AddScore(points)
	}
}

// timeReaction measures from a tell to the press that answers it, if the
// first guard pressed is the right one.
func (s *scorer) timeReaction(in *engine.Input, them *combat.Boxer) {
	pressed := in.FirstPressed(engine.GuardHigh, engine.GuardLow)
	if _, coming := them.ImpactIn(); !coming || s.toldAt == 0 || pressed == engine.NoAction {
		return
	}
	spec := them.Punch.Spec()
	if !spec.Special && (pressed == engine.GuardHigh) == (spec.Height == combat.High) {
		s.run.Reaction(s.run.Now() - s.toldAt)
	}
	s.toldAt = 0
}
