package art

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

func TestAGestureLeavesTheLoadedGloveAndTheCrouchAlone(t *testing.T) {
	for punch := combat.Jab; punch <= combat.Surge; punch++ {
		b := posed(combat.Tell, punch, 90)
		plain := Fighter{Boxer: b}.pose(1)
		seen := map[Pose]bool{plain: true}
		for _, person := range contenders {
			own := Fighter{Boxer: b, Quirk: person.Quirk()}.pose(1)
			if own.Chest() != plain.Chest() || *own.puncher(punch) != *plain.puncher(punch) || seen[own] {
				t.Errorf("%s's %s has moved, or looks like another's", person.Name(), punch.Spec().Name)
			}
			seen[own] = true
		}
	}
}

func TestGuardsFeintsShowboatsAndGettingUpAllEase(t *testing.T) {
	const farthestInATick = 8 // pixels
	bout := combat.NewBout(combat.Ring{Right: 900 * engine.One}, combat.NewBoxer(100), combat.NewBoxer(100))
	fighter := Fighter{Boxer: &bout.Boxers[combat.Player], Quirk: Volt.Quirk()}
	landmarks := func() [3]geom.Vec {
		p := fighter.pose(0)
		return [3]geom.Vec{p.head(), p.Chest().Plus(p.Lead.At), p.Chest().Plus(p.Rear.At)}
	}
	fighter.Boxer.Fall()
	for range 400 {
		bout.Step(combat.Command{}, combat.Command{})
	}
	before := landmarks()
	bout.BoxOn()
	for _, command := range []combat.Command{
		{}, {Guard: combat.High}, {Guard: combat.Low}, {Guard: combat.Low, Punch: combat.Jab}, {Showboat: true},
		{Punch: combat.Cross, Tell: 300, Feint: true}, {Guard: combat.High}, {Slip: true},
	} {
		for range 400 {
			bout.Step(command, combat.Command{})
			command.Punch, command.Slip = combat.NoPunch, false
			after := landmarks()
			for i := range after {
				if jump := after[i].Minus(before[i]).Length(); jump > farthestInATick {
					t.Fatalf("%+v: landmark %d jumps %.0f pixels in phase %v", command, i, jump, fighter.Boxer.Phase)
				}
			}
			before = after
		}
	}
}
