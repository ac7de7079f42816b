package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

const takeOverLead = 5 * engine.Second

// secondChance finds the moment from which a player who has been floored may
// take over: five seconds before. It goes back a little further to let them see
// and hear the whole of a punch that was on its way, but never past the start
// of that spell of boxing.
type secondChance struct {
	// quiet is a ring. For each recent tick, it has the last moment with no punch on its way.
	quiet   [takeOverLead / engine.Tick]moment
	latest  moment
	began   moment // this spell of boxing
	boxing  bool
	from    moment        // for the spell that ended last
	stopped engine.Millis // when that ended
}

type moment struct {
	at     engine.Millis
	health engine.Fixed // the player's
}

// note follows every tick.
func (s *secondChance) note(m *Match) {
	now, boxing := moment{m.Run.Now(), m.You().Health}, m.part == fighting
	slot := &s.quiet[int(now.at/engine.Tick)%len(s.quiet)]
	switch {
	case boxing && !s.boxing:
		s.began = now
	case s.boxing && !boxing:
		if s.from, s.stopped = *slot, now.at; s.from.at < s.began.at {
			s.from = s.began
		}
	}
	if _, coming := m.Them().ImpactIn(); !coming && m.Them().Phase != combat.Active {
		s.latest = now
	}
	*slot, s.boxing = s.latest, boxing
}

// offer gives the result its offer, if the run has ended with the player down and beaten.
func (s *secondChance) offer(m *Match) {
	if m.versus || m.verdict.winner != combat.Opponent || !isDown(&m.Bout, combat.Player) {
		return
	}
	news := text.Fill("You take over with {$health} health.", (s.from.health + engine.One - 1).Whole())
	if m.rules.NoHealth {
		news = "You take over."
	}
	m.Run.OfferTakeOver(s.from.at, takeOverLabel(s.stopped-s.from.at, m.rules.NoHealth),
		text.Join(news, "This run sets no record."))
}

func takeOverLabel(lead engine.Millis, noHealth bool) string {
	switch seconds := max(int((lead+engine.Second/2)/engine.Second), 1); {
	case seconds >= 5 && noHealth:
		return "Take over from five seconds before you fell"
	case seconds >= 5:
		return "Take over from five seconds before the knockdown"
	default:
		return text.Count(seconds, "Take over from {$count} second before you went down",
			"Take over from {$count} seconds before you went down")
	}
}
