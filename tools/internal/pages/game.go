package pages

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// game arranges a Definition for the templates.
type game struct {
	engine.Definition
	Rehearses string // the title of the game whose Practice this is, if it is one
}

// side is one of the HUD's three columns.
type side struct {
	Name     string
	Named    bool // by the player's own boxer
	Readouts []readout
}

// readout is a HUD field and the class that styles it.
type readout struct {
	engine.Field
	Kind string
}

// Sides sorts the HUD's fields into its columns, in reading order.
func (g game) Sides() []side {
	you, centre, them := side{Name: "you"}, side{Name: "centre"}, side{Name: "them"}
	for _, field := range g.Fields() {
		column := &centre
		switch field.Group {
		case engine.GroupYou:
			column = &you
		case engine.GroupThem:
			column = &them
		}
		column.Readouts = append(column.Readouts, readout{Field: field, Kind: readoutKind(field)})
	}
	you.Named = !g.ForTwo() && slices.ContainsFunc(them.Readouts, func(r readout) bool { return r.Kind == "name" })
	return []side{you, centre, them}
}

// Trails reports whether a bar shows what it has just lost.
func (r readout) Trails() bool { return r.Kind == "bar health" || r.Kind == "bar gauge" }

func readoutKind(field engine.Field) string {
	suffix := field.Name[strings.LastIndex(field.Name, "-")+1:]
	switch {
	case field.Bar && (suffix == "health" || suffix == "stamina" || suffix == "meter"):
		return "bar " + suffix
	case field.Bar:
		return "bar gauge"
	case suffix == "name" || field.Name == "clock" || field.Name == "score" || field.Name == "combo":
		return suffix
	default:
		return "text"
	}
}

// thumb is the touch buttons on one side of the screen.
type thumb struct {
	Name     string
	Controls []engine.Control
}

// Thumbs puts movement and defence on the left, and punches on the right. Two
// players get a side each.
func (g game) Thumbs() []thumb {
	left, right := thumb{Name: "left"}, thumb{Name: "right"}
	for _, control := range g.Controls {
		if control.Action < engine.Jab || g.ForTwo() && control.Action == control.Action.First() {
			left.Controls = append(left.Controls, control)
		} else {
			right.Controls = append(right.Controls, control)
		}
	}
	// A game with controls of only one sort still gets both thumbs.
	if half := len(g.Controls) / 2; len(left.Controls) == 0 || len(right.Controls) == 0 {
		left.Controls, right.Controls = g.Controls[:half], g.Controls[half:]
	}
	return []thumb{left, right}
}

// mark is the score that earns a medal.
type mark struct {
	Medal string
	Score int
}

// Marks lists the game's medals, lowest first.
func (g game) Marks() []mark {
	if g.Medals == (engine.Medals{}) {
		return nil
	}
	return []mark{
		{Medal: "bronze", Score: g.Medals.Bronze},
		{Medal: "silver", Score: g.Medals.Silver},
		{Medal: "gold", Score: g.Medals.Gold},
	}
}
