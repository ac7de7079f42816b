//go:build full && linux

package orca

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

// These lines of the log hold what Orca sent to the synthesiser. Its SPEECH
// OUTPUT lines leave out what it says while reading a whole page.
var (
	speechLine = regexp.MustCompile(`SPEECH DISPATCHER: Speaking '<speak>(.*)</speak>'`)
	markup     = regexp.MustCompile(`<[^>]*>`)
)

// reader is a running Orca, heard through its log.
type reader struct {
	*desktop
	log    string
	passed int // how many utterances came before the latest key
}

func startOrca(d *desktop) *reader {
	r := &reader{desktop: d, log: filepath.Join(d.home, "orca.log")}
	// Orca says here why it will not start; most often, another is running.
	complaints, err := os.Create(filepath.Join(d.home, "orca.out"))
	d.must(err)
	defer complaints.Close()
	command := d.command("orca", "--debug-file", r.log)
	command.Stdout, command.Stderr = complaints, complaints
	d.start(command)
	d.t.Cleanup(func() {
		if d.t.Failed() || testing.Verbose() {
			printed, _ := os.ReadFile(complaints.Name())
			d.t.Logf("Orca printed:\n%s\nOrca said:\n%s", printed, strings.Join(r.speech(), "\n"))
		}
	})
	r.waitToHear("Screen reader on")
	return r
}

// speech returns everything that Orca has said.
func (r *reader) speech() []string {
	log, _ := os.ReadFile(r.log) // absent until Orca has started
	var said []string
	for _, match := range speechLine.FindAllSubmatch(log, -1) {
		said = append(said, html.UnescapeString(markup.ReplaceAllString(string(match[1]), "")))
	}
	return said
}

// press sends a key. From then on, only what Orca says after it is heard.
func (r *reader) press(key string) {
	r.t.Helper()
	r.passed = len(r.speech())
	r.desktop.press(key)
}

// stopReading ends Orca's reading of a page that has just loaded. Until a key
// is released after that, Orca moves the focus itself and will not change mode.
func (r *reader) stopReading() {
	r.t.Helper()
	for range 2 {
		r.press("Control_L")
		r.waitToHear("left control")
	}
}

// heard reports whether Orca has said these words since the latest key.
func (r *reader) heard(text string) bool {
	return strings.Contains(words(strings.Join(r.speech()[r.passed:], " ")), words(text))
}

func (r *reader) waitToHear(text string) {
	r.t.Helper()
	if strings.TrimSpace(words(text)) == "" {
		r.t.Fatalf("there are no words to listen for in %q", text)
	}
	r.waitUntil("Orca says "+text, func() bool { return r.heard(text) })
}

// words drops case and punctuation, which Orca adjusts as it speaks.
func words(text string) string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isGap), " ") + " "
}
