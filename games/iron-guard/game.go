// Package ironguard makes the guard itself the danger: stamina is life, and
// comes back only with the hands down.
package ironguard

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	// Stamina a second, with the guard up and with it down.
	strain   = 4 * engine.One
	recovery = 10 * engine.One
	// A block costs this share of the punch's damage.
	blockCost engine.Percent = 30
	// A block scores blockPoints, and one more for each staminaPerPoint in hand.
	blockPoints     = 5
	staminaPerPoint = 5
	// The guard sizzles each time it has been up this long.
	sizzleTime engine.Millis = 1500
	// A guard that is up this long after a punch has been left up.
	lingerTime engine.Millis = 700
)

// Game returns Iron Guard.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "iron-guard", Title: "Iron Guard", Trains: "Economy",
		Pitch:        "Block the smith's hammers, and dare to drop your hands between them.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Controls:     []engine.Control{{Action: engine.Slip, Label: "{@a button}Hands down"}},
		Cues:         cues(),
		Records:      engine.FastestReaction,
		Medals:       engine.Medals{Bronze: 2400, Silver: 4700, Gold: 7500},
		Closeup:      600,
	}
	return defence.Define(about, defence.Rules{
		Person: art.Anvil, Power: 210, YourLife: "Stamina",
		Rounds: []string{
			"Block, then drop your hands.", "The iron is warming.", "Breathe between the blows.", "Hammer and tongs.",
		},
		Attacks: 12,
		Punches: []combat.Punch{combat.Jab, combat.Cross, combat.Cross, combat.Hook, combat.Hook, combat.Uppercut},
		First:   defence.Pace{Warning: 950, Spread: 100, Gap: 450, Burst: 2, Rest: 1000},
		Last:    defence.Pace{Warning: 640, Spread: 400, Gap: 60, Burst: 6, Rest: 1200},
		Scene:   defence.Scene{Back: drawForge},
		Hints:   []string{"High: {guard-high}", "Low: {guard-low}", "Let go to recover"},
		Won:     "Olaf Anvil could not bend you.",
		Lost:    "Your arms gave out.",
		Twist:   burn,
	})
}

// burn spends the player's life on their guard, whose gloves glow as it heats.
func burn(d *defence.Drill) defence.Twist {
	var raised engine.Millis // for how long, since the last sizzle
	var heat engine.Millis   // follows the guard up and down, for the glow
	var idle engine.Millis   // for how long it has been up since it was last needed
	cause := func() review.Fault {
		if idle >= lingerTime {
			return heldGuard
		}
		return blocking
	}
	most := d.You.Health // that can come back
	taken := d.Run.Difficulty.DamageTaken
	return defence.Twist{
		Steer: func(_ *engine.Input, asked combat.Command) combat.Command {
			if d.You.Guard == combat.NoHeight {
				raised, idle, heat = 0, 0, max(heat-2*engine.Tick, 0)
				d.HurtMore(blocking, -engine.Clamp(most-d.You.Health, 0, recovery.PerTick()))
				return asked
			}
			raised, heat = raised+engine.Tick, min(heat+engine.Tick, sizzleTime)
			_, coming := d.Them.ImpactIn()
			if !coming || idle > 0 {
				idle += engine.Tick
			}
			if idle == lingerTime {
				d.Hurt(heldGuard, 0)
			}
			d.HurtMore(cause(), strain.PerTick())
			if raised >= sizzleTime && !coming {
				raised = 0
				d.Emit(sizzle, combat.Player, "")
			}
			return asked
		},
		After: func(event combat.Event) {
			if event.Clean() || event.Kind == combat.Grazed {
				most -= event.Damage
			}
			if event.Kind == combat.Blocked {
				d.Run.AddCombo(blockPoints + d.You.Health.Whole()/staminaPerPoint)
				d.Hurt(blocking, 0)
				d.HurtMore(cause(), engine.Scale(engine.Scale(event.Punch.Spec().Damage, blockCost), taken))
			}
		},
		Dress: func(side combat.Side, look art.Look) art.Look {
			if side == combat.Player {
				const cold, hot engine.Color = 0x6f8fc4, 0xff5a14
				look.Gloves = cold.Mix(hot, 1.5*heat.Seconds()/sizzleTime.Seconds())
			}
			return look
		},
	}
}
