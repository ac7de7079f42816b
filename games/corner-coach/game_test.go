package cornercoach

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
)

func TestTheWarmUpNeverLies(t *testing.T) {
	for seed := range uint64(20) {
		_, g := gametest.Play[*game](Game(), headless.Options{Seed: seed, Level: engine.Expert})
		for g.rival = range rivals {
			g.beginBreak()
			honest := 0
			for _, height := range g.warmUp[:g.punches] {
				if height == g.plans[combat.Opponent].aim {
					honest++
				}
			}
			if 2*honest <= g.punches {
				t.Fatalf("seed %d: only %d of %d punches show the plan", seed, honest, g.punches)
			}
		}
	}
}

func TestEachHalfOfTheReadDecidesItsSideOfTheRound(t *testing.T) {
	taken, dealt := map[bool]engine.Fixed{}, map[bool]engine.Fixed{}
	for seed := range uint64(5) {
		for _, card := range cards {
			p, g := gametest.Play[*game](Game(), headless.Options{Seed: seed})
			p.Hit(card.action)
			for g.part != judging {
				p.Step()
			}
			guarded, aimed := g.read()
			you, them := g.bout.Boxers[combat.Player], g.bout.Boxers[combat.Opponent]
			taken[guarded] += you.MaxHealth - you.Health
			dealt[aimed] += them.MaxHealth - them.Health
		}
	}
	if taken[false] <= 3*taken[true] || dealt[true] <= 3*dealt[false] {
		t.Errorf("damage taken, by right guard: %v; dealt, by right aim: %v", taken, dealt)
	}
}

func TestABreakWaitsForACardToBeTapped(t *testing.T) {
	p, g := gametest.Play[*game](Game(), headless.Options{})
	p.Tap(100, 100, p.Now)
	p.Wait(60 * engine.Second)
	if g.part != choosing {
		t.Fatal("the round began by itself")
	}
	p.Tap(860, 440, p.Now)
	p.Step()
	if g.part != fighting || g.plans[combat.Player] != cards[3].plan {
		t.Errorf("part %d, plan %v", g.part, g.plans[combat.Player])
	}
}

func TestTheTipNamesTheHalfOfThePlanThatWasMisread(t *testing.T) {
	for want, spoil := range map[string]func(*plan){
		"You guarded the wrong height": func(p *plan) { p.guard = opposite(p.guard) },
		"You aimed at their gloves":    func(p *plan) { p.aim = opposite(p.aim) },
	} {
		p, g := gametest.Play[*game](Game(), headless.Options{Seed: 1})
		for ; !p.State().Over(); p.Step() {
			chosen := g.plans[combat.Opponent].counter()
			spoil(&chosen)
			for _, card := range cards {
				if g.part == choosing && card.plan == chosen {
					p.Hit(card.action)
				}
			}
		}
		if got := p.Result().Review.Tip; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
