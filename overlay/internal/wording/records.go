package wording

import (
	"maps"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// Award is a medal that a game's records have earned.
type Award struct {
	Medal string // "gold", "silver" or "bronze"
	Label string
}

// Awards lists the best medal at full speed, then the best assisted one.
func Awards(medals engine.Medals, records store.Records) []Award {
	var awards []Award
	labels := map[string]string{"bronze": "Bronze medal", "silver": "Silver medal", "gold": "Gold medal"}
	if medal := medals.For(records.Score); medal != "" {
		awards = append(awards, Award{Medal: medal, Label: labels[medal]})
	}
	if medal := medals.For(records.Assisted.Score); medal != "" {
		awards = append(awards, Award{Medal: medal, Label: assisted(labels[medal])})
	}
	return awards
}

// NextMedal names the score to aim for, or is "" if there is none.
func NextMedal(medals engine.Medals, score int) string {
	switch {
	case score < medals.Bronze:
		return text.Fill("Bronze at {$score}", medals.Bronze)
	case score < medals.Silver:
		return text.Fill("Silver at {$score}", medals.Silver)
	case score < medals.Gold:
		return text.Fill("Gold at {$score}", medals.Gold)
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
	list := text.Verbatim(strings.Join(names[:min(len(names), mostNamed)], ", "))
	if len(names) > mostNamed {
		list = text.Fill("{$names} and {$count} more", list, len(names)-mostNamed)
	}
	return text.Count(len(names),
		"Records are also kept, and exported, for {$count} game that this site does not have: {$names}.",
		"Records are also kept, and exported, for {$count} games that this site does not have: {$names}.", list)
}

// ClearQuestion asks before records are cleared.
func ClearQuestion(games int) string {
	return text.Count(games, "Clear the records of {$count} game?", "Clear the records of {$count} games?")
}

// Import words what importing a file did: a sentence, and a line for each of
// these games that it changed.
func Import(games map[string]engine.Definition, file string, imported store.Imported) (string, []string) {
	var lines []string
	strangers := 0
	for _, change := range imported.Changes {
		if def, known := games[change.Game]; known {
			lines = append(lines, text.Fill("{$game}: {$changes}.", def.Title, improvements(change)))
		} else {
			strangers++
		}
	}
	if strangers > 0 {
		lines = append(lines, text.Count(strangers,
			"{$count} game that this site does not have.", "{$count} games that this site does not have."))
	}
	summary := text.Count(len(imported.Changes),
		"Imported {$file}: better records in {$count} game.",
		"Imported {$file}: better records in {$count} games.", file)
	if len(imported.Changes) == 0 {
		summary = text.Fill("No record in {$file} is better than yours.", file)
	}
	if imported.Logs {
		summary = text.Join(summary, "Its runs and daily challenges have been added to yours.")
	}
	if imported.Extras {
		summary = text.Join(summary, "It has data that this version does not use, which has been kept.")
	}
	return summary, lines
}

func improvements(change store.Change) string {
	var parts []string
	compare := func(noun, was, now string) {
		switch was {
		case now:
		case "":
			parts = append(parts, text.Fill("{$record} {$value}", noun, now))
		default:
			parts = append(parts, text.Fill("{$record} {$value} (was {$before})", noun, now, was))
		}
	}
	before, after := change.Before, change.After
	for _, kind := range recordKinds {
		compare(kind.noun, valueOf(kind.record, before.Bests), valueOf(kind.record, after.Bests))
	}
	for _, kind := range recordKinds {
		compare(assisted(kind.noun), valueOf(kind.record, before.Assisted), valueOf(kind.record, after.Assisted))
	}
	if len(parts) == 0 { // accuracy is stored more finely than it is shown
		return "accuracy, by less than 1%"
	}
	return text.List("; ", parts...)
}
