package wording

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// Award is a medal that a game's records have earned.
type Award struct {
	Medal string // "gold", "silver" or "bronze"
	Label string
}

// Awards lists the best medal at full speed, then the best assisted one.
func Awards(medals engine.Medals, records store.Records) []Award {
	var awards []Award
	if medal := medals.For(records.Score); medal != "" {
		awards = append(awards, Award{Medal: medal, Label: capital(medal) + " medal"})
	}
	if medal := medals.For(records.Assisted.Score); medal != "" {
		awards = append(awards, Award{Medal: medal, Label: capital(medal) + " medal, assisted"})
	}
	return awards
}

// NextMedal names the score to aim for, or is "" if there is none.
func NextMedal(medals engine.Medals, score int) string {
	switch {
	case score < medals.Bronze:
		return "Bronze at " + strconv.Itoa(medals.Bronze)
	case score < medals.Silver:
		return "Silver at " + strconv.Itoa(medals.Silver)
	case score < medals.Gold:
		return "Gold at " + strconv.Itoa(medals.Gold)
	}
	return ""
}

// Haul counts the games whose best medal, at full speed and assisted, is this one.
func Haul(games map[string]engine.Definition, all map[string]store.Records, medal string) (full, assisted int) {
	for name, def := range games {
		if def.Medals.For(all[name].Score) == medal {
			full++
		}
		if def.Medals.For(all[name].Assisted.Score) == medal {
			assisted++
		}
	}
	return full, assisted
}

// Strangers tells of records that belong to none of these games, or is "".
func Strangers(games map[string]engine.Definition, all map[string]store.Records) string {
	const mostNamed = 5
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		_, known := games[name]
		return known
	})
	if len(names) == 0 {
		return ""
	}
	list := strings.Join(names[:min(len(names), mostNamed)], ", ")
	if len(names) > mostNamed {
		list += " and " + strconv.Itoa(len(names)-mostNamed) + " more"
	}
	return "Records are also kept, and exported, for " + countOf(len(names), "game") + " that this site does not have: " + list + "."
}

// ClearQuestion asks before records are cleared.
func ClearQuestion(games int) string { return "Clear the records of " + countOf(games, "game") + "?" }

// Import words what importing a file did: a sentence, and a line for each of
// these games that it changed.
func Import(games map[string]engine.Definition, file string, imported store.Imported) (summary string, lines []string) {
	strangers := 0
	for _, change := range imported.Changes {
		if def, known := games[change.Game]; known {
			lines = append(lines, def.Title+": "+improvements(change)+".")
		} else {
			strangers++
		}
	}
	if strangers > 0 {
		lines = append(lines, countOf(strangers, "game")+" that this site does not have.")
	}
	summary = "Imported " + file + ": better records in " + countOf(len(imported.Changes), "game") + "."
	if len(imported.Changes) == 0 {
		summary = "No record in " + file + " is better than yours."
	}
	if imported.Extras {
		summary += " It has data that this version does not use, which has been kept."
	}
	return summary, lines
}

func improvements(change store.Change) string {
	const every = ^engine.RecordSet(0)
	before := map[string]string{}
	for _, figure := range Records(every, change.Before) {
		before[figure.Label] = figure.Value
	}
	var parts []string
	for _, figure := range Records(every, change.After) {
		part := strings.ToLower(figure.Label) + " " + figure.Value
		switch was := before[figure.Label]; was {
		case figure.Value:
		case "":
			parts = append(parts, part)
		default:
			parts = append(parts, part+" (was "+was+")")
		}
	}
	if len(parts) == 0 { // accuracy is stored more finely than it is shown
		return "accuracy, by less than 1%"
	}
	return strings.Join(parts, "; ")
}

func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
