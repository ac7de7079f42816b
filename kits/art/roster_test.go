package art

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

var (
	contenders = Roster()
	everyone   = append([]Person{Coach}, contenders...)
)

// spar is a bout that nobody can lose, told as a commentator would tell it.
type spar struct {
	bout     combat.Bout
	opponent *ai.Opponent
	covered  engine.Millis // for which their guard has not moved
}

func newSpar(habit ai.Habit, level engine.Level) *spar {
	boxer := combat.NewBoxer(100000)
	s := &spar{bout: combat.NewBout(combat.Ring{Right: 660 * engine.One}, boxer, boxer)}
	s.opponent = ai.New(ai.Balanced, combat.Opponent, level.Difficulty(), engine.NewRand(1))
	s.opponent.Habit = habit
	return s
}

// step walks the player in, and returns what there is to say of one tick.
func (s *spar) step(player combat.Command) (news []string) {
	them := &s.bout.Boxers[combat.Opponent]
	before := *them
	s.bout.Boxers[combat.Player].Stamina = combat.FullStamina
	if s.bout.Gap() > combat.Uppercut.Spec().Reach {
		player.Move = 1
	}
	for _, event := range s.bout.Step(player, s.opponent.Think(s.bout)) {
		verb, said := map[combat.Kind]string{
			combat.Told: "wind up", combat.Feinted: "feint", combat.Slipped: "miss", combat.Whiffed: "miss",
			combat.Blocked: "blocked", combat.Grazed: "graze", combat.Landed: "land", combat.Countered: "land",
		}[event.Kind]
		if said {
			who := [...]string{"you ", "they "}[event.By]
			news = append(news, who+verb, who+verb+" "+event.Punch.Spec().Name)
		}
	}
	if them.Showboating && !before.Showboating {
		news = append(news, "they showboat")
	}
	if s.covered += engine.Tick; them.Guard != before.Guard || them.Phase != combat.Idle {
		s.covered = 0
	}
	if s.covered == 700 && them.Guard != combat.NoHeight {
		news = append(news, [...]string{combat.High: "they cover high", combat.Low: "they cover low"}[them.Guard])
	}
	return news
}

// block guards at the height of whatever is coming.
func (s *spar) block() combat.Command {
	return combat.Command{Guard: s.bout.Boxers[combat.Opponent].Punch.Spec().Height}
}

// mixItUp blocks, slips, stands open and punches, by turns.
func (s *spar) mixItUp(tick int) combat.Command {
	impactIn, coming := s.bout.Boxers[combat.Opponent].ImpactIn()
	switch tick / 1500 % 5 {
	case 0:
		return combat.Command{}
	case 1:
		return combat.Command{Slip: coming && impactIn < 100}
	case 2:
		if tick%500 == 0 {
			return combat.Command{Punch: combat.Jab}
		}
	}
	return s.block()
}

// A pattern is a habit as a spectator would put it.
type pattern struct {
	after []string // any of these
	times int
	then  []string // all of these, before any other attack
}

var patterns = map[Person]pattern{
	Volt:   {[]string{"they blocked"}, 2, []string{"they showboat"}},
	Mirage: {[]string{"they wind up"}, 3, []string{"they showboat"}},
	Brick:  {[]string{"they wind up uppercut"}, 1, []string{"they showboat"}},
	Duke:   {[]string{"they blocked jab"}, 1, []string{"they wind up hook"}},
	Ember:  {[]string{"they wind up hook"}, 1, []string{"they wind up hook"}},
	Anvil:  {[]string{"they miss"}, 1, []string{"they wind up uppercut"}},
	Comet:  {[]string{"you land"}, 1, []string{"they cover high"}},
	Viper:  {[]string{"they blocked"}, 1, []string{"they cover low"}},
	Tank:   {[]string{"they blocked"}, 2, []string{"they wind up uppercut"}},
	Frost:  {[]string{"you blocked", "you graze"}, 1, []string{"they wind up cross"}},
	Jester: {[]string{"they wind up"}, 3, []string{"they wind up cross", "they feint", "they showboat"}},
	Queen:  {[]string{"they wind up cross"}, 1, []string{"they wind up uppercut", "they showboat"}},
}

