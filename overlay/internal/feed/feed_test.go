package feed

import (
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func TestSpeechJoinsOneFrameAndReplacesTheLast(t *testing.T) {
	var speech Speech
	if speech.Add("") || !speech.Add("Knockout.") || speech.Add("Bout 2.") {
		t.Error("only the first words of a message should open it")
	}
	if got := speech.Take(); got != "Knockout. Bout 2." {
		t.Errorf("first message = %q", got)
	}
	speech.Add("Score 5.")
	if got := speech.Take(); got != "Score 5." || speech.Last() != got {
		t.Errorf("second message = %q, last = %q", got, speech.Last())
	}
}

func TestRepeatedSpeechChangesTheTextButNotTheWords(t *testing.T) {
	var speech Speech
	first, second := speech.Distinct("Go"), speech.Distinct("Go")
	if first == second || strings.TrimSpace(first) != strings.TrimSpace(second) {
		t.Errorf("got %q, then %q", first, second)
	}
}

func TestLogCountsRepeatsAndLeavesOutGuides(t *testing.T) {
	var log Log
	log.Add("Bout 1.")
	log.Cue(&engine.CueSpec{Role: engine.Effect}, "You land")
	log.Cue(&engine.CueSpec{Role: engine.Guide}, "Far")
	log.Cue(&engine.CueSpec{Role: engine.Effect}, "You land")
	log.Add("Late. Slip it.")
	log.Cue(&engine.CueSpec{Role: engine.Signal}, "Late.")
	var english text.Door
	const want = "Late. Slip it.|You land (2 times)|Bout 1."
	if got := english.Say(text.List("|", log.Lines()...)); got != want {
		t.Errorf("lines = %q, want %q", got, want)
	}
	for i := range 50 {
		log.Add(strconv.Itoa(i))
	}
	if lines := log.Lines(); len(lines) != logLength || english.Say(lines[0]) != "49" {
		t.Errorf("a full log = %q", lines)
	}
}

func TestFingersTellTheirOwnClickFromAnother(t *testing.T) {
	var fingers Fingers
	if fingers.Caused(10) || fingers.Up(1, 10) {
		t.Error("an untouched button claimed a click or a release")
	}
	fingers.Down(1)
	fingers.Down(2)
	if !fingers.Up(1, 100) || fingers.Up(1, 100) || !fingers.Held() {
		t.Error("one of two fingers should lift once, leaving the button held")
	}
	fingers.Up(2, 200)
	if fingers.Held() || !fingers.Caused(210) || fingers.Caused(200+clickLag) {
		t.Error("only a click soon after the lift belongs to it")
	}
}
