package combat_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func TestTheRopesStopBothBoxers(t *testing.T) {
	r := apart()
	r.yours.Move, r.theirs.Move = -1, 1
	r.runTo(20_000)
	equal(t, "your place", r.you.X, -500*one)
	equal(t, "their place", r.them.X, 500*one)
}

func TestBoxersNeverOverlapEvenOnTheRopes(t *testing.T) {
	for _, moves := range [][2]int{{1, -1}, {1, 0}, {0, -1}} {
		r := apart()
		r.yours.Move, r.theirs.Move = moves[0], moves[1]
		for r.now < 20_000 {
			r.tick()
			if r.Gap() < combat.ClosestGap || r.Room(combat.Player) < 0 || r.Room(combat.Opponent) < 0 {
				t.Fatalf("moving %v, they stand at %d and %d", moves, r.you.X, r.them.X)
			}
		}
		equal(t, "the shortest punch reaches", r.Gap() <= 112*one, true)
	}
}

func TestStaminaComesBackToFull(t *testing.T) {
	r := apart()
	r.throw(t, combat.Uppercut)
	r.runTo(30_000)
	equal(t, "stamina", r.you.Stamina, combat.FullStamina)
}

// brawl returns a command that mostly walks forward, and often does more.
func brawl(rand *engine.Rand, held combat.Command, facing int) combat.Command {
	if rand.Below(80) > 0 {
		return combat.Command{Move: held.Move, Guard: held.Guard}
	}
	return combat.Command{
		Move:  min(rand.Between(-1, 3), 1) * facing,
		Guard: combat.Height(rand.Below(3)),
		Slip:  rand.Chance(10),
		Punch: combat.Punch(rand.Below(6)),
		Tell:  engine.Millis(rand.Below(2) * 250),
		Feint: rand.Chance(20),
	}
}

func brawlers() combat.Bout {
	boxer := combat.NewBoxer(1000)
	boxer.Charge = 100
	return combat.NewBout(combat.Ring{Left: -200 * one, Right: 200 * one}, boxer, boxer)
}

func TestMirroredCommandsGiveMirroredResults(t *testing.T) {
	mirror := func(command combat.Command) combat.Command {
		command.Move = -command.Move
		return command
	}
	type view struct {
		x, health, stamina, meter engine.Fixed
		phase                     combat.Phase
		timer                     engine.Millis
	}
	see := func(b combat.Boxer) view {
		return view{b.X * engine.Fixed(b.Facing), b.Health, b.Stamina, b.Meter, b.Phase, b.Timer}
	}
	for seed := range uint64(10) {
		rand, bout, mirrored := engine.NewRand(seed), brawlers(), brawlers()
		var left, right combat.Command
		for tick := range 20_000 {
			left, right = brawl(rand, left, 1), brawl(rand, right, -1)
			bout.Step(left, right)
			mirrored.Step(mirror(right), mirror(left))
			for side := range bout.Boxers {
				if got, want := see(mirrored.Boxers[1-side]), see(bout.Boxers[side]); got != want {
					t.Fatalf("seed %d, tick %d: got %+v, want %+v", seed, tick, got, want)
				}
			}
		}
		equal(t, "both were hit", bout.Boxers[0].Struck > 0 && bout.Boxers[1].Struck > 0, true)
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	rand, bout := engine.NewRand(1), brawlers()
	var left, right combat.Command
	// One long run, since AllocsPerRun rounds its average down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 20_000 {
			left, right = brawl(rand, left, 1), brawl(rand, right, -1)
			bout.Step(left, right)
		}
	})
	equal(t, "allocations", allocations, 0)
}

func TestAWinnerStepsClearAndThenCelebrates(t *testing.T) {
	r := toeToToe()
	r.them.Fall()
	for range 1000 {
		r.Step(r.StandOff(combat.Player, true), r.StandOff(combat.Opponent, false))
	}
	equal(t, "gap", r.Gap().Whole(), 230)
	equal(t, "showboating", r.you.Showboating, true)
}
