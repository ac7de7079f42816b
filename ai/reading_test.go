package ai

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A trick is what a player does some time after the latest tell began.
type trick func(sinceTell engine.Millis, s *spar) combat.Command

func keepStill(engine.Millis, *spar) combat.Command { return combat.Command{} }

func jabAtTheTell(sinceTell engine.Millis, _ *spar) combat.Command {
	if sinceTell == 250 {
		return combat.Command{Punch: combat.Jab}
	}
	return combat.Command{}
}

// play repeats a trick for a time, with stamina to spare, and returns what happened.
func (s *spar) play(trick trick, length engine.Millis) (commands []combat.Command, events []combat.Event) {
	sinceTell := length
	for range length / engine.Tick {
		s.bout.Boxers[combat.Player].Stamina, s.bout.Boxers[combat.Opponent].Meter = combat.FullStamina, 0
		command, happened := s.step(trick(sinceTell, s))
		sinceTell += engine.Tick
		if command.Tell > 0 {
			commands = append(commands, command)
		}
		if slices.ContainsFunc(happened, func(e combat.Event) bool { return e.Kind == combat.Told }) {
			sinceTell = 0
		}
		events = append(events, happened...)
	}
	return commands, events
}

func count[T any](items []T, wanted func(T) bool) (n int) {
	for _, item := range items {
		if wanted(item) {
			n++
		}
	}
	return n
}

func TestItReadsEachTrickAndAnswersIt(t *testing.T) {
	stepBack := func(sinceTell engine.Millis, s *spar) combat.Command {
		s.bout.Ring.Left = -10000 * engine.One
		if sinceTell >= 250 && sinceTell < 700 {
			return combat.Command{Move: -1}
		}
		return combat.Command{}
	}
	for _, test := range []struct {
		read   Read
		trick  trick
		answer func(combat.Command) bool
	}{
		{InterruptsHigh, jabAtTheTell, func(c combat.Command) bool { return c.Feint }},
		{
			Turtles, func(engine.Millis, *spar) combat.Command { return combat.Command{Guard: combat.High} },
			func(c combat.Command) bool { return c.Delivery.Digs && c.Punch == combat.Hook },
		},
		{
			Slips, func(since engine.Millis, _ *spar) combat.Command { return combat.Command{Slip: since == 300} },
			func(c combat.Command) bool { return c.Delivery.Hold > 0 },
		},
		{Runs, stepBack, func(c combat.Command) bool { return c.Punch == combat.Cross && c.Move < 0 }},
		{
			WalksIn, func(engine.Millis, *spar) combat.Command { return combat.Command{Move: 1} },
			func(c combat.Command) bool { return c.Punch == combat.Uppercut },
		},
	} {
		t.Run(test.read.String(), func(t *testing.T) {
			share := func(trick trick) (percent int, believed bool) {
				s := newSpar(Balanced, engine.Medium, 5)
				s.play(trick, 20*engine.Second)
				commands, _ := s.play(trick, 60*engine.Second)
				return 100 * count(commands, test.answer) / len(commands), s.opponent.Believes(test.read)
			}
			against, believed := share(test.trick)
			otherwise, imagined := share(keepStill)
			if !believed || imagined || against < otherwise+40 {
				t.Errorf("believed %v, and answered %d%%; else %v and %d%%", believed, against, imagined, otherwise)
			}
		})
	}
}

func TestJabsAtTheTellStopLanding(t *testing.T) {
	s := newSpar(Balanced, engine.Medium, 2)
	landed := func(e combat.Event) bool { return e.By == combat.Player && e.Clean() }
	caught := func(e combat.Event) bool { return e.Kind == combat.Caught }
	_, early := s.play(jabAtTheTell, 15*engine.Second)
	told, late := s.play(jabAtTheTell, 120*engine.Second)
	if count(early, landed) == 0 || count(late, landed) > 0 || count(late, caught) < len(told)*8/10 {
		t.Errorf("landed %d at first; then of %d, landed %d and had %d caught",
			count(early, landed), len(told), count(late, landed), count(late, caught))
	}
}

