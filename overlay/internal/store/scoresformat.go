package store

import "github.com/boxingarcade/boxingarcade/engine"

// The records' names in the stored document.
const (
	scoreName    = "bestScore"
	comboName    = "longestCombo"
	roundName    = "furthestRound"
	accuracyName = "bestAccuracy"
	reactionName = "fastestReactionMs"
)

func gamesIn(document object) object {
	games, _ := document["games"].(object)
	return games
}

func recordsIn(document object, game string) Records {
	entry, _ := gamesIn(document)[game].(object)
	assisted, _ := entry["assisted"].(object)
	return Records{Bests: bestsIn(entry), Assisted: bestsIn(assisted)}
}

func bestsIn(entry object) Bests {
	number := func(name string) float64 {
		n, _ := entry[name].(float64)
		return n
	}
	return Bests{
		Score:           int(number(scoreName)),
		LongestCombo:    int(number(comboName)),
		FurthestRound:   int(number(roundName)),
		Accuracy:        number(accuracyName),
		FastestReaction: engine.Millis(number(reactionName)),
	}
}

func (b Bests) writeTo(entry object) {
	for name, value := range map[string]float64{
		scoreName:    float64(b.Score),
		comboName:    float64(b.LongestCombo),
		roundName:    float64(b.FurthestRound),
		accuracyName: b.Accuracy,
		reactionName: float64(b.FastestReaction),
	} {
		if value > 0 {
			entry[name] = value
		} else if old, _ := entry[name].(float64); old > 0 {
			delete(entry, name)
		}
	}
}

func (r Records) writeTo(document object, game string) {
	entry := child(child(document, "games"), game)
	r.Bests.writeTo(entry)
	if r.Assisted != (Bests{}) || entry["assisted"] != nil {
		r.Assisted.writeTo(child(entry, "assisted"))
	}
}

// rule is what a member must be, as a test and in words.
type rule struct {
	name  string
	valid func(any) bool
	want  string
}

func recordRules() []rule {
	const count = "a whole number, 0 or more"
	return []rule{
		{scoreName, isCount, count},
		{comboName, isCount, count},
		{roundName, isCount, count},
		{accuracyName, isShare, "a number from 0 to 1"},
		{reactionName, isReaction, "a whole number, 60 or more"},
	}
}

// flaw is a member that broke its rule.
type flaw struct {
	path  string // such as games.neon-boxer.bestScore
	value any
	want  string
}

func repairScores(document object) (repaired bool) { return len(dropFlaws(document)) > 0 }

// dropFlaws removes the members that break their rules, and returns them.
func dropFlaws(document object) (flaws []flaw) {
	check := func(parent object, prefix string, r rule) {
		if value := parent[r.name]; dropUnless(parent, r.name, r.valid) {
			flaws = append(flaws, flaw{path: prefix + r.name, value: value, want: r.want})
		}
	}
	enter := func(parent object, prefix, name string) (object, string) {
		check(parent, prefix, rule{name, isObject, "an object"})
		inner, _ := parent[name].(object)
		return inner, prefix + name + "."
	}
	games, inGames := enter(document, "", "games")
	for game := range games {
		entry, inEntry := enter(games, inGames, game)
		assisted, inAssisted := enter(entry, inEntry, "assisted")
		for _, r := range recordRules() {
			check(entry, inEntry, r)
			check(assisted, inAssisted, r)
		}
	}
	return flaws
}

func isCount(value any) bool    { return wholeBetween(value, 0, largestRecord) }
func isReaction(value any) bool { return wholeBetween(value, quickestReaction, largestRecord) }

func isShare(value any) bool {
	n, isNumber := value.(float64)
	return isNumber && n >= 0 && n <= 1
}
