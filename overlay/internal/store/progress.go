package store

import "github.com/boxingarcade/boxingarcade/engine"

// progress is what the run in progress would set if it were quit now.
type progress struct {
	game    string
	claimed Records
	stored  bool
	cleared bool // since it was stored, so it is not stored again
}

// SaveProgress writes the records that a run has set so far, in case the page
// does not live to see its end. The next call, or [Store.SaveResult], replaces
// them: accuracy may yet fall, and the run may turn assisted or inspected.
// It leaves storage alone if the run has achieved nothing since the last call.
func (s *Store) SaveProgress(def engine.Definition, result engine.Result) error {
	claimed := claimOf(def, result)
	if claimed == s.progress.claimed {
		return nil
	}
	s.progress = progress{game: def.Name, claimed: claimed}
	return s.writeRecords()
}

// addTo writes the claims that beat a document's records, and returns what
// that changed.
func (p progress) addTo(document object) Change {
	if p.cleared {
		return Change{}
	}
	change := Change{Game: p.game, Before: recordsIn(document, p.game), After: p.claimed}
	change.After.improveAll(change.Before)
	if change.After != change.Before {
		change.After.writeTo(document, p.game)
	}
	return change
}

// undo takes a change out of a document. A record that has since been beaten stays.
func (c Change) undo(document object) {
	stored := recordsIn(document, c.Game)
	if undone := stored.replace(c.After, c.Before); undone != stored {
		undone.writeTo(document, c.Game)
	}
}

// replace returns r with each record that equals old's exchanged for next's.
func (r Records) replace(old, next Records) Records {
	return Records{
		Bests:    r.Bests.replace(old.Bests, next.Bests),
		Assisted: r.Assisted.replace(old.Assisted, next.Assisted),
	}
}

func (b Bests) replace(old, next Bests) Bests {
	return Bests{
		Score:           replace(b.Score, old.Score, next.Score),
		LongestCombo:    replace(b.LongestCombo, old.LongestCombo, next.LongestCombo),
		FurthestRound:   replace(b.FurthestRound, old.FurthestRound, next.FurthestRound),
		Accuracy:        replace(b.Accuracy, old.Accuracy, next.Accuracy),
		FastestReaction: replace(b.FastestReaction, old.FastestReaction, next.FastestReaction),
	}
}

func replace[T comparable](value, old, next T) T {
	if value == old {
		return next
	}
	return value
}
