package store

import "errors"

var errDeleted = errors.New("this player has been deleted")

// Seat is a Storage that holds what belongs to one player: whoever was playing
// when the roster could first be read. It keeps to them, whatever another tab does.
type Seat struct {
	players *Players
	number  int // zero until then
}

// Seat returns a place for whoever is playing.
func (p *Players) Seat() *Seat { return &Seat{players: p} }

// Player returns who is in the seat, and the roster as it stands.
func (s *Seat) Player() (Player, Roster) {
	roster, _ := s.sit() // the Store meets the same error
	if s.number == 0 {
		return roster.Current, roster
	}
	player, _ := roster.Find(s.number)
	return player, roster
}

func (s *Seat) sit() (Roster, error) {
	roster, err := s.players.Roster()
	if err == nil && s.number == 0 {
		s.number = roster.Current.Number
	}
	return roster, err
}

// Own turns a key of the whole storage into the Store's, if it is this player's.
func (s *Seat) Own(stored string) (key string, own bool) {
	for _, key := range playerKeys() {
		if keyOf(s.number, key) == stored {
			return key, true
		}
	}
	return "", false
}

// Get is part of [Storage].
func (s *Seat) Get(key string) (string, bool, error) {
	if s.number == 0 {
		if _, err := s.sit(); err != nil {
			return "", false, err
		}
	}
	return s.players.storage.Get(keyOf(s.number, key))
}

// Set is part of [Storage]. It leaves nothing behind for a deleted player.
func (s *Seat) Set(key, text string) error {
	roster, err := s.sit()
	if err != nil {
		return err
	}
	if _, listed := roster.Find(s.number); !listed {
		return errDeleted
	}
	return s.players.storage.Set(keyOf(s.number, key), text)
}

// Remove is part of [Storage].
func (s *Seat) Remove(key string) error {
	if _, err := s.sit(); err != nil {
		return err
	}
	return s.players.storage.Remove(keyOf(s.number, key))
}
