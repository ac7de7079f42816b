package store

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// RosterKey holds the list of players. Without it, there is only the first.
const RosterKey = "boxingarcade:players"

// MostPlayers is how many players one browser keeps.
const MostPlayers = 40

const (
	firstPlayer   = 1
	largestNumber = 1_000_000
)

// Player is one of the people who share this browser.
type Player struct {
	Number int    // which no other player here has had
	Name   string // empty until they choose one
}

// Roster is the players, of whom there is at least one.
type Roster struct {
	Players []Player // in the order in which they were added
	Current Player
}

// Shared reports whether there is any need to say who is playing.
func (r Roster) Shared() bool { return len(r.Players) > 1 }

// Find returns the player with a number.
func (r Roster) Find(number int) (Player, bool) {
	for _, player := range r.Players {
		if player.Number == number {
			return player, true
		}
	}
	return Player{Number: number}, false
}

// Taken reports whether a player has a name, in capitals or not.
func (r Roster) Taken(name string, except int) bool {
	return name != "" && slices.ContainsFunc(r.Players, func(p Player) bool {
		return p.Number != except && strings.EqualFold(p.Name, name)
	})
}

// rosterIn reads a repaired document.
func rosterIn(document object) (roster Roster) {
	var numbers []int
	for member := range entriesIn(document) {
		number, _ := strconv.Atoi(member)
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	for _, number := range numbers {
		name, _ := entryOf(document, number)["name"].(string)
		roster.Players = append(roster.Players, Player{Number: number, Name: engine.TidyName(name)})
	}
	current, _ := document["current"].(float64)
	var found bool
	if roster.Current, found = roster.Find(int(current)); !found {
		roster.Current = roster.Players[0]
	}
	return roster
}

// entriesIn returns a roster's players by number, having put in the first if there are none.
func entriesIn(document object) object {
	entries := child(document, "players")
	if len(entries) == 0 {
		entries[strconv.Itoa(firstPlayer)] = object{}
	}
	return entries
}

// entryOf returns nil for a player who is not in the roster.
func entryOf(document object, number int) object {
	entry, _ := entriesIn(document)[strconv.Itoa(number)].(object)
	return entry
}

func repairRoster(document object) (damaged bool) {
	isNumber := func(value any) bool { return wholeBetween(value, firstPlayer, largestNumber) }
	isText := func(value any) bool {
		_, ok := value.(string)
		return ok
	}
	damaged = cmp.Or(dropUnless(document, "players", isObject),
		dropUnless(document, "current", isNumber), dropUnless(document, "last", isNumber))
	entries, _ := document["players"].(object)
	for member, value := range entries {
		if number, _ := strconv.Atoi(member); !isNumber(float64(number)) || strconv.Itoa(number) != member {
			delete(entries, member)
			damaged = true
			continue
		}
		entry := child(entries, member) // a damaged entry costs the name, and not the player
		damaged = cmp.Or(!isObject(value), dropUnless(entry, "name", isText), dropUnless(entry, "id", isText), damaged)
	}
	return damaged
}

// keyOf returns where a player keeps what the first player keeps under key.
func keyOf(number int, key string) string {
	const site = "boxingarcade:"
	if number == firstPlayer {
		return key
	}
	return site + "player:" + strconv.Itoa(number) + ":" + strings.TrimPrefix(key, site)
}

// playerKeys lists what a player can have stored, as the first player's keys.
func playerKeys() []string {
	return []string{ScoresKey, SettingsKey, DocumentsKey, dailyKey, historyKey, clearingsKey}
}