func TestItGuardsAgainstAFavouritePunch(t *testing.T) {
	jabbing := func(_ engine.Millis, s *spar) combat.Command {
		if s.bout.Gap() > combat.Jab.Spec().Reach {
			return combat.Command{Move: 1}
		}
		return combat.Command{Punch: combat.Jab}
	}
	s := newSpar(Balanced, engine.Medium, 3)
	s.play(jabbing, 10*engine.Second)
	_, events := s.play(jabbing, 60*engine.Second)
	touched := count(events, func(e combat.Event) bool { return e.By == combat.Player && e.Touched() })
	blocked := count(events, func(e combat.Event) bool { return e.By == combat.Player && e.Kind == combat.Blocked })
	if !s.opponent.Believes(Jabs) || blocked*100 < touched*85 {
		t.Errorf("blocked %d of %d jabs, believing %s", blocked, touched, s.opponent.reading.describe())
	}
}

func TestItRemembersAcrossABreakAndCanBeBaited(t *testing.T) {
	s := newSpar(Balanced, engine.Medium, 2)
	s.play(jabAtTheTell, 20*engine.Second)
	s.opponent.Restart(s.bout)
	s.bout.ToMarks()

	for feinted := false; !feinted; {
		_, events := s.play(keepStill, engine.Tick)
		if slices.ContainsFunc(events, combat.Event.Resolved) {
			t.Fatal("its first attack after the break was no feint")
		}
		feinted = slices.ContainsFunc(events, func(e combat.Event) bool { return e.Kind == combat.Feinted })
	}
	_, events := s.play(func(engine.Millis, *spar) combat.Command { return combat.Command{Punch: combat.Jab} }, 400)
	if count(events, combat.Event.Clean) != 1 {
		t.Errorf("a feint that drew nothing left no opening: %v", events)
	}
	if s.play(keepStill, 60*engine.Second); s.opponent.Believes(InterruptsHigh) {
		t.Error("it never forgets")
	}
}

func TestItLearnsFromTheBlowThatStopsTheBoxing(t *testing.T) {
	s := newSpar(Slugger, engine.Expert, 1)
	for them := &s.bout.Boxers[combat.Opponent]; them.Phase != combat.Stunned; {
		var player combat.Command
		if them.Phase == combat.Startup {
			player.Punch = combat.Jab
		}
		s.step(player)
	}
	if s.opponent.Restart(s.bout); !s.opponent.Believes(InterruptsLow) && !s.opponent.Believes(InterruptsHigh) {
		t.Errorf("it believes %s", s.opponent.reading.describe())
	}
}

func TestItLearnsFasterAtAHigherRampRate(t *testing.T) {
	previous := engine.Percent(0)
	for _, level := range engine.Levels() {
		r := newReading(level.Difficulty())
		if r.learn(Slips, true); r.beliefs[Slips] <= previous {
			t.Errorf("%v learnt %d%%, and the level below %d%%", level, r.beliefs[Slips], previous)
		}
		previous = r.beliefs[Slips]
	}
}

func TestItChangesPlanWhenHurt(t *testing.T) {
	uppercuts := func(health engine.Fixed) int {
		s := newSpar(Outboxer, engine.Medium, 4)
		s.opponent.WhenHurt, s.bout.Boxers[combat.Opponent].Health = Swing, health
		commands, _ := s.play(keepStill, 40*engine.Second)
		return count(commands, func(c combat.Command) bool { return c.Punch == combat.Uppercut })
	}
	if fresh, hurt := uppercuts(41000*engine.One), uppercuts(39000*engine.One); fresh > 0 || hurt < 3 {
		t.Errorf("an out-boxer threw %d uppercuts, and %d once hurt", fresh, hurt)
	}
}
