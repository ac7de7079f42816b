package art

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

func TestTheRingCirclesTheGloveExactlyInStartup(t *testing.T) {
	s := newStage(engine.Assists{})
	eachPose(func(b *combat.Boxer) {
		calls := s.record(Fighter{Look: lookOf(engine.Avatar{}), Boxer: b}.Draw)
		rings := origins(calls, startupRing)
		if (len(rings) > 0) != (b.Phase == combat.Startup) {
			t.Fatalf("phase %d, punch %d: %d rings", b.Phase, b.Punch, len(rings))
		}
		for _, ring := range rings {
			if fist := punchingGlove(origins(calls, glove), b.Punch); ring.Minus(fist).Length() > 0.01 {
				t.Fatalf("punch %d: the ring is at %v and the glove at %v", b.Punch, ring, fist)
			}
		}
	})
}

func TestTheGloveHasArrivedOnTheFirstActiveTick(t *testing.T) {
	s := newStage(engine.Assists{})
	for _, look := range everyLook() {
		for punch := combat.Jab; punch <= combat.Surge; punch++ {
			spec := punch.Spec()
			height := map[combat.Height]float64{combat.High: HeadY, combat.Low: BodyY}[spec.Height]
			for gap := combat.ClosestGap; gap <= spec.Reach; gap += 2 * engine.One {
				for _, facing := range []int{1, -1} {
					b := posed(combat.Active, punch, 0)
					b.Facing = facing
					calls := s.record(Fighter{Look: look, Boxer: b, Gap: gap}.Draw)
					fist := punchingGlove(origins(calls, glove), punch)
					short := gap.Float() - (fist.X-b.X.Float())*float64(facing) - gloveRadius
					if short < 0 || short > 15 || math.Abs(fist.Y-height) > 1 {
						t.Fatalf("%s at %d: the glove is %.0f short, at y = %.0f",
							spec.Name, gap.Whole(), short, fist.Y)
					}
				}
			}
		}
	}
}

func TestAPairShowsWhatThePunchMet(t *testing.T) {
	s := newStage(engine.Assists{})
	// clearance is from the jab's knuckles to the defender's centre.
	clearance := func(gap engine.Fixed, guard combat.Height, struck int) float64 {
		attacker, defender := posed(combat.Active, combat.Jab, 0), posed(combat.Idle, combat.NoPunch, 0)
		attacker.Facing = -1
		defender.X, defender.Guard, defender.Struck = attacker.X-gap, guard, struck
		calls := s.record(func(c *engine.Canvas) {
			DrawPair(c, Fighter{Boxer: defender, Gap: gap}, Fighter{Boxer: attacker, Gap: gap})
		})
		// The attacker's gloves are the last only if they were drawn in front.
		return punchingGlove(origins(calls, glove), combat.Jab).X - gloveRadius - defender.X.Float()
	}
	reach := combat.Jab.Spec().Reach
	for _, test := range []struct {
		name        string
		got         float64
		least, most float64
	}{
		{"clean", clearance(reach, combat.NoHeight, 1), 0, 15},
		{"past the wrong guard", clearance(reach, combat.Low, 1), 0, 15},
		{"blocked", clearance(reach, combat.High, 1), 35, 55},
		{"just out of reach", clearance(reach+engine.One, combat.NoHeight, 0), 60, 80},
		{"knocked out of reach", clearance(reach+engine.One, combat.NoHeight, 1), 0, 15},
	} {
		if test.got < test.least || test.got > test.most {
			t.Errorf("%s: clearance is %.0f, want %.0f to %.0f", test.name, test.got, test.least, test.most)
		}
	}
}

