package art

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const signaturesMet = 5

// dazesBy blocks each of a person's signatures up to its last blow, which it answers
// in one way, a third of a second late. It counts the dazes.
func dazesBy(answer combat.Weakness, person Person, level engine.Level) (dazes int) {
	const late = 340
	signature, s := person.Signature(), newSpar(ai.Habit{}, level)
	s.bout.Ring.Left = -10000 * engine.One
	s.opponent.Signature = ai.Signature{Blows: signature.Blows, Weakness: signature.Weakness}
	s.opponent.SignatureOnly = true
	you, them := &s.bout.Boxers[combat.Player], &s.bout.Boxers[combat.Opponent]
	heralds, blow, sinceTell := 0, 0, engine.Millis(0)
	for heralds <= signaturesMet {
		player := s.block()
		impactIn, coming := them.ImpactIn()
		switch last := blow == len(signature.Blows) && coming; {
		case !last || answer == combat.WeakToBlock:
		case answer == combat.WeakToSlip:
			player = combat.Command{Slip: impactIn < 150}
		case answer == combat.WeakToStepBack && sinceTell > late:
			player = combat.Command{Move: -1}
		case answer == combat.WeakToPunch && sinceTell == late:
			player = combat.Command{Punch: combat.Cross}
		default:
			player = combat.Command{}
		}
		sinceTell += engine.Tick
		for _, event := range s.bout.Step(player, s.opponent.Think(s.bout)) {
			switch event.Kind {
			case combat.Heralded:
				heralds, blow, you.Stamina = heralds+1, 0, combat.FullStamina
			case combat.Told:
				blow, sinceTell = blow+1, 0
			case combat.Dazed:
				dazes++
			}
		}
	}
	return dazes
}

func TestEverySignatureHasOneAnswerThatDazes(t *testing.T) {
	for _, person := range Roster() {
		t.Run(person.Name(), func(t *testing.T) {
			t.Parallel()
			for _, level := range []engine.Level{engine.Easy, engine.Medium, engine.Expert} {
				for answer := combat.WeakToBlock; answer <= combat.WeakToPunch; answer++ {
					dazes, right := dazesBy(answer, person, level), answer == person.Signature().Weakness
					if right && dazes != signaturesMet || !right && dazes > 0 {
						t.Errorf("%v, answer %d: dazed by %d of %d", level, answer, dazes, signaturesMet)
					}
				}
			}
		})
	}
}

func TestEveryContenderHasASignatureAndAPlanOfTheirOwn(t *testing.T) {
	for i, person := range Roster() {
		one := person.Signature()
		if person.WhenHurt() == ai.CarryOn || one.Hint == "" || person.Herald() == "" {
			t.Errorf("%s lacks a plan, a hint or a herald", person.Name())
		}
		for _, earlier := range Roster()[:i] {
			other := earlier.Signature()
			if slices.Equal(one.Blows, other.Blows) || slices.Equal(one.Sound.Notes, other.Sound.Notes) {
				t.Errorf("%s shares a signature with %s", person.Name(), earlier.Name())
			}
		}
	}
}
