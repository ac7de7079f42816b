// Package classroom makes the players with whom the tests and the benchmarks fill storage.
package classroom

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/boxingarcade/boxingarcade/games"
)

// File returns an export of players who each have every record, a full
// history with long lists of assists, and 4 KB of documents.
func File(players int) string {
	type object = map[string]any
	bests := object{
		"bestScore": 123456, "longestCombo": 123, "furthestRound": 12, "bestAccuracy": 0.8765, "fastestReactionMs": 234,
	}
	all, records, runs := games.All(), object{}, []string{}
	for _, game := range all {
		entry := object{"assisted": bests}
		for name, best := range bests {
			entry[name] = best
		}
		records[game.Name] = entry
	}
	for i := range 500 {
		game, aids := all[i%len(all)], "speed-50.waiting.warning-200.steps.guard"
		if i%7 > 4 {
			aids = "steps.guard"
		}
		when := time.Date(2027, 1, 1, i, 0, 0, 0, time.UTC).Format("2006-01-02T15:04:05")
		score := game.Medals.Gold * (20 + i/8 + i*i%29) / 100
		runs = append(runs, fmt.Sprintf("%s %s medium %s lost %d 123 12 88 234", when, game.Name, aids, score))
	}
	var entries []object
	for i := range players {
		entries = append(entries, object{
			"id": "id" + strconv.Itoa(i), "name": "Боксёр " + strconv.Itoa(i+1),
			"records":   object{"version": 1, "games": records, "history": object{"version": 1, "runs": runs}},
			"documents": object{"version": 1, "diary": object{"version": 1, "text": strings.Repeat("x", 4000)}},
		})
	}
	file, _ := json.Marshal(object{"version": 1, "players": entries}) // any strings and numbers can be marshalled
	return string(file)
}
