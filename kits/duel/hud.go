package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func fields(rules Rules) []engine.Field {
	list := []engine.Field{
		{Name: "player-health", Label: "Your health", Group: engine.GroupYou, Bar: true},
		{Name: "player-stamina", Label: "Stamina", Group: engine.GroupYou, Bar: true},
		{Name: "opponent-name", Label: "Opponent", Group: engine.GroupThem},
		{Name: "opponent-health", Label: "Their health", Group: engine.GroupThem, Bar: true},
		{Name: "opponent-stamina", Label: "Stamina", Group: engine.GroupThem, Bar: true},
		{Name: "clock", Label: "Time", Group: engine.GroupClock},
		{Name: "bout", Label: "Bout", Group: engine.GroupClock},
	}
	if rules.Rounds > 1 {
		list = append(list, engine.Field{Name: "round", Label: "Round", Group: engine.GroupClock})
	}
	if rules.Surge {
		list = append(list,
			engine.Field{Name: "player-meter", Label: "Surge", Group: engine.GroupYou, Bar: true},
			engine.Field{Name: "opponent-meter", Label: "Surge", Group: engine.GroupThem, Bar: true},
		)
	}
	return list
}

// Report fills in the HUD.
func (m *match) Report(hud *engine.HUD) {
	you, them := m.boxer(combat.Player), m.boxer(combat.Opponent)
	hud.Bar("player-health", int(you.Health), int(you.MaxHealth))
	hud.Bar("player-stamina", int(you.Stamina), int(combat.FullStamina))
	hud.Text("opponent-name", m.contender().Person.Name())
	hud.Bar("opponent-health", int(them.Health), int(them.MaxHealth))
	hud.Bar("opponent-stamina", int(them.Stamina), int(combat.FullStamina))
	hud.Clock("clock", m.clock)
	hud.Count("bout", m.rung+1, len(m.rules.Ladder))
	if m.rules.Rounds > 1 {
		hud.Count("round", m.round, m.rules.Rounds)
	}
	if m.rules.Surge {
		// Whole points, rounded down: the bar must not read full too soon.
		hud.Bar("player-meter", you.Meter.Whole(), combat.FullMeter.Whole())
		hud.Bar("opponent-meter", them.Meter.Whole(), combat.FullMeter.Whole())
	}
}
