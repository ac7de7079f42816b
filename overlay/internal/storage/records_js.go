package storage

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// Records reads afresh the records of every game that has any, by name.
func (s *Storage) Records() map[string]store.Records {
	all, _ := s.store.AllRecords() // the notice has the cause already
	return all
}

// SaveProgress is [store.Store.SaveProgress].
func (s *Storage) SaveProgress(def engine.Definition, result engine.Result) {
	if err := s.store.SaveProgress(def, result); err != nil {
		s.trouble.records = err
		s.showTrouble()
	}
}

// SaveResult is [store.Store.SaveResult].
func (s *Storage) SaveResult(def engine.Definition, result engine.Result) store.Saved {
	saved, err := s.store.SaveResult(def, result)
	// With nothing to write, success does not show that there is room again.
	if err == nil && saved.New == 0 && s.hosted == nil {
		err = localStorage{}.probe()
	}
	s.trouble.records = err
	s.showTrouble()
	if err != nil {
		s.Refresh()
	}
	if saved.After != (store.Bests{}) {
		s.AskToKeep(func(Keeping) {})
	}
	return saved
}

// SaveDaily is [store.Store.SaveDaily].
func (s *Storage) SaveDaily(date, game string, result engine.Result) {
	_ = s.store.SaveDaily(date, game, result) // the records' notice tells of storage that is blocked or full
}

// Export is [store.Store.Export].
func (s *Storage) Export() (string, error) { return s.store.Export() }

// Import is [store.Store.Import].
func (s *Storage) Import(file string) (store.Imported, error) {
	defer s.reread()
	return s.store.Import(file)
}

// Clear is [store.Store.Clear].
func (s *Storage) Clear() (backup string, err error) {
	defer s.reread()
	return s.store.Clear()
}
