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
	about := engine.Definition{
		Name:   "title-run",
		Title:  "Title Run",
		Pitch:  "Ten contenders stand between you and the belt. Build the boxer who beats them.",
		Trains: "Adapting",
		Instructions: []string{
			"Knock down ten contenders in a row. Each style needs its own answer.",
			"Guard with {guard-high} or {guard-low}, dodge with {slip}, and punch when theirs fails.",
			"After each win, choose an upgrade with {left} or {right}.",
		},
		ByEar:   append(duel.ByEar(), "Upgrades are read out, and wait for you."),
		Cues:    duel.ChoiceCues(),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 10000, Silver: 21000, Gold: 33000},
	}
	return duel.Define(about, duel.Rules{
		Venue: art.Arena, Ladder: ladder(), RoundTime: 60 * engine.Second, Surge: true, Twist: career,
	})
}

func ladder() []duel.Contender {
	return []duel.Contender{
		{Person: art.Comet, Style: ai.Balanced, Health: 95, Power: 120, Intro: "Keen, green and honest."},
		{Person: art.Ember, Style: ai.Pressure, Health: 65, Power: 120, Intro: "She never stops. Block first."},
		{Person: art.Duke, Style: ai.Counter, Health: 65, Power: 120, Intro: "He waits for you to miss."},
		{Person: art.Anvil, Style: ai.Slugger, Health: 80, Power: 120, Intro: "Slow hammers. Cross him after each."},
		{Person: art.Viper, Style: ai.Outboxer, Health: 60, Power: 130, Intro: "Stings and slides away."},
		{Person: art.Jester, Style: ai.Balanced, Health: 80, Power: 140, Intro: "Believe only most of it."},
		{Person: art.Frost, Style: ai.Counter, Health: 80, Power: 150, Intro: "Ice cold. Let her lead."},
		{Person: art.Mirage, Style: ai.Outboxer, Health: 75, Power: 170, Intro: "Now you see her."},
		{Person: art.Tank, Style: ai.Slugger, Health: 120, Power: 160, Intro: "One mistake is plenty."},
		{Person: art.Queen, Style: ai.Pressure, Health: 130, Power: 180, Intro: "The champion. Unbeaten."},
	}
}

func career(m *duel.Match) duel.Hooks {
	var power, wind, feet, charge engine.Percent
	var chin engine.Fixed
	upgrades := []duel.Choice{
		{Title: "Heavy hands", Detail: "15% more damage", Sign: engine.SignBurst, Take: func() { power += 15 }},
		{Title: "Iron chin", Detail: "25 more health", Sign: engine.SignHeart, Take: func() { chin += 25 * engine.One }},
		{Title: "Deep lungs", Detail: "stamina returns 40% faster", Sign: engine.SignDrop, Take: func() { wind += 40 }},
		{Title: "Quick feet", Detail: "20% faster footwork", Sign: engine.SignSwoosh, Take: func() { feet += 20 }},
		{Title: "Live wire", Detail: "Surge charges 60% faster", Sign: engine.SignBolt, Take: func() { charge += 60 }},
	}
	return duel.Hooks{
		BoutBegins: func() {
			you := m.You()
			you.Power = engine.Scale(you.Power, 100+power)
			you.Wind, you.Footwork, you.Charge = 100+wind, 100+feet, 100+charge
			you.MaxHealth += chin
			you.Heal(chin)
		},
		BoutWon: func() {
			first := m.Run.Rand.Below(len(upgrades))
			second := (first + m.Run.Rand.Between(1, len(upgrades)-1)) % len(upgrades)
			m.Offer("Choose what to train.", upgrades[first], upgrades[second])
		},
		// The road to the belt, with a star for each win.
		InFront: func(c *engine.Canvas) {
			const left, spacing, y = 290, 32, 526
			m.Venue.DrawFront(c)
			c.Line(left, y, left+10*spacing, y, engine.Ink, 10)
			for rung := range 10 {
				if x := float64(left + rung*spacing); rung < m.Rung() {
					c.Stamp(engine.SignStar, x, y, 0.6, engine.Gold)
				} else {
					c.Circle(x, y, 6, engine.White)
				}
			}
			drawBelt(c, left+11*spacing, y, 0.34)
		},
	}
}