// watch counts how often a pattern was kept to, and how often broken.
func (p pattern) watch(habit ai.Habit, level engine.Level) (kept, broken int) {
	s, seen := newSpar(habit, level), 0
	var awaited []string
	for tick := range 120000 {
		player := s.mixItUp(tick)
		if len(awaited) > 0 {
			player.Punch = combat.NoPunch
		}
		switch news := s.step(player); {
		case len(awaited) > 0 && slices.Contains(news, awaited[0]):
			if awaited = awaited[1:]; len(awaited) == 0 {
				kept++
			}
		case len(awaited) > 0 && slices.Contains(news, "they wind up"):
			awaited = nil
			broken++
		case len(awaited) == 0 && slices.ContainsFunc(news, func(item string) bool { return slices.Contains(p.after, item) }):
			if seen++; seen%p.times == 0 {
				awaited = p.then
			}
		}
	}
	return kept, broken
}

func TestEveryHabitCanBeReliedOn(t *testing.T) {
	for _, person := range contenders {
		t.Run(person.Name(), func(t *testing.T) {
			t.Parallel()
			for _, level := range []engine.Level{engine.Easy, engine.Medium, engine.Expert} {
				if kept, broken := patterns[person].watch(person.Habit(), level); kept < 3 || broken > 0 {
					t.Errorf("%v: kept %d times, and broken %d", level, kept, broken)
				}
			}
			if _, broken := patterns[person].watch(ai.Habit{}, engine.Medium); broken == 0 {
				t.Error("a boxer with no habit does the same")
			}
		})
	}
}

// damagePerCombination plays a bot that blocks, jabs now and then, and throws a
// punch and then a cross a human moment after each piece of news of one kind.
// With no news it throws the pair every four seconds, once nothing is coming.
func damagePerCombination(habit ai.Habit, after string, punch combat.Punch) float64 {
	const momentTicks = 150
	s := newSpar(habit, engine.Hard)
	you, them := &s.bout.Boxers[combat.Player], &s.bout.Boxers[combat.Opponent]
	var toThrow []combat.Punch
	var damage engine.Fixed
	due, combinations, counting := 0, 0, false
	for tick := range 150000 {
		player, free := s.block(), you.Phase == combat.Idle && s.bout.Freeze == 0
		switch {
		case !free || tick < due:
		case len(toThrow) > 0:
			player.Punch, toThrow, counting = toThrow[0], toThrow[1:], true
		case counting:
			counting = false
		case tick%1500 == 0:
			player.Punch = combat.Jab
		}
		health := them.Health
		news := s.step(player)
		if counting {
			damage += health - them.Health
		}
		_, coming := them.ImpactIn()
		cued := slices.Contains(news, after) || after == "" && tick > due+2000 && !coming
		if cued && !counting && len(toThrow) == 0 {
			due, toThrow = tick+momentTicks, []combat.Punch{punch, combat.Cross}
			combinations++
		}
	}
	return damage.Float() / float64(combinations)
}

func TestTakingTheHintPays(t *testing.T) {
	for _, test := range []struct {
		person Person
		after  string
		punch  combat.Punch
	}{
		{Volt, "they showboat", combat.Hook},
		{Mirage, "they showboat", combat.Hook},
		{Brick, "they showboat", combat.Uppercut},
		{Comet, "you land jab", combat.Hook},
		{Viper, "they blocked", combat.Cross},
	} {
		t.Run(test.person.Name(), func(t *testing.T) {
			t.Parallel()
			habit := test.person.Habit()
			ignorant, wise := damagePerCombination(habit, "", test.punch), damagePerCombination(habit, test.after, test.punch)
			t.Logf("%s: %.1f damage at any time, and %.1f on the habit", test.person.Name(), ignorant, wise)
			if wise < 1.2*ignorant {
				t.Error("want a fifth more")
			}
		})
	}
}

func TestEveryContenderIsTheirOwnPerson(t *testing.T) {
	for i, person := range contenders {
		for _, earlier := range contenders[:i] {
			one, other := person.profile(), earlier.profile()
			same := one.Line == other.Line || one.Hint == other.Hint || one.Habit == other.Habit ||
				one.Voice == other.Voice || slices.Equal(one.Tune.Notes, other.Tune.Notes)
			if same || one.Line == "" || one.Hint == "" {
				t.Errorf("%s lacks something of their own", one.Name)
			}
		}
	}
}
