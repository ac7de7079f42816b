// Package coach decides what a result offers: the next step, and what would
// help after a run of losses.
package coach

import "github.com/boxingarcade/boxingarcade/engine"

// Document is the name under which [Notes] are stored.
const Document = "coach"

const lesson = "first-lesson"

// Notes are what the coach remembers of a player.
type Notes struct {
	LessonDone bool
	BoutWon    bool // in any duel but the lesson
	// Losses are those in a row, by game. A drill between two lost bouts does not part them.
	Losses map[string]int
}

// Read takes what is valid from a stored document.
func Read(document map[string]any) Notes {
	const mostLosses = 1e6
	n := Notes{Losses: map[string]int{}}
	n.LessonDone, _ = document["lessonDone"].(bool)
	n.BoutWon, _ = document["boutWon"].(bool)
	games, _ := document["losses"].(map[string]any)
	for game, stored := range games {
		if losses, _ := stored.(float64); losses >= 1 && losses < mostLosses {
			n.Losses[game] = int(losses)
		}
	}
	return n
}

// Members returns the stored form.
func (n Notes) Members() map[string]any {
	games := map[string]any{}
	for game, losses := range n.Losses {
		games[game] = float64(losses)
	}
	return map[string]any{"lessonDone": n.LessonDone, "boutWon": n.BoutWon, "losses": games}
}

// Add takes a run into notes that were [Read], and reports whether it counts. One
// that was left, or that sets no record, does not.
func (n *Notes) Add(def engine.Definition, result engine.Result) bool {
	switch {
	case result.Outcome == engine.Unfinished || result.Inspected || result.TakenOver || def.ForTwo():
		return false
	case result.Outcome == engine.Won:
		n.LessonDone = n.LessonDone || def.Name == lesson
		n.BoutWon = n.BoutWon || isBout(def)
		delete(n.Losses, def.Name)
	default:
		n.Losses[def.Name]++
	}
	return true
}

func isBout(def engine.Definition) bool { return def.Kit == "duel" && def.Name != lesson }
