package wording

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// PlayerName is what a player is called, with a name or without.
func PlayerName(player store.Player) string {
	if player.Name == "" {
		return text.Fill("Player {$number}", player.Number)
	}
	return text.Verbatim(player.Name)
}

// ByName puts players in the order of a register, with the nameless first.
func ByName(players []store.Player) []store.Player {
	var sorted []store.Player
	for _, player := range players {
		later := func(other store.Player) bool { return strings.ToLower(other.Name) > strings.ToLower(player.Name) }
		place := slices.IndexFunc(sorted, later)
		if place < 0 {
			place = len(sorted)
		}
		sorted = slices.Insert(sorted, place, player)
	}
	return sorted
}

// Headcount says how many players there are, and how many there can be.
func Headcount(players int) string {
	return text.Count(players, "{$count} player, of up to {$most}.", "{$count} players, of up to {$most}.",
		store.MostPlayers)
}

// PlayerNameProblem says why the numbered player cannot have a name, or is "".
func PlayerNameProblem(name string, roster store.Roster, number int, split engine.Segmenter) string {
	if roster.Taken(name, number) {
		return text.Fill("There is already a player called {$name}.", text.Verbatim(name))
	}
	return nameFault(name, split)
}

// PlayersFile ends the name of an export, with its player if it has only one.
func PlayersFile(players []store.Player) string {
	whose := "players"
	if len(players) == 1 {
		parts := strings.FieldsFunc(players[0].Name, func(r rune) bool {
			return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
		})
		if len(parts) == 0 {
			parts = []string{strconv.Itoa(players[0].Number)}
		}
		whose = "player-" + strings.Join(parts, "-")
	}
	return whose + ".json"
}

// Arrivals words what importing a file on the players page did: a sentence, and
// a line for each player.
func Arrivals(file string, arrivals []store.Arrival, games map[string]engine.Definition) (string, []string) {
	var lines []string
	for _, arrival := range arrivals {
		name := PlayerName(arrival.Player)
		switch arrival.How {
		case store.RecordsOnly:
			summary, lines := Import(games, file, arrival.Records)
			whose := text.Fill("The file has records but no player, so it goes to {$name}.", name)
			return text.Join(whose, summary), lines
		case store.Added:
			lines = append(lines, text.Fill("{$name} is added.", name))
		case store.Updated:
			lines = append(lines, text.Fill("{$name} was already here, and gains whatever is better or newer.", name))
		case store.Ahead:
			lines = append(lines, text.Fill(
				"{$name} has got further here and keeps that progress, but gains whatever is better or newer.", name))
		}
	}
	summary := text.Count(len(arrivals), "Imported {$count} player from {$file}.",
		"Imported {$count} players from {$file}.", file)
	if len(lines) == 1 { // short enough to be spoken
		return text.Join(summary, lines[0]), nil
	}
	return summary, lines
}
