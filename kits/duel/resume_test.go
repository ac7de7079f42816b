package duel

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

type bookmarks map[engine.Level]engine.Bookmark

func (b bookmarks) Find(level engine.Level) engine.Bookmark       { return b[level] }
func (b bookmarks) Keep(level engine.Level, mark engine.Bookmark) { b[level] = mark }

// sitting is one visit to a game of two bouts, with a choice between them.
type sitting struct {
	*headless.Player
	match *Match
}

func sitDown(kept bookmarks, assists engine.Assists) *sitting {
	s, rules := &sitting{}, twoRungs()
	rules.Resumes, rules.Knockdowns = true, 0
	rules.Twist = func(m *Match) Hooks {
		s.match = m
		choice := Choice{Title: "More", Take: func() { m.Kept["more"]++ }}
		return Hooks{BoutWon: func() { m.Offer("Choose.", choice, choice) }}
	}
	game := Define(engine.Definition{Name: "long", Cues: ChoiceCues(), Medals: engine.Medals{Silver: 2}}, rules)
	s.Player = headless.New(game, headless.Options{
		Level: engine.Medium, Assists: assists, Platform: engine.Platform{Bookmarks: kept},
	})
	return s
}

func (s *sitting) until(done func() bool) {
	for range 5000 {
		if s.Step(); done() {
			return
		}
	}
	panic("the match never got there")
}

func (s *sitting) reach(wanted part) { s.until(func() bool { return s.match.part == wanted }) }

// leftAtTheVerdict wins the first bout with one punch thrown, and leaves at once.
func leftAtTheVerdict(assists engine.Assists) (bookmarks, engine.Result) {
	kept := bookmarks{}
	s := sitDown(kept, assists)
	s.Start()
	s.reach(fighting)
	s.Hit(engine.Jab)
	s.Wait(500)
	s.match.Decide(combat.Player, "", "")
	return kept, s.Result()
}

func TestARunResumesWithItsFiguresAndItsChoiceIsMadeOnce(t *testing.T) {
	kept, left := leftAtTheVerdict(engine.Assists{Speed: 50})
	s := sitDown(kept, engine.Assists{})
	if want := "Resume at bout 2: " + s.match.Name(combat.Opponent); new(text.Door).Say(s.Resuming()) != want {
		t.Fatalf("the offer is %q, not %q", s.Resuming(), want)
	}
	s.Start()
	s.until(func() bool { return s.match.offer.open() && !s.match.offer.locked() })
	s.Hit(engine.Left)
	s.reach(waitingForBell)

	s = sitDown(kept, engine.Assists{})
	s.Start()
	s.reach(fighting)
	s.Hit(engine.Jab)
	s.Wait(500)
	s.match.Run.AddScore(10)
	got := s.Result()
	if s.match.Kept["more"] != 1 || got.Score != left.Score+10 || got.Attempts != 2 || got.FurthestRound != 2 ||
		!got.Assisted {
		t.Errorf("having left %+v, it has %+v and %v", left, got, s.match.Kept)
	}
}

func TestABookmarkEndsWithItsOwnRunAndNoOther(t *testing.T) {
	kept, _ := leftAtTheVerdict(engine.Assists{})
	kept[engine.Medium].Place[keptPending] = 0
	lose := func(start func(*engine.Session) bool) *sitting {
		s := sitDown(kept, engine.Assists{})
		start(s.Session)
		s.reach(fighting)
		s.match.You().Health = 0
		s.until(func() bool { return s.State().Over() })
		s.Wait(engine.Second)
		return s
	}
	if s := lose((*engine.Session).StartAfresh); s.match.Rung() != 0 || kept[engine.Medium].Place == nil {
		t.Errorf("a run from the beginning fell on rung %d, and left %v", s.match.Rung(), kept)
	}
	s := lose((*engine.Session).Start)
	if kept[engine.Medium].Place != nil {
		t.Errorf("a lost run left %v", kept)
	}
	if !s.TakeOver() || s.match.Rung() != 1 {
		t.Errorf("it was taken over on rung %d", s.match.Rung())
	}
}

func TestABookmarkFromALongerLadderIsNotOffered(t *testing.T) {
	s := sitDown(bookmarks{engine.Medium: {Place: map[string]int{keptWins: 2}, Score: 900}}, engine.Assists{})
	if s.Resuming() != "" || s.Result().Score != 0 {
		t.Errorf("it offers %q, with a score of %d", s.Resuming(), s.Result().Score)
	}
}
