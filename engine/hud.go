package engine

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

const (
	scoreField = "score"
	comboField = "combo"
)

// Field is one readout of the HUD.
type Field struct {
	Name    string // its data-hud value in the page
	Label   string // shown and spoken
	Neutral string // the label for two players, if Label says "your" or "their"
	Group   Group
	Bar     bool // shown as a bar; report it with [HUD.Bar]
}

// Group is where a field is shown, and which status key speaks it.
type Group int

// The groups.
const (
	GroupYou Group = iota
	GroupThem
	GroupScore
	GroupClock
)

// Reading is a field's value, as a platform shows it.
type Reading struct {
	Text string
	Fill Percent // of a bar
}

// HUD collects a game's readouts. Text is made only when a value changes.
type HUD struct {
	slots  []hudSlot
	prompt string
}

type hudSlot struct {
	Field
	value   hudValue
	written hudValue
}

type hudFormat int

const (
	asText hudFormat = iota
	asNumber
	asCount
	asBar
	asPoints
	asClock
)

type hudValue struct {
	format hudFormat
	text   string
	n, of  int
}

func newHUD(fields []Field) HUD {
	slots := make([]hudSlot, len(fields))
	for i, field := range fields {
		slots[i].Field = field
	}
	return HUD{slots: slots}
}

// Text reports a field as words.
func (h *HUD) Text(name, message string) { h.set(name, hudValue{text: message}) }

// Number reports a field as a number.
func (h *HUD) Number(name string, n int) { h.set(name, hudValue{format: asNumber, n: n}) }

// Count reports a field as "2 of 3".
func (h *HUD) Count(name string, n, of int) { h.set(name, hudValue{format: asCount, n: n, of: of}) }

// Bar reports a field as a percentage of full. Only nothing reads as 0.
func (h *HUD) Bar(name string, value, full int) {
	percent := (Clamp(value, 0, full)*100 + full - 1) / full
	h.set(name, hudValue{format: asBar, n: percent})
}

// Points reports a bar that reads as its value, where full is not always 100.
func (h *HUD) Points(name string, value, full int) {
	h.set(name, hudValue{format: asPoints, n: Clamp(value, 0, full), of: full})
}

// Clock reports a field as minutes and seconds, rounded up.
func (h *HUD) Clock(name string, left Millis) {
	seconds := (max(left, 0) + Second - 1) / Second
	h.set(name, hudValue{format: asClock, n: int(seconds)})
}

func (h *HUD) set(name string, value hudValue) {
	for i := range h.slots {
		if slot := &h.slots[i]; slot.Name == name {
			slot.value = value
			return
		}
	}
	panic("HUD field " + name + " is not in the game's Definition.HUD")
}

// flush writes the fields that have changed.
func (h *HUD) flush(words *text.Door, write func(name string, reading Reading)) {
	for i := range h.slots {
		if slot := &h.slots[i]; slot.value != slot.written {
			slot.written = slot.value
			reading := slot.value.reading()
			if slot.value.format == asText || slot.value.format == asCount {
				reading.Text = words.Say(reading.Text)
			}
			write(slot.Name, reading)
		}
	}
}

// describe puts one group into words, for a status key.
func (h *HUD) describe(group Group) string {
	var parts []string
	for _, slot := range h.slots {
		if words := slot.value.spoken(); slot.Group == group && words != "" {
			parts = append(parts, text.Fill("{$label} {$value}.", slot.Label, words))
		}
	}
	if len(parts) == 0 {
		return "Nothing to report."
	}
	return text.Join(parts...)
}

// OutOf returns the message "2 of 3".
func OutOf(part, whole int) string { return text.Fill("{$part} of {$whole}", part, whole) }

func (v hudValue) reading() Reading {
	switch v.format {
	case asNumber:
		return Reading{Text: strconv.Itoa(v.n)}
	case asCount:
		return Reading{Text: OutOf(v.n, v.of)}
	case asBar:
		return Reading{Text: strconv.Itoa(v.n), Fill: Percent(v.n)}
	case asPoints:
		return Reading{Text: strconv.Itoa(v.n), Fill: Divide(Percent(v.n), Percent(v.of))}
	case asClock:
		seconds := v.n % 60
		return Reading{Text: strconv.Itoa(v.n/60) + ":" + strconv.Itoa(seconds/10) + strconv.Itoa(seconds%10)}
	default:
		return Reading{Text: v.text}
	}
}

func (v hudValue) spoken() string {
	switch {
	case v.format == asBar, v.format == asPoints && v.of == 100:
		return text.Fill("{$number} percent", v.n)
	case v.format == asPoints:
		return OutOf(v.n, v.of)
	case v.format == asClock:
		return text.Count(v.n, "{$count} second", "{$count} seconds")
	default:
		return v.reading().Text
	}
}
