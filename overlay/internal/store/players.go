package store

import (
	"errors"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
)

var (
	errOnlyPlayer = errors.New("there must be one player")
	errNameTaken  = errors.New("another player has that name")
	errUnfitName  = errors.New("that cannot be a name")
)

// Players keeps the roster, and adds and removes all that belongs to a player.
// Each change is made whole or not at all, and its error names the cause in
// plain words.
type Players struct {
	storage Storage
	codec   Codec
	split   engine.Segmenter
	newID   func() string

	// Every write of a player's asks for the roster, so the last is kept.
	rosterText string
	roster     Roster
}

// NewPlayers returns the players in a storage. newID makes a random word, by
// which an exported player is known in other browsers.
func NewPlayers(storage Storage, codec Codec, split engine.Segmenter, newID func() string) *Players {
	return &Players{storage: storage, codec: codec, split: split, newID: newID, roster: rosterIn(object{})}
}

// Roster reads the list afresh. With an error, it has only the first player.
func (p *Players) Roster() (Roster, error) {
	stored, _, err := p.storage.Get(RosterKey)
	if err != nil {
		return rosterIn(object{}), err
	}
	if stored != p.rosterText {
		document, state := New(p.storage, p.codec, p.split).parse(stored, repairRoster)
		if state == later {
			return rosterIn(object{}), errLaterVersion
		}
		p.rosterText, p.roster = stored, rosterIn(document)
	}
	return p.roster, nil
}

// History returns a player's runs.
func (p *Players) History(number int) ([]history.Run, error) { return p.storeOf(number).History() }

func (p *Players) storeOf(number int) *Store {
	return New(playerStorage{p.storage, number}, p.codec, p.split)
}

// playerStorage is a player's part of a Storage, whether or not the roster lists them yet.
type playerStorage struct {
	all    Storage
	number int
}

func (s playerStorage) Get(key string) (string, bool, error) { return s.all.Get(keyOf(s.number, key)) }
func (s playerStorage) Set(key, text string) error           { return s.all.Set(keyOf(s.number, key), text) }
func (s playerStorage) Remove(key string) error              { return s.all.Remove(keyOf(s.number, key)) }

// Add adds a player, who may have no name. So that whoever switches to them can
// still work the page, they start with the current player's self-voicing and
// bindings for unusual pads.
func (p *Players) Add(name string) (added Player, undo Undo, err error) {
	undo, err = p.change(func(p *Players, roster object) error {
		current := p.storeOf(rosterIn(roster).Current.Number)
		number, err := p.enrol(roster, name)
		if err != nil {
			return err
		}
		added = Player{Number: number, Name: name}
		lent, _ := current.Settings(Preferences{}) // what cannot be read is not lent
		settings := DefaultSettings(Preferences{})
		settings.SelfVoicing, settings.OtherPads = lent.SelfVoicing, lent.OtherPads
		return p.storeOf(number).SaveSettings(settings)
	})
	return added, undo, err
}

// enrol lists a new player, under a number that has nothing stored.
func (p *Players) enrol(roster object, name string) (number int, err error) {
	players := rosterIn(roster).Players
	if len(players) >= MostPlayers {
		return 0, errors.New(text.Fill("this browser has room for only {$count} players", MostPlayers))
	}
	last, _ := roster["last"].(float64)
	number = max(int(last), players[len(players)-1].Number) + 1
	for p.holdsAny(number, playerKeys()...) { // as it may once a roster has been damaged
		number++
	}
	roster["last"] = float64(number)
	entriesIn(roster)[strconv.Itoa(number)] = object{}
	if err := p.name(roster, number, name); err != nil {
		return 0, err
	}
	return number, p.erase(number) // so that an Undo watches all their keys
}

func (p *Players) holdsAny(number int, keys ...string) bool {
	for _, key := range keys {
		if _, found, _ := p.storage.Get(keyOf(number, key)); found {
			return true
		}
	}
	return false
}

// Rename gives a player a tidied name, or none.
func (p *Players) Rename(number int, name string) (Undo, error) {
	return p.change(func(p *Players, roster object) error { return p.name(roster, number, name) })
}

func (p *Players) name(roster object, number int, name string) error {
	entry := entryOf(roster, number)
	switch {
	case entry == nil:
		return errDeleted
	case engine.CheckName(name, p.split) != engine.NameFits:
		return errUnfitName
	case rosterIn(roster).Taken(name, number):
		return errNameTaken
	}
	entry["name"] = name
	return nil
}

// Switch says who is playing from now on.
func (p *Players) Switch(number int) (Undo, error) {
	return p.change(func(_ *Players, roster object) error {
		if entryOf(roster, number) == nil {
			return errDeleted
		}
		roster["current"] = float64(number)
		return nil
	})
}

// Delete removes a player and all that they have stored.
func (p *Players) Delete(number int) (Undo, error) {
	return p.change(func(p *Players, roster object) error {
		if entryOf(roster, number) == nil {
			return errDeleted
		}
		if !rosterIn(roster).Shared() {
			return errOnlyPlayer
		}
		delete(entriesIn(roster), strconv.Itoa(number))
		roster["current"] = float64(rosterIn(roster).Current.Number)
		return p.erase(number)
	})
}

func (p *Players) erase(number int) error {
	own := playerStorage{p.storage, number}
	for _, key := range playerKeys() {
		err := own.Remove(key)
		for n := 1; err == nil && p.holdsAny(number, asideKey(key, n)); n++ {
			err = own.Remove(asideKey(key, n))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
