package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A glimpse is the bout at one tick, from the opponent's corner.
type glimpse struct {
	me, them combat.Boxer
	gap      engine.Fixed
	room     engine.Fixed // from me to the ropes behind me
	walked   engine.Fixed // how far I had meant to advance, in all, by then
}

// sight is a delay line, and the opponent's only way to know the bout. Even
// its own body is seen late, so nothing the player does can leak in early.
type sight struct {
	line   []glimpse // a ring, one reaction window long
	newest int       // ticks recorded, less one
	cursor int       // the latest tick that may be looked at
	felt   int       // the latest tick on which a punch touched me
}

func newSight(window engine.Millis) sight {
	ticks := int((window + engine.Tick - 1) / engine.Tick)
	return sight{line: make([]glimpse, ticks+2), newest: -1}
}

func (s *sight) at(tick int) *glimpse { return &s.line[tick%len(s.line)] }

// window returns the reaction window in ticks. The line holds two more: the
// newest glimpse, and the one before the glimpse being noticed.
func (s *sight) window() int { return len(s.line) - 2 }

// seen returns the latest glimpse that may be acted on.
func (s *sight) seen() *glimpse { return s.at(s.cursor) }

// age returns how old that glimpse is.
func (s *sight) age() engine.Millis { return engine.Millis(s.newest-s.cursor) * engine.Tick }

func (s *sight) record(now glimpse) {
	if s.newest >= 0 && now.me.Struck != s.at(s.newest).me.Struck {
		s.felt = s.newest + 1
	}
	s.newest++
	*s.at(s.newest) = now
}

// advance moves on to the next glimpse, if that is a window old, or no later
// than a punch that has touched me: there is nothing left of that to answer.
func (s *sight) advance() bool {
	if s.cursor >= max(s.newest-s.window(), s.felt) {
		return false
	}
	s.cursor++
	return true
}

// nextWindUp is for the inspector alone. It looks into the delay line for a
// wind-up that has not come out of it yet, and returns how long that will take.
func (s *sight) nextWindUp() (engine.Millis, combat.Punch) {
	for tick := s.cursor + 1; tick <= s.newest; tick++ {
		if now := s.at(tick); beganWindUp(s.at(tick-1), now) {
			return engine.Millis(tick+s.window()-s.newest) * engine.Tick, now.them.Punch
		}
	}
	return 0, combat.NoPunch
}

func beganWindUp(before, now *glimpse) bool { return windingUp(&now.them) && !windingUp(&before.them) }

func windingUp(b *combat.Boxer) bool { return b.Phase == combat.Tell || b.Phase == combat.Startup }
