// Package store keeps the players, and all that each has. It loses nothing that
// it finds: keys it does not know survive a write, a damaged value is copied
// aside first, and a value from a later release is left alone.
package store

import (
	"cmp"
	"errors"
	"math"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// The keys under which the first player's records and settings are kept.
const (
	ScoresKey   = "boxingarcade:scores"
	SettingsKey = "boxingarcade:settings"
)

const formatVersion = 1

// errLaterVersion means that a later release wrote the stored value.
var errLaterVersion = errors.New("a later version of the arcade wrote what is stored")

// Storage holds text under keys. Its errors are messages for the player, so they
// name their cause in plain words.
type Storage interface {
	Get(key string) (text string, found bool, err error)
	Set(key, text string) error
	Remove(key string) error
}

// Codec converts between JSON and nil, bool, float64, string, []any and
// map[string]any.
type Codec interface {
	Decode(text string) (any, error)
	Encode(value any) string
	// Indent is Encode laid out for reading, by two spaces a level.
	Indent(value any) string
}

// Store reads and writes one player's documents. What it cannot write it remembers,
// and writes with the next thing that it can.
type Store struct {
	storage Storage
	codec   Codec
	split   engine.Segmenter

	unsavedRecords   recordsByGame
	progress         progress
	written          written
	unsavedSettings  object
	settings         Settings // as last loaded or saved
	unsavedDocuments object   // the changed members of each
	unsavedRuns      []string
	runSoFar         string // the history's line for the run in progress
	lastWrites       map[string]lastWrite
}

// New returns a Store. It reads nothing yet.
func New(storage Storage, codec Codec, split engine.Segmenter) *Store {
	return &Store{
		storage:          storage,
		codec:            codec,
		split:            split,
		unsavedRecords:   recordsByGame{},
		written:          written{records: recordsByGame{}},
		unsavedSettings:  object{},
		unsavedDocuments: object{},
		settings:         DefaultSettings(Preferences{}),
		lastWrites:       map[string]lastWrite{},
	}
}

// Retry writes whatever earlier failures left unsaved, and any records of this
// page's that another tab has overwritten.
func (s *Store) Retry() error {
	if err := s.writeRecords(); err != nil {
		return err
	}
	return cmp.Or(s.writeSettings(), s.writeDocuments(), s.writeHistory(s.runSoFar))
}

type object = map[string]any

// read returns the valid part of a document, even along with an error. After
// an error the document must not be written. repair removes what is invalid,
// and reports whether there was any.
func (s *Store) read(key string, repair func(object) bool) (object, error) {
	text, found, err := s.storage.Get(key)
	if err != nil || !found {
		return object{}, err
	}
	document, state := s.parse(text, repair)
	switch state {
	case later:
		return document, errLaterVersion
	case damaged:
		return document, s.setAside(key, text)
	}
	return document, nil
}

// condition is what a stored text was found to be.
type condition int

const (
	sound condition = iota
	damaged
	later // from a later release
)

// parse returns the valid part of a stored text.
func (s *Store) parse(text string, repair func(object) bool) (object, condition) {
	value, err := s.codec.Decode(text)
	document, isObject := value.(object)
	if err != nil || !isObject || nesting(text) > deepestNesting {
		return object{}, damaged
	}
	version, _ := document["version"].(float64)
	if version > formatVersion {
		return object{}, later
	}
	if repair(document) || version != formatVersion {
		return document, damaged
	}
	return document, sound
}

func (s *Store) write(key string, document object) error {
	document["version"] = float64(formatVersion)
	text := s.codec.Encode(document)
	if nesting(text) > deepestNesting { // it came from a file, and would be read as damaged
		return errTooDeep
	}
	over, _, _ := s.storage.Get(key) // it has just been read
	if err := s.storage.Set(key, text); err != nil {
		return err
	}
	s.lastWrites[key] = lastWrite{text: text, over: over}
	return nil
}

// setAside copies a damaged value to the first free key of its series, unless
// an earlier read already has.
func (s *Store) setAside(key, text string) error {
	for n := 1; ; n++ {
		earlier, taken, err := s.storage.Get(asideKey(key, n))
		switch {
		case err != nil:
			return err
		case !taken:
			return s.storage.Set(asideKey(key, n), text)
		case earlier == text:
			return nil
		}
	}
}

func asideKey(key string, n int) string { return key + ":damaged:" + strconv.Itoa(n) }

// copyOf returns a copy that shares nothing, and has the types that a read gives.
func (s *Store) copyOf(document object) object {
	value, _ := s.codec.Decode(s.codec.Encode(document))
	copied, _ := value.(object)
	return copied
}

// dropUnless removes a member that is present but not valid, and reports
// whether it did.
func dropUnless(parent object, name string, valid func(any) bool) bool {
	value, present := parent[name]
	if !present || valid(value) {
		return false
	}
	delete(parent, name)
	return true
}

func isObject(value any) bool {
	_, ok := value.(object)
	return ok
}

// child returns the object under name, making it if need be.
func child(parent object, name string) object {
	if !isObject(parent[name]) {
		parent[name] = object{}
	}
	return parent[name].(object)
}

func wholeBetween(value any, low, high float64) bool {
	n, isNumber := value.(float64)
	return isNumber && n >= low && n <= high && n == math.Trunc(n)
}
