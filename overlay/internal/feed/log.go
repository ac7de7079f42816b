package feed

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

const logLength = 12

// Log keeps the latest things heard in a run, to be read at a pause.
type Log struct {
	entries [logLength]logEntry // the latest first
	said    string              // the latest line, if no cue has come since
}

type logEntry struct {
	text  string
	times int
}

// Cue records a cue's caption, unless it is a guide, since those never stop, or
// a sentence that has just been recorded as speech.
func (l *Log) Cue(spec *engine.CueSpec, caption string) {
	if spec.Role != engine.Guide && !strings.HasPrefix(l.said+" ", caption+" ") {
		l.Add(caption)
	}
	l.said = ""
}

// Add records a line that has been through the door. A repeat is counted, not listed again.
func (l *Log) Add(text string) {
	if text != l.entries[0].text {
		copy(l.entries[1:], l.entries[:])
		l.entries[0] = logEntry{text: text}
	}
	l.entries[0].times++
	l.said = text
}

// Lines returns the log as messages, latest first.
func (l *Log) Lines() []string {
	var lines []string
	for _, entry := range l.entries {
		switch {
		case entry.times == 1:
			lines = append(lines, text.Verbatim(entry.text))
		case entry.times > 1:
			lines = append(lines, text.Fill("{$line} ({$count} times)", text.Verbatim(entry.text), entry.times))
		}
	}
	if lines == nil {
		return []string{"Nothing has happened yet."}
	}
	return lines
}
