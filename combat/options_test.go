package combat_test

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A script gives a boxer's command at each moment of an exchange.
type script func(now engine.Millis) combat.Command

// seenAt is when the player has noticed a tell.
const seenAt engine.Millis = 250

func presses(command combat.Command) script {
	return func(now engine.Millis) combat.Command {
		if now == seenAt {
			return command
		}
		return combat.Command{}
	}
}

func holds(command combat.Command) script {
	return func(now engine.Millis) combat.Command {
		if now >= seenAt {
			return command
		}
		return combat.Command{}
	}
}

// attacks tells a punch every 1.5 s, and walks as it is told to throughout.
func attacks(command combat.Command) script {
	return func(now engine.Millis) combat.Command {
		if now%1500 != 0 {
			return combat.Command{Move: command.Move}
		}
		command.Tell = command.Punch.Tell(100)
		return command
	}
}

// exchange plays two scripts from a gap, and returns the bout and what each side caused.
func exchange(gap engine.Fixed, length engine.Millis, yours, theirs script) (combat.Bout, [2][]combat.Kind) {
	bout := combat.NewBout(combat.Ring{Right: 2000 * one}, combat.NewBoxer(100), combat.NewBoxer(100))
	bout.Boxers[combat.Opponent].X = bout.Boxers[combat.Player].X + gap*one
	var caused [2][]combat.Kind
	for now := engine.Millis(0); now < length; now += engine.Tick {
		for _, event := range bout.Step(yours(now), theirs(now)) {
			caused[event.By] = append(caused[event.By], event.Kind)
		}
	}
	return bout, caused
}

// These are the cells of the table in docs/fight-rules.md, but for walking in.
func TestEveryOptionBeatsSomethingAndLosesToSomething(t *testing.T) {
	const you, them = combat.Player, combat.Opponent
	var (
		interrupt = presses(combat.Command{Punch: combat.Jab})
		block     = holds(combat.Command{Guard: combat.High})
		slip      = presses(combat.Command{Slip: true})
		backOff   = holds(combat.Command{Move: -1})

		cross   = attacks(combat.Command{Punch: combat.Cross})
		feint   = attacks(combat.Command{Punch: combat.Cross, Feint: true, Delivery: combat.Delivery{Hold: 400}})
		digging = attacks(combat.Command{Punch: combat.Hook, Move: -1, Delivery: combat.Delivery{Digs: true}})
		held    = attacks(combat.Command{Punch: combat.Cross, Delivery: combat.Delivery{Hold: 300}})
		chase   = attacks(combat.Command{Punch: combat.Cross, Move: -1})
	)
	for _, cell := range []struct {
		name          string
		yours, theirs script
		length        engine.Millis
		by            combat.Side
		want          combat.Kind
	}{
		{"interrupting beats a plain punch", interrupt, cross, 1400, you, combat.Landed},
		{"interrupting loses to a feint", interrupt, feint, 1400, them, combat.Countered},
		{"blocking beats a plain punch", block, cross, 1400, them, combat.Blocked},
		{"blocking beats a feint", block, feint, 1400, them, combat.Feinted},
		{"blocking loses to body work", block, digging, 4400, them, combat.GuardBroken},
		{"slipping beats a plain punch", slip, cross, 1400, them, combat.Slipped},
		{"slipping loses to a held punch", slip, held, 1400, them, combat.Landed},
		{"backing off beats a plain punch", backOff, cross, 1400, them, combat.Whiffed},
		{"backing off loses to a chase", backOff, chase, 1400, them, combat.Landed},
	} {
		_, caused := exchange(145, cell.length, cell.yours, cell.theirs)
		if !slices.Contains(caused[cell.by], cell.want) {
			t.Errorf("%s: got %v", cell.name, caused)
		}
	}
}

func TestPlainPunchesDoNotBreakAGuardAsBodyWorkDoes(t *testing.T) {
	hooks := attacks(combat.Command{Punch: combat.Hook, Move: -1})
	_, caused := exchange(145, 4400, holds(combat.Command{Guard: combat.High}), hooks)
	if theirs := caused[combat.Opponent]; !slices.Contains(theirs, combat.Grazed) ||
		slices.Contains(theirs, combat.GuardBroken) {
		t.Errorf("got %v", caused)
	}
}

func TestWalkingInBeatsARetreatAndLosesToAnUppercut(t *testing.T) {
	walkIn, stand := holds(combat.Command{Move: 1}), holds(combat.Command{})
	if bout, _ := exchange(170, 1500, walkIn, holds(combat.Command{Move: 1})); bout.Gap() > combat.Hook.Spec().Reach {
		t.Errorf("a runner kept a gap of %v", bout.Gap().Whole())
	}
	lost := func(yours script) engine.Fixed {
		bout, _ := exchange(110, 1400, yours, attacks(combat.Command{Punch: combat.Uppercut}))
		return 100*one - bout.Boxers[combat.Player].Health
	}
	equal(t, "health lost, walking in", lost(walkIn), lost(stand)*3/2)
	equal(t, "health lost, standing", lost(stand), 19*one)
}

func TestOnlyItsWeaknessDazesAPunchsThrower(t *testing.T) {
	slipInTime := func(now engine.Millis) combat.Command { return combat.Command{Slip: now == 400} }
	answers := map[combat.Weakness]script{
		combat.WeakToBlock:    holds(combat.Command{Guard: combat.Low}),
		combat.WeakToSlip:     slipInTime,
		combat.WeakToStepBack: holds(combat.Command{Move: -1}),
		combat.WeakToPunch:    presses(combat.Command{Punch: combat.Jab}),
	}
	for weakness := range answers {
		for answer, yours := range answers {
			delivery := combat.Delivery{Weakness: weakness, Daze: 1500}
			bout, _ := exchange(120, 1400, yours, attacks(combat.Command{Punch: combat.Hook, Delivery: delivery}))
			if dazed := bout.Boxers[combat.Opponent].Dazed; dazed != (answer == weakness) {
				t.Errorf("weakness %d, answer %d: dazed is %v", weakness, answer, dazed)
			}
		}
	}
}

func TestEveryHitOnADazedBoxerIsACounter(t *testing.T) {
	blockThenJab := func(now engine.Millis) combat.Command {
		if now > 800 {
			return combat.Command{Punch: combat.Jab}
		}
		return combat.Command{Guard: combat.Low}
	}
	delivery := combat.Delivery{Weakness: combat.WeakToBlock, Daze: 2000}
	bout, _ := exchange(110, 2000, blockThenJab, attacks(combat.Command{Punch: combat.Hook, Delivery: delivery}))
	equal(t, "their health after three jabs", bout.Boxers[combat.Opponent].Health, 100*one-3*engine.Scale(5*one, 145))
}