func TestPhasesFlowIntoOneAnother(t *testing.T) {
	const farthestInATick = 8 // pixels
	commands := []combat.Command{{Slip: true}}
	for punch := combat.Jab; punch <= combat.Surge; punch++ {
		commands = append(commands, combat.Command{Punch: punch}, combat.Command{Punch: punch, Tell: 300})
	}
	for _, command := range commands {
		bout := combat.NewBout(combat.Ring{Right: 900 * engine.One}, combat.NewBoxer(100), combat.NewBoxer(100))
		b := &bout.Boxers[combat.Player]
		b.Meter = combat.FullMeter
		landmarks := func() [3]geom.Vec {
			p := Fighter{Boxer: b}.pose(0)
			return [3]geom.Vec{p.head(), p.Chest().Plus(p.Lead.At), p.Chest().Plus(p.Rear.At)}
		}
		before := landmarks()
		for bout.Step(command, combat.Command{}); b.Phase != combat.Idle; {
			bout.Step(combat.Command{}, combat.Command{})
			after := landmarks()
			for i := range after {
				if jump := after[i].Minus(before[i]).Length(); jump > farthestInATick {
					t.Fatalf("%+v: landmark %d jumps %.0f pixels in phase %d", command, i, jump, b.Phase)
				}
			}
			before = after
		}
	}
}

func TestGuardsAndTellsShowTheirHeight(t *testing.T) {
	s := newStage(engine.Assists{})
	gloveY := func(b *combat.Boxer) float64 {
		return punchingGlove(origins(s.record(Fighter{Boxer: b}.Draw), glove), b.Punch).Y
	}
	for punch := combat.Jab; punch <= combat.Surge; punch++ {
		y := gloveY(posed(combat.Tell, punch, 50))
		if high := punch.Spec().Height == combat.High; high && y > HeadY || !high && y < BodyY {
			t.Errorf("the tell of the %s holds the glove at y = %.0f", punch.Spec().Name, y)
		}
	}
	b := posed(combat.Idle, combat.NoPunch, 0)
	open := gloveY(b)
	b.Guard = combat.High
	high := gloveY(b)
	b.Guard = combat.Low
	if low := gloveY(b); open-high < gloveRadius || low-open < gloveRadius {
		t.Errorf("gloves at y = %.0f, %.0f and %.0f for a high guard, none and a low one", high, open, low)
	}
}

func TestEveryoneDrawsWithinBudget(t *testing.T) {
	const budget = 175
	s := newStage(engine.Assists{})
	dearest := 0
	for _, look := range everyLook() {
		eachPose(func(b *combat.Boxer) {
			b.Health, b.Stamina, b.Meter, b.Moving, b.Guard = 1, 0, combat.FullMeter, 1, combat.High
			for _, cheering := range []bool{false, true} {
				calls := s.record(Fighter{Look: look, Boxer: b, Cheering: cheering}.Draw)
				dearest = max(dearest, cost(calls))
				if open := unrestored(calls); open != 0 {
					t.Fatalf("phase %d leaves %d Saves open", b.Phase, open)
				}
			}
		})
	}
	t.Logf("the dearest fighter takes %d calls", dearest)
	if dearest > budget {
		t.Errorf("want at most %d", budget)
	}
}

func TestFightersAllocateNothing(t *testing.T) {
	s := newStage(engine.Assists{})
	eachPose(func(b *combat.Boxer) {
		fighter := Fighter{Look: Queen.Look(), Boxer: b}
		s.paint = func(c *engine.Canvas) { DrawPair(c, fighter, fighter) }
		if allocations := testing.AllocsPerRun(3, s.Step); allocations != 0 {
			t.Fatalf("phase %d: %v allocations in a frame", b.Phase, allocations)
		}
	})
}

func TestPeopleDifferInMoreThanColour(t *testing.T) {
	names, hair := map[string]bool{"": true}, map[Hairstyle]bool{lookOf(engine.Avatar{}).Hairstyle: true}
	for _, person := range everyone {
		if names[person.Name()] || hair[person.Look().Hairstyle] {
			t.Errorf("%q lacks a name or a hairstyle of their own", person.Name())
		}
		names[person.Name()], hair[person.Look().Hairstyle] = true, true
	}
}
