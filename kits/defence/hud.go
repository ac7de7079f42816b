package defence

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func fields(rules Rules) []engine.Field {
	list := []engine.Field{
		{Name: "player-health", Label: cmp.Or(rules.YourLife, "Your health"), Group: engine.GroupYou, Bar: true},
		{Name: "opponent-name", Label: "Opponent", Group: engine.GroupThem},
		{Name: "round", Label: "Round", Group: engine.GroupClock},
	}
	if rules.Slips {
		list = append(list, engine.Field{Name: "player-stamina", Label: "Stamina", Group: engine.GroupYou, Bar: true})
	}
	if rules.Health > 0 {
		label := cmp.Or(rules.TheirLife, "Their health")
		list = append(list, engine.Field{Name: "opponent-health", Label: label, Group: engine.GroupThem, Bar: true})
	}
	return append(list, engine.Field{Name: "attacks", Label: "To come", Group: engine.GroupThem})
}

// Report fills in the HUD.
func (d engineGame) Report(hud *engine.HUD) {
	hud.Bar("player-health", int(d.You.Health), int(d.You.MaxHealth))
	hud.Text("opponent-name", d.rules.Person.Name())
	d.frame.ReportRound(hud)
	hud.Number("attacks", d.attacksLeft)
	if d.rules.Slips {
		hud.Bar("player-stamina", int(d.You.Stamina), int(combat.FullStamina))
	}
	if d.rules.Health > 0 {
		hud.Bar("opponent-health", int(d.Them.Health), int(d.Them.MaxHealth))
	}
	if d.twist.Report != nil {
		d.twist.Report(hud)
	}
}
