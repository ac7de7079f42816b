// Package bookmark keeps the places from which long runs can be resumed.
package bookmark

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

const (
	document = "bookmarks"
	largest  = 1e9
)

// Documents are a player's named documents.
type Documents interface {
	Document(name string) map[string]any
	SaveDocument(name string, members map[string]any)
}

// Shelf is one game's [engine.Bookmarks].
type Shelf struct {
	Documents
	Game string
}

func (s Shelf) member(level engine.Level) string { return s.Game + " " + level.String() }

// Find returns none in place of a bookmark that is damaged in any part, since the
// run that it resumed could set a false record.
func (s Shelf) Find(level engine.Level) engine.Bookmark {
	stored, _ := s.Document(document)[s.member(level)].(map[string]any)
	place, _ := stored["place"].(map[string]any)
	assists, valid := stored["assists"].(string)
	mark := engine.Bookmark{Place: map[string]int{}}
	if assists != "" {
		mark.Aids, valid = address.ReadAids(assists)
	}
	whole := func(value any) int {
		number, isNumber := value.(float64)
		valid = valid && isNumber && number >= 0 && number <= largest
		return int(number)
	}
	for name, value := range place {
		mark.Place[name] = whole(value)
	}
	mark.Score, mark.LongestCombo = whole(stored["score"]), whole(stored["longestCombo"])
	mark.Attempts, mark.Successes = whole(stored["attempts"]), whole(stored["successes"])
	mark.FastestReaction = engine.Millis(whole(stored["fastestReactionMs"]))
	if !valid || mark.Successes > mark.Attempts {
		return engine.Bookmark{}
	}
	return mark
}

// Keep replaces or removes a level's bookmark.
func (s Shelf) Keep(level engine.Level, mark engine.Bookmark) {
	var stored any
	if len(mark.Place) > 0 {
		place := map[string]any{}
		for name, value := range mark.Place {
			place[name] = value
		}
		stored = map[string]any{
			"place": place, "assists": address.WriteAids(mark.Aids), "score": mark.Score,
			"longestCombo": mark.LongestCombo, "attempts": mark.Attempts, "successes": mark.Successes,
			"fastestReactionMs": int(mark.FastestReaction),
		}
	}
	s.SaveDocument(document, map[string]any{s.member(level): stored})
}
