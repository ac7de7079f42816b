package store

import (
	"cmp"
	"errors"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// A log is a document of results that goes wherever the records go: into an
// export, as one of its members, and away when they are cleared.
type log struct {
	key, member string
	repair      func(object) bool
	merge       func(ours, theirs object)
}

func logs() []log {
	return []log{
		{dailyKey, "daily", repairDaily, mergeDaily},
		{historyKey, "history", repairHistory, mergeHistory},
	}
}

// attachLogs makes a records document into an export.
func (s *Store) attachLogs(export object) (err error) {
	for _, log := range logs() {
		document, readErr := s.read(log.key, log.repair)
		err = cmp.Or(err, readErr)
		// A release that had no logs keeps an imported one among its records.
		if stray, found := export[log.member].(object); found && !isLater(stray) {
			log.repair(stray)
			log.merge(document, stray)
		}
		if delete(export, log.member); len(document) > 0 {
			document["version"] = float64(formatVersion)
			export[log.member] = document
		}
	}
	return err
}

// importLogs takes the logs out of a checked export, merges them with the stored
// ones, and reports whether that changed any.
func (s *Store) importLogs(export object) (changed bool, err error) {
	for _, log := range logs() {
		theirs, found := export[log.member].(object)
		if !found {
			continue
		}
		delete(export, log.member)
		ours, err := s.read(log.key, log.repair)
		if err != nil {
			return false, err
		}
		before := s.codec.Encode(ours)
		if log.merge(ours, theirs); s.codec.Encode(ours) != before {
			changed = true
			if err := s.write(log.key, ours); err != nil {
				return false, err
			}
		}
	}
	return changed, nil
}

// checkLogs says what is wrong with an export's logs.
func (s *Store) checkLogs(export object) error {
	history, _ := export["history"].(object)
	runs, _ := history["runs"].([]any)
	for _, run := range runs {
		if !isLater(history) && !isRun(run) {
			return errors.New(text.Fill("its history has {$found}, which is not a run", excerpt(s.codec.Encode(run))))
		}
	}
	for _, log := range logs() {
		if err := checkPart(export, log.member, log.repair); err != nil {
			return err
		}
	}
	return nil
}

// checkPart says what is wrong with a document inside a file, if it is there.
func checkPart(file object, member string, repair func(object) bool) error {
	value, present := file[member]
	part, _ := value.(object)
	switch {
	case isLater(part):
		return errors.New(text.Fill("a later version of the arcade wrote its “{$member}”", excerpt(member)))
	case present && (part["version"] != float64(formatVersion) || repair(part)):
		return errors.New(text.Fill(
			"its “{$member}” has a value that is missing or of the wrong kind. Export it again, if you can",
			excerpt(member)))
	}
	return nil
}
