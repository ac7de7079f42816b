package rules

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func within[N ~int](t *rapid.T, what string, value, low, high N) {
	if value < low || value > high {
		t.Fatalf("%s is %d, outside %d to %d", what, value, low, high)
	}
}

func TestEverythingStaysInBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drawFight(t).play(func(bout *combat.Bout, _ []combat.Event) {
			for side := range bout.Boxers {
				boxer := &bout.Boxers[side]
				within(t, "health", boxer.Health, 0, boxer.MaxHealth)
				within(t, "stamina", boxer.Stamina, 0, combat.FullStamina)
				within(t, "meter", boxer.Meter, 0, combat.FullMeter)
				within(t, "position", boxer.X, bout.Ring.Left, bout.Ring.Right)
			}
			within(t, "gap", bout.Gap(), combat.ClosestGap, bout.Ring.Right-bout.Ring.Left)
			within(t, "freeze", bout.Freeze, 0, 130)
		})
	})
}

func TestEveryPunchResolvesOnceUnlessItsThrowerIsHitFirst(t *testing.T) {
	seen := map[combat.Kind]bool{}
	rapid.Check(t, func(t *rapid.T) {
		var inFlight [2]combat.Punch
		drawFight(t).play(func(_ *combat.Bout, events []combat.Event) {
			for _, event := range events {
				seen[event.Kind] = true
				switch punch := &inFlight[event.By]; {
				case event.Kind == combat.Thrown && *punch != combat.NoPunch:
					t.Fatalf("%+v came before the last punch had resolved", event)
				case event.Kind == combat.Thrown:
					*punch = event.Punch
				case event.Resolved() && *punch != event.Punch:
					t.Fatalf("%+v resolved a punch that was not in flight", event)
				case event.Resolved():
					*punch = combat.NoPunch
				}
			}
			// Interruptions come after the whole tick, since a tie is a trade.
			for _, event := range events {
				if event.Clean() {
					inFlight[event.By.Other()] = combat.NoPunch
				}
			}
		})
		if inFlight != [2]combat.Punch{} {
			t.Fatalf("punches %v never resolved", inFlight)
		}
	})
	for kind := combat.Told; kind <= combat.MeterFilled; kind++ {
		if !seen[kind] {
			t.Errorf("no fight produced an event of kind %d", kind)
		}
	}
}

func TestHealthIsLostOnlyToReportedPunches(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fight := drawFight(t)
		want := [2]engine.Fixed{fight.Bout.Boxers[0].Health, fight.Bout.Boxers[1].Health}
		fight.play(func(bout *combat.Bout, events []combat.Event) {
			for _, event := range events {
				target := event.By.Other()
				want[target] = max(want[target]-event.Damage, 0)
			}
			if got := [2]engine.Fixed{bout.Boxers[0].Health, bout.Boxers[1].Health}; got != want {
				t.Fatalf("health (-want +got):\n%s", cmp.Diff(want, got))
			}
		})
	})
}
