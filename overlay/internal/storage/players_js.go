package storage

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

func (s *Storage) open(all store.Storage) {
	s.Players = store.NewPlayers(all, browserJSON{}, web.Characters, randomID)
	s.takeSeat()
}

func (s *Storage) takeSeat() {
	s.seat = s.Players.Seat()
	s.store = store.New(s.seat, browserJSON{}, web.Characters)
}

func randomID() string {
	return strconv.FormatUint(uint64(js.Global().Get("Math").Call("random").Float()*(1<<53)), 36)
}

// Player returns whom this page reads and writes for, and the roster.
func (s *Storage) Player() (store.Player, store.Roster) { return s.seat.Player() }

// Outdated reports whether someone other than this page's player is now playing.
func (s *Storage) Outdated() bool {
	player, roster := s.Player()
	return player.Number != roster.Current.Number
}

// FollowPlayer gives the page to whoever is playing, and reads all afresh.
func (s *Storage) FollowPlayer() {
	if s.Outdated() {
		s.takeSeat()
	}
	s.reread()
}

func (s *Storage) noticeSwitch() {
	roster, err := s.Players.Roster()
	if err != nil || roster.Current.Number == s.current {
		return
	}
	if s.current = roster.Current.Number; s.Outdated() {
		s.Switched()
	}
}
