package host

import (
	"encoding/json"
	"errors"
	"testing"
)

// slowHost answers only when a test does it for it.
type slowHost struct {
	answerLoad func(string, bool)
	answerSave func(bool)
	saved      []string
}

func (h *slowHost) Load(answer func(string, bool)) { h.answerLoad = answer }

func (h *slowHost) Save(text string, answer func(bool)) {
	h.saved, h.answerSave = append(h.saved, text), answer
}

type goJSON struct{}

func (goJSON) Decode(text string) (value any, err error) {
	err = json.Unmarshal([]byte(text), &value)
	return value, err
}

func (goJSON) Encode(value any) string {
	text, _ := json.Marshal(value) // it came from Decode, or is a string
	return string(text)
}

func (goJSON) Indent(value any) string {
	text, _ := json.MarshalIndent(value, "", "  ") // it came from Decode
	return string(text)
}

func loading() (*Storage, *slowHost) {
	host := &slowHost{}
	s := NewStorage(host, goJSON{}, func() {})
	s.Refresh()
	return s, host
}

func TestNothingIsSavedBeforeALoadSucceeds(t *testing.T) {
	s, host := loading()
	pending := s.Set("a", "1")
	host.answerLoad("", false)
	if failed := s.Set("a", "1"); !errors.Is(pending, errNotLoaded) || !errors.Is(failed, errNotLoaded) || len(host.saved) > 0 {
		t.Errorf("errors %v and %v; saved %q", pending, failed, host.saved)
	}
}

func TestWhatWasLoadedSurvivesASave(t *testing.T) {
	for loaded, want := range map[string]string{
		``:          `{"a":"1"}`,
		`{"b":[2]}`: `{"a":"1","b":[2]}`,
		`{oops`:     `{"a":"1","boxingarcade:damaged":"{oops"}`,
	} {
		s, host := loading()
		host.answerLoad(loaded, true)
		if err := s.Set("a", "1"); err != nil || host.saved[0] != want {
			t.Errorf("after loading %q: error %v, saved %q", loaded, err, host.saved)
		}
	}
}

func TestALateLoadDoesNotUndoASave(t *testing.T) {
	s, host := loading()
	host.answerLoad("", true)
	s.Refresh()
	err := s.Set("a", "new")
	host.answerLoad(`{"a":"old"}`, true)
	if text, _, _ := s.Get("a"); err != nil || text != "new" {
		t.Errorf("read %q, error %v", text, err)
	}
}

func TestARefusedSaveIsReportedAndTriedAgain(t *testing.T) {
	s, host := loading()
	host.answerLoad("", true)
	err := s.Set("a", "1")
	host.answerSave(false)
	if err != nil || !errors.Is(s.Err(), errNotSaved) {
		t.Fatalf("errors %v and %v", err, s.Err())
	}
	s.Refresh()
	host.answerSave(true)
	if s.Err() != nil || len(host.saved) != 2 {
		t.Errorf("error %v after saving %q", s.Err(), host.saved)
	}
}

func TestASaveThatIsOvertakenIsNotLeftOnTop(t *testing.T) {
	s, host := loading()
	host.answerLoad("", true)
	s.Set("a", "old")
	answerOld := host.answerSave
	s.Set("a", "new")
	host.answerSave(true)
	answerOld(true)
	host.answerSave(true)
	if len(host.saved) != 3 || host.saved[2] != `{"a":"new"}` {
		t.Errorf("saved %q", host.saved)
	}
}
