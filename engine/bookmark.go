package engine

import "maps"

// Bookmark is a point from which a long run can be taken up in a later sitting.
// One with no Place is none.
type Bookmark struct {
	Place map[string]int // in the game's own terms

	// How the run stood.
	Aids                Aids
	Score, LongestCombo int
	Attempts, Successes int
	FastestReaction     Millis
}

// Bookmarks is where a platform keeps a game's bookmarks, one for each level.
type Bookmarks interface {
	Find(level Level) Bookmark
	// Keep replaces a level's bookmark. The zero Bookmark removes it.
	Keep(level Level, mark Bookmark)
}

// bookmarking is a run's dealings with the platform's Bookmarks.
type bookmarking struct {
	shelf  Bookmarks // nil if there are none
	afresh bool      // the run is not to be resumed
	asked  bool      // the game is one that resumes
	own    bool      // the one that is kept is this run's, and ends with it
	label  string
}

// Counts reports whether anything of the run may be kept: see [Result.Inspected].
func (r *Run) Counts() bool { return !r.result.Inspected }

// SetBookmark keeps the run as it stands, with a place from which the game can
// carry on. It lasts until the run is won or lost. The place is stored, so later
// versions of the game must understand it. Its values may not be negative.
func (r *Run) SetBookmark(place map[string]int) {
	if result := &r.result; r.bookmarks.shelf != nil && r.Counts() {
		r.bookmarks.own = true
		r.bookmarks.shelf.Keep(result.Level, Bookmark{
			Place: maps.Clone(place), Aids: result.Aids, Score: result.Score, LongestCombo: result.LongestCombo,
			Attempts: result.Attempts, Successes: result.Successes, FastestReaction: result.FastestReaction,
		})
	}
}

// Resume, called as a game is made, takes up the player's bookmark if there is one.
// from is given its place, and returns a label for the start button, or "" for a
// place that it cannot use. The run then has the score and the figures that it had.
func (r *Run) Resume(from func(place map[string]int) (label string)) {
	var mark Bookmark
	if r.playback != nil {
		mark = r.playback.From
	} else if r.bookmarks.shelf != nil && !r.bookmarks.afresh {
		mark, r.bookmarks.asked = r.bookmarks.shelf.Find(r.result.Level), true
	}
	if len(mark.Place) == 0 {
		return
	}
	if r.bookmarks.label = from(maps.Clone(mark.Place)); r.bookmarks.label == "" {
		return
	}
	r.recording.From, r.bookmarks.own = mark, true
	result := &r.result
	result.Aids, result.Assisted = mark.Aids, mark.Aids.BuyTime()
	result.Score, result.LongestCombo, result.FastestReaction = mark.Score, mark.LongestCombo, mark.FastestReaction
	result.Attempts, result.Successes = mark.Attempts, mark.Successes
}

// dropBookmark follows the end of a run.
func (r *Run) dropBookmark() {
	if r.bookmarks.own && r.Counts() {
		r.bookmarks.shelf.Keep(r.result.Level, Bookmark{})
	}
}

// Resuming returns the label of the run that was dealt from a bookmark, or "" if
// it starts at the beginning. Only a run that starts from Ready is resumed.
func (s *Session) Resuming() string { return s.run.bookmarks.label }

// StartAfresh is [Session.Start] from the beginning, whatever the bookmark. That
// stays until the new run sets its own.
func (s *Session) StartAfresh() bool {
	if !s.mayStart() {
		return false
	}
	s.report()
	s.deal(s.platform.Seed(), s.level, s.chosen, nil, true)
	s.pausedByUser = false
	s.beginCountdown()
	return true
}

// RereadBookmark is for when the Bookmarks may have changed behind a run that is waiting at Ready.
func (s *Session) RereadBookmark() {
	if s.state == Ready && s.run.bookmarks.asked {
		s.newRun()
	}
}
