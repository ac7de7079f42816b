package rules

import (
	"flag"
	"log"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// TestMain sets defaults, which the command line can still override.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "500", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}

// An exchange is a command for each side, and the ticks until the next. The
// move and the guard are held for all of them.
type exchange struct {
	Commands [2]combat.Command
	Ticks    int
}

// A fight is a bout and everything that is asked of its boxers.
type fight struct {
	Bout      combat.Bout
	Exchanges []exchange
}

func between[N ~int](t *rapid.T, label string, low, high N) N {
	return N(rapid.IntRange(int(low), int(high)).Draw(t, label))
}

func drawBoxer(t *rapid.T) combat.Boxer {
	boxer := combat.NewBoxer(between(t, "health", 1, 300))
	boxer.Stamina -= between(t, "stamina spent", 0, combat.FullStamina)
	boxer.Meter = rapid.SampledFrom([]engine.Fixed{0, combat.FullMeter - 1, combat.FullMeter}).Draw(t, "meter")
	boxer.Power = between[engine.Percent](t, "power", 10, 400)
	boxer.Wind = between[engine.Percent](t, "wind", 50, 400)
	boxer.Footwork = between[engine.Percent](t, "footwork", 50, 400)
	boxer.Charge = between[engine.Percent](t, "charge", 0, 400)
	return boxer
}

func drawCommand(t *rapid.T) combat.Command {
	return combat.Command{
		Move:  between(t, "move", -2, 2),
		Guard: between(t, "guard", combat.NoHeight, combat.Low),
		Slip:  between(t, "slip", 0, 5) == 5,
		Punch: between(t, "punch", combat.NoPunch, combat.Surge),
		Tell:  rapid.SampledFrom([]engine.Millis{0, 0, 1, 201, 420}).Draw(t, "tell"),
		Feint: between(t, "feint", 0, 5) == 5,
	}
}

func drawExchange(t *rapid.T) exchange {
	return exchange{
		Commands: [2]combat.Command{drawCommand(t), drawCommand(t)},
		Ticks:    between(t, "ticks", 1, 400),
	}
}

// drawFight favours small rings, where punches land and the ropes matter. It
// ends with a rest in which every punch can finish.
func drawFight(t *rapid.T) fight {
	left := between(t, "left rope", -200*engine.One, 200*engine.One)
	width := combat.ClosestGap + between(t, "spare width", 1, 400*engine.One)
	ring := combat.Ring{Left: left, Right: left + width}
	exchanges := rapid.SliceOfN(rapid.Custom(drawExchange), 10, 60).Draw(t, "exchanges")
	return fight{
		Bout:      combat.NewBout(ring, drawBoxer(t), drawBoxer(t)),
		Exchanges: append(exchanges, exchange{Ticks: 2000}),
	}
}

// play runs a copy of the bout, calling watch after every tick.
func (f fight) play(watch func(*combat.Bout, []combat.Event)) {
	bout := f.Bout
	for _, exchange := range f.Exchanges {
		commands := exchange.Commands
		for range exchange.Ticks {
			watch(&bout, bout.Step(commands[combat.Player], commands[combat.Opponent]))
			for side, command := range commands {
				commands[side] = combat.Command{Move: command.Move, Guard: command.Guard}
			}
		}
	}
}
