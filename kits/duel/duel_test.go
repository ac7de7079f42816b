package duel

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func twoRungs() Rules {
	return Rules{
		Ladder: []Contender{
			{Person: art.Volt, Health: 70, Power: 100},
			{Person: art.Brick, Health: 130, Power: 100},
		},
		Rounds:     1,
		RoundTime:  12 * engine.Second,
		Knockdowns: 1,
	}
}

// rig is a match under test, and what has been heard from it.
type rig struct {
	*headless.Player
	match *Match
	heard map[engine.Cue]int
	said  string
}

func begin(rules Rules, level engine.Level) *rig {
	r := &rig{heard: map[engine.Cue]int{}}
	def := Define(engine.Definition{}, rules)
	def.New = func(run *engine.Run) engine.Game {
		r.match = newMatch(run, rules, false)
		return engineGame{r.match}
	}
	r.Player = headless.Play(def, headless.Options{Level: level, Platform: engine.Platform{
		Play: func(sound engine.Playback) { r.heard[sound.Spec.Cue]++ },
		Say:  func(text string) { r.said += text + "\n" },
	}})
	r.until(fighting)
	return r
}

// until plays on to a part of the match, or to the end of the run.
func (r *rig) until(wanted part) {
	for r.match.part != wanted && !r.State().Over() {
		r.Step()
	}
}

func (r *rig) floor(side combat.Side) {
	r.match.Bout.Boxers[side].Health = 0
	r.Step()
}

func (r *rig) knockOutOpponent() {
	r.floor(combat.Opponent)
	r.until(fighting)
	r.floor(combat.Opponent)
	r.until(fighting)
}

func TestOpponentHealthIgnoresDifficulty(t *testing.T) {
	for _, level := range engine.Levels() {
		if got := begin(twoRungs(), level).match.Them().MaxHealth; got != 70*engine.One {
			t.Errorf("%v: health is %v", level, got.Float())
		}
	}
}

func TestClimbingTheLadderWins(t *testing.T) {
	r := begin(twoRungs(), engine.Medium)
	r.knockOutOpponent()
	if got := r.HUD["opponent-name"].Text; got != art.Brick.Name() || r.HUD["player-health"].Fill != 100 {
		t.Fatalf("after one win the HUD shows %v", r.HUD)
	}
	r.knockOutOpponent()
	if result := r.Result(); r.State() != engine.Victory || result.FurthestRound != 2 {
		t.Errorf("state %v, result %+v", r.State(), result)
	}
	if !strings.Contains(r.said, "You beat "+art.Volt.Name()+" by knockout.") {
		t.Errorf("the announcer said:\n%s", r.said)
	}
}

func TestAPlayerWhoStaysDownIsCountedOut(t *testing.T) {
	r := begin(twoRungs(), engine.Medium)
	r.floor(combat.Player)
	r.until(fighting)
	if r.State() != engine.GameOver || r.heard[cue.Count] != 10 {
		t.Errorf("state %v after a count of %d", r.State(), r.heard[cue.Count])
	}
}

func TestAPlayerGetsUpOnceByTapping(t *testing.T) {
	r := begin(twoRungs(), engine.Medium)
	r.floor(combat.Player)
	clock := r.match.clock
	for range pressesToRise {
		r.Hit(engine.Hook)
		r.Step()
	}
	r.until(fighting)
	if health := r.HUD["player-health"].Fill; r.State() != engine.Playing || health != 45 {
		t.Fatalf("state %v, health %d", r.State(), health)
	}
	if lost := clock - r.match.clock; lost > headless.FrameTime {
		t.Errorf("the round clock ran for %d ms during the count", lost)
	}
	r.floor(combat.Player)
	if r.match.part != decided || r.match.verdict.winner != combat.Opponent {
		t.Error("a second knockdown did not end the bout")
	}
}

func TestTheClockGivesTheBoutToTheLeader(t *testing.T) {
	for name, test := range map[string]struct {
		yourHealth, theirHealth engine.Fixed
		theirFalls              int
		want                    combat.Side
	}{
		"greater share of health": {yourHealth: 60, theirHealth: 35, want: combat.Player},
		"smaller share of health": {yourHealth: 60, theirHealth: 49, want: combat.Opponent},
		"dead heat":               {yourHealth: 100, theirHealth: 70, want: combat.Opponent},
		"a knockdown ahead":       {yourHealth: 5, theirHealth: 30, theirFalls: 1, want: combat.Player},
	} {
		r := begin(twoRungs(), engine.Medium)
		r.match.You().Health = test.yourHealth * engine.One
		r.match.Them().Health = test.theirHealth * engine.One
		r.match.falls[combat.Opponent] = test.theirFalls
		r.match.clock = engine.Tick
		r.Step()
		if r.match.part != decided || r.match.verdict.winner != test.want {
			t.Errorf("%s: part %v, winner %v", name, r.match.part, r.match.verdict.winner)
		}
	}
}

func TestEachRoundHasItsBellsAndClapper(t *testing.T) {
	rules := twoRungs()
	rules.Rounds = 2
	rules.Ladder[0].Power = 1
	r := begin(rules, engine.Medium)
	r.until(decided)
	if r.heard[cue.Bell] != 4 || r.heard[cue.Clapper] != 2 || r.HUD["round"].Text != "2 of 2" {
		t.Errorf("%d bells and %d clappers by round %s", r.heard[cue.Bell], r.heard[cue.Clapper], r.HUD["round"].Text)
	}
}

func TestBeingHitEndsTheCombo(t *testing.T) {
	r := begin(twoRungs(), engine.Medium)
	for r.heard[cue.TookHit] == 0 {
		r.match.Run.AddCombo(1)
		r.Step()
	}
	if got := r.HUD["combo"].Text; got != "0" {
		t.Errorf("combo is %s", got)
	}
}

func TestAHookStepsInFromTheJabsReach(t *testing.T) {
	for shortBy, wantHits := range map[engine.Fixed]int{35 * engine.One: 1, 36 * engine.One: 0} {
		rules := twoRungs()
		rules.Twist = func(*Match) Hooks {
			return Hooks{Command: func(combat.Command) combat.Command { return combat.Command{} }}
		}
		r := begin(rules, engine.Medium)
		from := r.match.Them().X - combat.Hook.Spec().Reach - shortBy
		r.match.You().X = from
		r.Hit(engine.Hook)
		r.Wait(engine.Second)
		if moved := r.match.You().X != from; r.heard[cue.Hit] != wantHits || moved != (wantHits > 0) {
			t.Errorf("short by %v: %d hits, moved %v", shortBy.Whole(), r.heard[cue.Hit], moved)
		}
	}
}

func TestNoSilverComesBeforeABoutIsWon(t *testing.T) {
	rules := twoRungs()
	var match *Match
	rules.Twist = func(m *Match) Hooks {
		match = m
		return Hooks{Tick: func() { m.Run.AddScore(1) }}
	}
	p := headless.New(Define(engine.Definition{Medals: engine.Medals{Silver: 500}}, rules), headless.Options{})
	p.Start()
	p.Wait(8 * engine.Second)
	if score := p.Result().Score; score != 499 {
		t.Errorf("scored %d", score)
	}
	if match.Decide(combat.Player, "", ""); p.Result().Score < 1000 {
		t.Errorf("scored %d once the bout was won: what was held back is lost", p.Result().Score)
	}
}
