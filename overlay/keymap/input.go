package keymap

import (
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Input is a key, by its KeyboardEvent code, such as "KeyJ"; a pad button, by
// its place in the standard mapping, from "Button0" to "Button15"; or a [Part]
// of any other pad.
type Input string

// Button returns the pad button at an index of the standard mapping.
func Button(index int) Input { return Input("Button" + strconv.Itoa(index)) }

// buttonLabels leaves out the seventeenth button, which the system keeps.
var buttonLabels = [...]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "{@on a pad}Start",
	"Left stick press", "Right stick press",
	"D-pad up", "D-pad down", "D-pad left", "D-pad right",
}

// namedKeys are the keys, other than letters and digits, that can be bound.
// Modifiers, Insert, Caps Lock and the numpad belong to screen readers, and
// Tab and the function keys to the browser.
var namedKeys = map[Input]string{
	"ArrowLeft": "Left arrow", "ArrowRight": "Right arrow", "ArrowUp": "Up arrow", "ArrowDown": "Down arrow",
	"Space": "Space", "Enter": "Enter", "Escape": "Escape", "Backspace": "Backspace", "Delete": "{@key}Delete",
	"Home": "{@key}Home", "End": "{@key}End", "PageUp": "Page Up", "PageDown": "Page Down",
	"Comma": "Comma", "Period": "Full stop", "Slash": "Slash", "Semicolon": "Semicolon", "Quote": "Apostrophe",
	"BracketLeft": "Left bracket", "BracketRight": "Right bracket", "Backslash": "Backslash",
	"Minus": "Minus", "Equal": "Equals", "Backquote": "Backtick",
	"IntlBackslash": "Left backslash", "IntlRo": "Ro", "IntlYen": "Yen",
}

// punctuation is named in words, since screen readers often skip the signs.
var punctuation = map[string]string{
	",": "Comma", ".": "Full stop", "/": "Slash", ";": "Semicolon", ":": "Colon", "'": "Apostrophe",
	"[": "Left bracket", "]": "Right bracket", "\\": "Backslash", "-": "Minus", "=": "Equals",
	"`": "Backtick", "!": "Exclamation mark",
}

// Label names an input for the player. printed is the character that the key
// types on their layout, or "" if that is unknown, when US QWERTY is assumed.
func (in Input) Label(printed string) string {
	if index := in.buttonIndex(); index >= 0 {
		return buttonLabels[index]
	}
	if part, isPart := in.Part(); isPart {
		return part.label()
	}
	character := in.character()
	switch {
	case character != "" && (printed == "" || strings.HasPrefix(string(in), "Digit")):
		return text.Verbatim(character) // AZERTY prints its digits too, though they need Shift
	case punctuation[printed] != "":
		return punctuation[printed]
	case strings.TrimSpace(printed) != "":
		return text.Verbatim(strings.ToUpper(printed))
	case namedKeys[in] != "":
		return namedKeys[in]
	}
	return text.Verbatim(string(in))
}

// character returns "J" for "KeyJ", "1" for "Digit1", and otherwise "".
func (in Input) character() string {
	if letter, ok := strings.CutPrefix(string(in), "Key"); ok && len(letter) == 1 && letter >= "A" && letter <= "Z" {
		return letter
	}
	if digit, ok := strings.CutPrefix(string(in), "Digit"); ok && len(digit) == 1 && digit >= "0" && digit <= "9" {
		return digit
	}
	return ""
}

func (in Input) isBindableKey() bool { return in.character() != "" || namedKeys[in] != "" }

// buttonIndex returns -1 for anything but a button that can be bound.
func (in Input) buttonIndex() int {
	index, err := strconv.Atoi(strings.TrimPrefix(string(in), "Button"))
	if err != nil || index < 0 || index >= len(buttonLabels) || Button(index) != in {
		return -1
	}
	return index
}

var actionLabels = [...]string{
	engine.NoAction:    "Nothing",
	engine.Left:        "Left",
	engine.Right:       "Right",
	engine.GuardHigh:   "Guard high",
	engine.GuardLow:    "Guard low",
	engine.Slip:        "Slip",
	engine.Jab:         "Jab",
	engine.Cross:       "Cross",
	engine.Hook:        "Hook",
	engine.Uppercut:    "Uppercut",
	engine.Special:     "Special",
	engine.Start:       "Start",
	engine.Pause:       "Pause",
	engine.StatusYou:   "Your status",
	engine.StatusThem:  "Opponent's status",
	engine.StatusScore: "Say the score",
	engine.StatusClock: "Say the clock",
	engine.Repeat:      "Repeat the last message",
}

// ActionLabel names an action for the player.
func ActionLabel(action engine.Action) string {
	if first := action.First(); first != action {
		return text.Fill("{$action} for player 2", actionLabels[first])
	}
	return actionLabels[action]
}
