// Package titlerun is a career in ten short bouts, with a choice of upgrade
// after each.
package titlerun

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Game returns Title Run.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy
	game.Medals = engine.Medals{Bronze: 10000, Silver: 21000, Gold: 33000}
	game.Closeup = 600
	return duel.Define(game, duel.Rules{
		Venue: art.Arena, Ladder: ladder(), RoundTime: 60 * engine.Second, Surge: true, Resumes: true,
		Twist: career,
	})
}

func ladder() []duel.Contender {
	return []duel.Contender{
		{Person: art.Comet, Style: ai.Balanced, Health: 105, Power: 175, Intro: "Keen, green and honest."},
		{Person: art.Ember, Style: ai.Pressure, Health: 70, Power: 175, Intro: "She never stops. Block first."},
		{Person: art.Duke, Style: ai.Counter, Health: 70, Power: 175, Intro: "He waits for you to miss."},
		{Person: art.Anvil, Style: ai.Slugger, Health: 90, Power: 175, Intro: "Slow hammers. Cross him after each."},
		{Person: art.Viper, Style: ai.Outboxer, Health: 65, Power: 185, Intro: "Stings and slides away."},
		{Person: art.Jester, Style: ai.Balanced, Health: 90, Power: 205, Intro: "Believe only most of it."},
		{Person: art.Frost, Style: ai.Counter, Health: 90, Power: 210, Intro: "Ice cold. Let her lead."},
		{Person: art.Mirage, Style: ai.Outboxer, Health: 80, Power: 250, Intro: "Now you see her."},
		{Person: art.Tank, Style: ai.Slugger, Health: 130, Power: 230, Intro: "One mistake is plenty."},
		{Person: art.Queen, Style: ai.Pressure, Health: 140, Power: 260, Intro: "The champion. Unbeaten."},
	}
}

func career(m *duel.Match) duel.Hooks {
	// The match keeps how often each has been taken, under a name that is stored.
	upgrade := func(name, title, detail string, sign engine.Shape) duel.Choice {
		return duel.Choice{Title: title, Detail: detail, Sign: sign, Take: func() { m.Kept[name]++ }}
	}
	upgrades := []duel.Choice{
		upgrade("hands", "Heavy hands", "15% more damage", engine.SignBurst),
		upgrade("chin", "Iron chin", "25 more health", engine.SignHeart),
		upgrade("lungs", "Deep lungs", "stamina returns 40% faster", engine.SignDrop),
		upgrade("feet", "Quick feet", "20% faster footwork", engine.SignSwoosh),
		upgrade("wire", "Live wire", "Surge charges 60% faster", engine.SignBolt),
	}
	raised := func(name string, each engine.Percent) engine.Percent { return 100 + each*engine.Percent(m.Kept[name]) }
	return duel.Hooks{
		BoutBegins: func() {
			you, chin := m.You(), 25*engine.One*engine.Fixed(m.Kept["chin"])
			you.Power = engine.Scale(you.Power, raised("hands", 15))
			you.Wind, you.Footwork, you.Charge = raised("lungs", 40), raised("feet", 20), raised("wire", 60)
			you.MaxHealth += chin
			you.Heal(chin)
		},
		BoutWon: func() {
			first := m.Run.Rand.Below(len(upgrades))
			second := (first + m.Run.Rand.Between(1, len(upgrades)-1)) % len(upgrades)
			m.Offer("Choose what to train.", upgrades[first], upgrades[second])
		},
		InFront: func(c *engine.Canvas) { drawRoad(c, m) },
	}
}
