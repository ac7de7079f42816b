package duel

import (
	"maps"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// The kit's own names in a bookmark. They are stored.
const (
	keptWins = "boutsWon"
	// keptPending is 1 while the BoutWon hook has yet to have its say.
	keptPending = "pending"
)

// resumption is what a match has from an earlier sitting.
type resumption struct {
	pending             bool
	successes, attempts int
}

// takeUpBookmark moves a new match to the bout that the player left.
func (m *Match) takeUpBookmark() {
	m.Run.Resume(func(place map[string]int) string {
		wins := place[keptWins]
		if wins < 1 || wins >= len(m.ladder.contenders) && !m.ladder.endless {
			return ""
		}
		m.ladder.rung, m.Kept, m.resumed.pending = wins, place, place[keptPending] == 1
		m.Run.LimitScore(0)
		return text.Fill("Resume at bout {$number}: {$name}", wins+1, m.ladder.contender().Person.Name())
	})
	m.resumed.successes, m.resumed.attempts = m.Run.Accuracy()
}

// bookmark keeps the match after so many wins, if there is another bout to come.
func (m *Match) bookmark(wins int, pending bool) {
	if !m.rules.Resumes || m.versus || wins >= len(m.ladder.contenders) && !m.ladder.endless {
		return
	}
	place := maps.Clone(m.Kept)
	if place[keptWins], place[keptPending] = wins, 0; pending {
		place[keptPending] = 1
	}
	m.Run.SetBookmark(place)
}

// open is the first tick of a run. One that was left between two bouts goes on from there.
func (g engineGame) open() {
	if !g.resumed.pending {
		g.introduce()
		return
	}
	g.pause(betweenBouts, engine.Tick, g.enterBout)
	call(g.hooks.BoutWon)
}
