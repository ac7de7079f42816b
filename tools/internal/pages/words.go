package pages

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

func templateFuncs() template.FuncMap {
	return template.FuncMap{
		"action":        actionNamed,
		"actions":       engine.Actions,
		"actionTitle":   store.ActionLabel,
		"onPad":         onPad,
		"capital":       capital,
		"key":           usualKey,
		"levels":        engine.Levels,
		"longestName":   func() int { return engine.LongestName },
		"traits":        traits,
		"phrases":       phrases,
		"settingGroups": settingGroups,
	}
}

// phrase is a stretch of plain text, or the name of an action.
type phrase struct {
	Text   string
	Action engine.Action
}

// phrases splits a line at each {action}. Other braces are left as text.
func phrases(line string) []phrase {
	var parts []phrase
	for i, piece := range strings.Split(new(text.Door).Say(line), "{") {
		name, rest, closed := strings.Cut(piece, "}")
		action, known := engine.ParseAction(name)
		switch {
		case i == 0:
			parts = append(parts, phrase{Text: piece})
		case closed && known:
			parts = append(parts, phrase{Action: action}, phrase{Text: rest})
		default:
			parts = append(parts, phrase{Text: "{" + piece})
		}
	}
	return parts
}

func actionNamed(name string) (engine.Action, error) {
	action, known := engine.ParseAction(name)
	if !known {
		return action, fmt.Errorf("there is no action called %s", name)
	}
	return action, nil
}

// usualKey is what a page shows until the player's own bindings are known.
func usualKey(action engine.Action) string {
	return store.DefaultKeys().Inputs(action)[0].Label("")
}

// sharedKey is usualKey on the page of a game for two.
func sharedKey(action engine.Action) string {
	return store.DefaultSharedKeys().Inputs(action)[0].Label("")
}

func onPad(action engine.Action) bool { return len(store.DefaultPad().Inputs(action)) > 0 }

// capital capitalises one of the project's own lower-case names.
func capital(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
