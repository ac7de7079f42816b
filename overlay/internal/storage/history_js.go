package storage

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
)

// History is [store.Store.History], for the page's player.
func (s *Storage) History() []history.Run {
	runs, _ := s.store.History() // a save meets the same error, and shows it
	return runs
}

// SaveRun is [store.Store.SaveRun].
func (s *Storage) SaveRun(played history.Played) {
	s.trouble.history = s.store.SaveRun(played, localTime())
	s.showTrouble()
}

// SaveRunSoFar is [store.Store.SaveRunSoFar].
func (s *Storage) SaveRunSoFar(played history.Played) {
	s.trouble.history = s.store.SaveRunSoFar(played, localTime())
	s.showTrouble()
}

// localTime reads the device's clock, as 2027-01-31T18:04:09.
func localTime() string {
	const minute = 60_000
	date := js.Global().Get("Date")
	now := date.New()
	shifted := date.New(now.Call("getTime").Float() - now.Call("getTimezoneOffset").Float()*minute)
	return shifted.Call("toISOString").String()[:len("2027-01-31T18:04:09")]
}
