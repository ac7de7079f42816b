package store

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"regexp"
	"testing"
)

var errRefused = errors.New("refused")

type memory struct {
	values         map[string]string
	getErr, setErr error
	refusedKey     string
}

func (m *memory) Get(key string) (string, bool, error) {
	if m.getErr != nil {
		return "", false, m.getErr
	}
	text, found := m.values[key]
	return text, found, nil
}

func (m *memory) Set(key, text string) error {
	if key == m.refusedKey {
		return errRefused
	}
	if m.setErr == nil {
		m.values[key] = text
	}
	return m.setErr
}

func (m *memory) Remove(key string) error {
	delete(m.values, key)
	return nil
}

type goJSON struct{}

func (goJSON) Decode(text string) (value any, err error) {
	err = json.Unmarshal([]byte(text), &value)
	return value, err
}

func (goJSON) Encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func (goJSON) Indent(value any) string {
	text, _ := json.MarshalIndent(value, "", "  ") // it came from Decode
	return string(text)
}

func newStore(storage Storage) *Store {
	character := regexp.MustCompile(`(?s).\pM*`)
	return New(storage, goJSON{}, func(text string) []string { return character.FindAllString(text, -1) })
}

// holding returns a Store over storage that has text under key, unless key is "".
func holding(key, text string) (*Store, *memory) {
	storage := &memory{values: map[string]string{}}
	if key != "" {
		storage.values[key] = text
	}
	return newStore(storage), storage
}

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func expectJSON(t *testing.T, got, want string) {
	t.Helper()
	gotValue, _ := goJSON{}.Decode(got)
	wantValue, err := goJSON{}.Decode(want)
	if err != nil || !reflect.DeepEqual(gotValue, wantValue) {
		t.Errorf("stored %s\nwant   %s", got, want)
	}
}
