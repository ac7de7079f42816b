package engine

import (
	"runtime"
	"strconv"
	"strings"
)

// Notes is one section of the inspector's panel, for this frame. Notes are for
// developers, and are never translated.
type Notes struct {
	canvas  *Canvas
	heading string
}

// Notes returns the section of the inspector's panel that has a heading.
func (c *Canvas) Notes(heading string) Notes { return Notes{c, heading} }

// Note adds a line to the inspector's panel, if the inspector is on.
func (c *Canvas) Note(label, value string) {
	if c.Viewer.Inspecting {
		c.Notes("").Add(label, "#", value)
	}
}

// Add adds a line, if the inspector is on. Each # in the pattern becomes the next
// value: a string, an int, a float64, a Millis, a Fixed or a Percent. Those left
// over are not shown. A [SourceLine] makes the label a link, and a [Gauge] draws a bar.
func (n Notes) Add(label, pattern string, values ...any) {
	if !n.canvas.Viewer.Inspecting {
		return
	}
	var link, bar string
	line, rest := label+": ", pattern
	for _, value := range values {
		switch value := value.(type) {
		case SourceLine:
			link = value.String()
		case Gauge:
			bar = strconv.Itoa(int(value))
		default:
			if before, after, wanted := strings.Cut(rest, "#"); wanted {
				line, rest = line+before+noted(value), after
			}
		}
	}
	if line += rest; n.heading != "" {
		line += "\t" + n.heading + "\t" + link + "\t" + bar
	}
	marks := n.canvas.marks
	marks.notes = append(marks.notes, line+"\n"...)
}

func noted(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case int:
		return strconv.Itoa(value)
	case float64:
		return strconv.FormatFloat(value, 'f', 1, 64)
	case Fixed:
		return value.Decimal()
	case Percent:
		return strconv.Itoa(int(value)) + "%"
	case Millis:
		return value.String()
	}
	return "?"
}

// Gauge is how full a note's bar is, from 0 to 100.
type Gauge int

// GaugeOf returns the Gauge for a part of a whole.
func GaugeOf[N ~int](part, whole N) Gauge { return Gauge(Clamp(100*part/max(whole, 1), 0, 100)) }

// SourceLine is a line of the program's source, as Go's own tables have it. The
// zero value is none. It differs between builds, so no rule may read one.
type SourceLine uintptr

// CallingLine returns the line that called the function that asks.
func CallingLine() SourceLine {
	const callersCallingLineAndAsker = 3
	var counter [1]uintptr
	runtime.Callers(callersCallingLineAndAsker, counter[:])
	return SourceLine(counter[0])
}

// String returns the file and the line, as in "combat/resolve.go:20". A file of
// another module has its whole path.
func (l SourceLine) String() string {
	frame, _ := runtime.CallersFrames([]uintptr{uintptr(l)}).Next()
	if frame.Line == 0 {
		return ""
	}
	_, thisFile, _, _ := runtime.Caller(0)
	module := thisFile[:max(strings.LastIndex(thisFile, "engine/"), 0)]
	return strings.TrimPrefix(frame.File, module) + ":" + strconv.Itoa(frame.Line)
}
