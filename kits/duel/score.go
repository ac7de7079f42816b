package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Only a clean hit scores. Its points come from the punch table, and it extends
// the combo, which multiplies them. A block or a slip counts once a hit answers it.
const (
	blockPoints                    = 20
	slipPoints                     = 28
	dazePoints                     = 50
	knockdownPoints                = 100
	boutPoints                     = 100 // times the rung
	healthPoints                   = 2   // for each point of health kept
	secondPoints                   = 2   // for each second left on the clock
	usualPurse      engine.Percent = 50
)

// scorer turns what happens in the ring into points.
type scorer struct {
	run    *engine.Run
	off    bool // the twist does all the scoring
	purse  engine.Percent
	toldAt engine.Millis // when the attack now coming was first shown; 0 if none
	foiled int           // points for the latest attack, if it failed and is still unanswered
	before int           // the score as the bout began
}

func (s *scorer) beginBout() { s.before = s.run.Score() }

func (s *scorer) score(event combat.Event) {
	yours := event.By == combat.Player
	switch {
	case !yours && event.Kind == combat.Told:
		s.toldAt, s.foiled = s.run.Now(), 0
	case s.off:
	case yours && event.Kind == combat.Dazed:
		s.foiled = dazePoints
	case yours && event.Clean():
		if s.foiled > 0 {
			s.run.AddCombo(s.foiled)
		}
		s.foiled = 0
		s.run.AddCombo(event.Points)
	case yours:
	case event.Kind == combat.Blocked:
		s.foiled = blockPoints
		s.run.KeepCombo()
	case event.Kind == combat.Slipped || event.Kind == combat.Whiffed:
		s.foiled = slipPoints
		s.run.KeepCombo()
	case event.Touched():
		s.run.BreakCombo()
	}
}

// win pays for a bout, on a rung from 1, and with so much health and time to spare.
func (s *scorer) win(rung, health, seconds int) {
	s.run.LimitScore(0)
	scored := engine.Divide(max(s.run.Score()-s.before, 0), s.run.Difficulty.ScoreMultiplier)
	purse := engine.Scale(scored, cmp.Or(s.purse, usualPurse))
	s.award(purse + boutPoints*rung + healthPoints*health + secondPoints*seconds)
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
