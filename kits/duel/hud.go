package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func fields(rules Rules) []engine.Field {
	var list []engine.Field
	add := func(wanted bool, field engine.Field) {
		if wanted {
			list = append(list, field)
		}
	}
	const you, them, clock = engine.GroupYou, engine.GroupThem, engine.GroupClock
	health := !rules.NoHealth
	add(health, engine.Field{Name: "player-health", Label: "Your health", Neutral: "Health", Group: you, Bar: true})
	add(true, engine.Field{Name: "player-stamina", Label: "Stamina", Group: you, Bar: true})
	add(rules.Surge, engine.Field{Name: "player-meter", Label: "Surge", Group: you, Bar: true})
	add(true, engine.Field{Name: "opponent-name", Label: "Opponent", Neutral: "Right corner", Group: them})
	add(health, engine.Field{Name: "opponent-health", Label: "Their health", Neutral: "Health", Group: them, Bar: true})
	add(true, engine.Field{Name: "opponent-stamina", Label: "Stamina", Group: them, Bar: true})
	add(rules.Surge, engine.Field{Name: "opponent-meter", Label: "Surge", Group: them, Bar: true})
	add(!rules.Scripted, engine.Field{Name: "opponent-read", Label: "Their read", Group: them})
	add(rules.RoundTime > 0, engine.Field{Name: "clock", Label: "Time", Group: clock})
	add(len(rules.Ladder) > 1, engine.Field{Name: "bout", Label: "Bout", Group: clock})
	add(rules.Endless, engine.Field{Name: "standing", Label: "Game", Group: clock})
	add(rules.Rounds > 1, engine.Field{Name: "round", Label: "Round", Group: clock})
	return list
}

// Report fills in the HUD.
func (g engineGame) Report(hud *engine.HUD) {
	you, them, rules := g.You(), g.Them(), &g.rules
	if g.versus {
		hud.Text("player-name", g.Name(combat.Player))
	}
	hud.Text("opponent-name", g.Name(combat.Opponent))
	hud.Bar("player-stamina", int(you.Stamina), int(combat.FullStamina))
	hud.Bar("opponent-stamina", int(them.Stamina), int(combat.FullStamina))
	if !rules.NoHealth {
		hud.Points("player-health", (you.Health + engine.One - 1).Whole(), you.MaxHealth.Whole())
		hud.Bar("opponent-health", int(them.Health), int(them.MaxHealth))
	}
	if rules.Surge {
		// Whole points, rounded down: the bar must not read full too soon.
		hud.Bar("player-meter", you.Meter.Whole(), combat.FullMeter.Whole())
		hud.Bar("opponent-meter", them.Meter.Whole(), combat.FullMeter.Whole())
	}
	if !rules.Scripted {
		hud.Text("opponent-read", g.rival.commentary.standing(g.rival.mind))
	}
	if rules.RoundTime > 0 {
		hud.Clock("clock", g.clock)
	}
	g.ladder.report(hud)
	if rules.Rounds > 1 {
		g.frame.ReportRound(hud)
	}
	hud.Prompt(g.offer.caption)
	if g.hooks.Report != nil {
		g.hooks.Report(hud)
	}
}

func (l *ladder) report(hud *engine.HUD) {
	bouts := len(l.contenders)
	switch {
	case bouts == 1:
	case l.climbed():
		hud.Number("bout", l.rung+1)
	default:
		hud.Count("bout", l.rung+1, bouts)
	}
	if l.climbed() {
		hud.Text("standing", "{@the bout is}Won")
	} else if l.endless {
		hud.Text("standing", "")
	}
}
