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
		}
	}
}

func repairScores(document object) (damaged bool) {
	damaged = dropUnless(document, "games", isObject)
	games, _ := document["games"].(object)
	for game := range games {
		damaged = dropUnless(games, game, isObject) || damaged
		entry, _ := games[game].(object)
		damaged = repairBests(entry) || damaged
		damaged = dropUnless(entry, "assisted", isObject) || damaged
		assisted, _ := entry["assisted"].(object)
		damaged = repairBests(assisted) || damaged
	}
	return damaged
}

func repairBests(entry object) (damaged bool) {
	for name, valid := range map[string]func(any) bool{
		scoreName:    isCount,
		comboName:    isCount,
		roundName:    isCount,
		accuracyName: isShare,
		reactionName: isReaction,
	} {
		damaged = dropUnless(entry, name, valid) || damaged
	}
	return damaged
}

func isCount(value any) bool    { return wholeBetween(value, 0, largestRecord) }
func isReaction(value any) bool { return wholeBetween(value, quickestReaction, largestRecord) }

func isShare(value any) bool {
	n, isNumber := value.(float64)
	return isNumber && n >= 0 && n <= 1
}
