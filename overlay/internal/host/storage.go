// Package host is the page that embeds a game: its pause, its mute, and a
// store.Storage made of its load and save, which deal in one text and answer later.
package host

import (
	"errors"

	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// The reasons why nothing is being saved.
var (
	errNotLoaded = errors.New("the site that hosts this game has not supplied its saved data")
	errNotSaved  = errors.New("the site that hosts this game refused to save")
)

// damagedKey holds a loaded text that was not a JSON object.
const damagedKey = "boxingarcade:damaged"

// Keeper is the part of a host that keeps a text. It may answer each call at once, later or never.
type Keeper interface {
	Load(answer func(text string, ok bool))
	Save(text string, answer func(ok bool))
}

// Storage is a copy of the host's text: a JSON object of keys and their texts.
type Storage struct {
	host    Keeper
	codec   store.Codec
	changed func()

	values            map[string]any // nil until a load succeeds
	saves             int            // how many were begun
	answered          int            // the latest that was answered
	refused           bool           // that answer
	batching, unsaved bool
}

// NewStorage returns a Storage that has not loaded. It calls changed when a load
// ends, and when the result of Err changes.
func NewStorage(host Keeper, codec store.Codec, changed func()) *Storage {
	return &Storage{host: host, codec: codec, changed: changed}
}

// Refresh brings the copy and the host into step. It loads, unless the copy
// is ahead of the host, in which case a refused save is tried again.
func (s *Storage) Refresh() {
	if s.answered < s.saves {
		return
	}
	if s.refused {
		s.save()
		return
	}
	savesBefore := s.saves
	s.host.Load(func(text string, ok bool) {
		if ok && s.saves == savesBefore {
			s.values = s.parse(text)
		}
		s.changed()
	})
}

// Err says why the host does not have what was set, or is nil.
func (s *Storage) Err() error {
	switch {
	case s.values == nil:
		return errNotLoaded
	case s.refused:
		return errNotSaved
	}
	return nil
}

// Get reads from the copy.
func (s *Storage) Get(key string) (text string, found bool, err error) {
	if s.values == nil {
		return "", false, errNotLoaded
	}
	value, found := s.values[key]
	text, isText := value.(string)
	if found && !isText {
		text = s.codec.Encode(value)
	}
	return text, found, nil
}

// Set writes to the copy and begins a save.
func (s *Storage) Set(key, text string) error {
	if s.values == nil {
		return errNotLoaded
	}
	s.values[key] = text
	s.save()
	return nil
}

// Remove deletes from the copy and begins a save.
func (s *Storage) Remove(key string) error {
	if s.values == nil {
		return errNotLoaded
	}
	if _, found := s.values[key]; found {
		delete(s.values, key)
		s.save()
	}
	return nil
}

// Batch makes several changes with one save, so that the host never has only some.
func (s *Storage) Batch(changes func()) {
	s.batching = true
	changes()
	if s.batching = false; s.unsaved {
		s.save()
	}
}

func (s *Storage) save() {
	if s.unsaved = s.batching; s.batching {
		return
	}
	s.saves++
	this := s.saves
	s.host.Save(s.codec.Encode(s.values), func(ok bool) {
		if this < s.answered {
			if ok { // this older text may have landed on top of a newer one
				s.save()
			}
			return
		}
		s.answered = this
		if s.refused == ok {
			s.refused = !ok
			s.changed()
		}
	})
}

func (s *Storage) parse(text string) map[string]any {
	if text == "" {
		return map[string]any{}
	}
	value, err := s.codec.Decode(text)
	if values, isObject := value.(map[string]any); err == nil && isObject {
		return values
	}
	return map[string]any{damagedKey: text}
}
