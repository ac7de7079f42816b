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
	add(!rules.NoHealth, engine.Field{Name: "player-health", Label: "Your health", Group: you, Bar: true})
	add(true, engine.Field{Name: "player-stamina", Label: "Stamina", Group: you, Bar: true})
	add(rules.Surge, engine.Field{Name: "player-meter", Label: "Surge", Group: you, Bar: true})
	add(true, engine.Field{Name: "opponent-name", Label: "Opponent", Group: them})
	add(!rules.NoHealth, engine.Field{Name: "opponent-health", Label: "Their health", Group: them, Bar: true})
	add(true, engine.Field{Name: "opponent-stamina", Label: "Stamina", Group: them, Bar: true})
	add(rules.Surge, engine.Field{Name: "opponent-meter", Label: "Surge", Group: them, Bar: true})
	add(rules.RoundTime > 0, engine.Field{Name: "clock", Label: "Time", Group: clock})
	add(len(rules.Ladder) > 1, engine.Field{Name: "bout", Label: "Bout", Group: clock})
	add(rules.Endless, engine.Field{Name: "standing", Label: "Game", Group: clock})
	add(rules.Rounds > 1, engine.Field{Name: "round", Label: "Round", Group: clock})
	return list
}

// Report fills in the HUD.
func (m *Match) Report(hud *engine.HUD) {
	you, them, rules := m.You(), m.Them(), &m.rules
	if m.versus {
		hud.Text("player-name", m.Name(combat.Player))
	}
	hud.Text("opponent-name", m.Name(combat.Opponent))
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
	if rules.RoundTime > 0 {
		hud.Clock("clock", m.clock)
	}
	if bouts := len(rules.Ladder); m.rung >= bouts {
		hud.Number("bout", m.rung+1)
	} else if bouts > 1 {
		hud.Count("bout", m.rung+1, bouts)
	}
	if rules.Endless {
		standing := ""
		if m.rung >= len(rules.Ladder) {
			standing = "Won"
		}
		hud.Text("standing", standing)
	}
	if rules.Rounds > 1 {
		hud.Count("round", m.round, rules.Rounds)
	}
	hud.Prompt(m.offer.caption)
	if m.hooks.Report != nil {
		m.hooks.Report(hud)
	}
}
