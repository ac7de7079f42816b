package bots

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

var usualKeys = map[engine.Action]string{
	engine.Left: "A", engine.Right: "D", engine.GuardHigh: "W", engine.GuardLow: "S", engine.Slip: "Space",
	engine.Jab: "J", engine.Cross: "K", engine.Hook: "L", engine.Uppercut: "I", engine.Special: "U",
}

// Describe gives the loop in words, such as "hold D and S; every 2 s press J, then L 600 ms later".
func (l Loop) Describe(engine.Definition) string {
	clauses := setUp(l.ByEar, l.Held...)
	if len(l.Presses) == 0 {
		return strings.Join(clauses, "; ")
	}
	first := l.Presses[0]
	words := "every " + span(l.Every) + " press " + first.describe()
	for i, press := range l.Presses[1:] {
		words += ", then " + press.describe() + " " + span(press.After-l.Presses[i].After) + " later"
	}
	if first.After > 0 {
		words += ", starting after " + span(first.After)
	}
	return strings.Join(append(clauses, words), "; ")
}

// Describe gives the rule in words, such as `hold D; on "Opening" press K`.
func (r Rule) Describe(game engine.Definition) string {
	var captions []string
	for _, spec := range game.AllCues() {
		if slices.Contains(r.On, spec.Cue) {
			caption := text.NewDoor(nil, nil).Say(cmp.Or(spec.Caption, string(spec.Cue)))
			captions = append(captions, strconv.Quote(caption))
		}
	}
	words := "on " + strings.Join(captions, " or ")
	if r.Press.After > 0 {
		words += " wait " + span(r.Press.After) + " and"
	}
	return strings.Join(append(setUp(r.ByEar, r.Held), words+" press "+r.Press.describe()), "; ")
}

// Describe gives each rule in turn.
func (r Rules) Describe(game engine.Definition) string {
	var each []string
	for _, rule := range r {
		each = append(each, rule.Describe(game))
	}
	return strings.Join(each, "; ")
}

// setUp returns the clauses for what stays the same throughout a run.
func setUp(byEar bool, held ...engine.Action) (clauses []string) {
	if byEar {
		clauses = append(clauses, "switch on play by ear")
	}
	var keys []string
	for _, action := range held {
		if action != engine.NoAction {
			keys = append(keys, usualKeys[action])
		}
	}
	if len(keys) > 0 {
		clauses = append(clauses, "hold "+strings.Join(keys, " and "))
	}
	return clauses
}

func (p Press) describe() string {
	if p.For > 0 {
		return usualKeys[p.Key] + " for " + span(p.For)
	}
	return usualKeys[p.Key]
}

func span(length engine.Millis) string {
	if length < engine.Second {
		return fmt.Sprintf("%d ms", length)
	}
	return fmt.Sprintf("%g s", length.Seconds())
}
