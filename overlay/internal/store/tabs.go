package store

import (
	"maps"
	"strconv"
)

// A browser gives each tab its own copy of localStorage, which lags behind the
// others', so a write can replace one that it never saw. A lock would not make
// the copy current, and a closing page cannot wait for one. So the damage is
// mended afterwards, by whichever of the two tabs is still open:
//
//   - the tab that wrote last hears of the write that it replaced, in Reconcile;
//   - the other finds its records missing, and Retry writes them again.

// clearingsKey counts the times that the player has cleared the records, which
// tells records that were cleared from records that were overwritten.
const clearingsKey = "boxingarcade:clearings"

// written is what this page has put in the records since they were last cleared.
type written struct {
	records   recordsByGame // of finished runs
	progress  Change        // of the run in progress
	clearings string        // the count at the time
}

func (w written) any() bool { return len(w.records) > 0 || w.progress.After != w.progress.Before }

// noteWritten follows a write that included everything unsaved.
func (s *Store) noteWritten(progress Change) {
	for game, records := range s.unsavedRecords {
		s.written.records.add(game, records)
	}
	clear(s.unsavedRecords)
	s.written.progress, s.written.clearings = progress, s.clearings()
	s.progress.stored = true
}

// forgetIfCleared notices a clearing by another tab, or by the browser.
func (s *Store) forgetIfCleared(document object) {
	if !s.written.any() && !s.progress.stored {
		return
	}
	if len(gamesIn(document)) == 0 || s.clearings() != s.written.clearings {
		s.written = written{records: recordsByGame{}}
		s.progress.cleared = s.progress.stored
	}
}

func (s *Store) clearings() string {
	count, _, _ := s.storage.Get(clearingsKey) // the records have just been read
	return count
}

// countClearing may fail, as full storage must not stop a clearing. Other tabs
// then go by the empty document.
func (s *Store) countClearing() {
	count, _ := strconv.Atoi(s.clearings())
	_ = s.storage.Set(clearingsKey, strconv.Itoa(count+1))
}

// Reconcile takes word that another tab changed a key's text from old to next.
// If this page has overwritten that change unseen, it makes it again.
func (s *Store) Reconcile(key, old, next string) error {
	repair, redo := repairScores, redoRecords
	switch key {
	case SettingsKey:
		repair, redo = s.repairSettings, s.redoMembers
	case DocumentsKey:
		repair, redo = repairDocuments, s.redoMembers
	}
	for _, log := range logs() {
		if key == log.key {
			repair, redo = log.repair, func(ours, _, theirs object) { log.merge(ours, theirs) }
		}
	}
	own, wrote := s.lastWrites[key]
	stored, _, err := s.storage.Get(key)
	if err != nil || !wrote || stored != own.text || next == own.text || next == own.over {
		return err
	}
	theirs, state := s.parse(next, repair)
	if state != sound {
		return nil
	}
	base, _ := s.parse(old, repair)
	document, _ := s.parse(stored, repair)
	redo(document, base, theirs)
	if s.codec.Encode(document) == stored {
		return nil
	}
	return s.write(key, document)
}

// lastWrite is the text that this page last stored under a key, and the text
// that it saw there.
type lastWrite struct{ text, over string }

// redoRecords makes in ours the change from base to theirs. Where both have
// changed a record, the better stands.
func redoRecords(ours, base, theirs object) {
	games := object{}
	maps.Copy(games, gamesIn(base))
	maps.Copy(games, gamesIn(theirs))
	for game := range games {
		stored, old, next := recordsIn(ours, game), recordsIn(base, game), recordsIn(theirs, game)
		merged := stored.replace(old, next)
		merged.improveAll(next.replace(old, Records{}))
		if merged != stored {
			merged.writeTo(ours, game)
		}
	}
}

// redoMembers makes in ours the change from base to theirs. Where both have
// changed a member, ours stands, being the later.
func (s *Store) redoMembers(ours, base, theirs object) {
	for name, value := range theirs {
		if s.codec.Encode(ours[name]) == s.codec.Encode(base[name]) {
			ours[name] = value
		}
	}
}
