package balance

import "fmt"

const (
	mostForLuck   = 600
	skillOverLuck = 10
	// The median, across all the games, of random play's accuracy in percent.
	// The aim is 40, which the games miss: see docs/balance.md.
	leastAccuracy, mostAccuracy = 33, 70
	// Out of every ten runs on Easy.
	leastListeningWins = 8
	mostDeafenedWins   = 2
)

// Misses describes each target that the game falls short of.
func (row Row) Misses() []string {
	var misses []string
	require := func(met bool, format string, args ...any) {
		if !met {
			misses = append(misses, row.Game.Name+": "+fmt.Sprintf(format, args...))
		}
	}
	require(row.ListeningWins*10 >= leastListeningWins*row.Seeds,
		"the listening bot won %d of %d on Easy", row.ListeningWins, row.Seeds)
	require(row.ReadingWins*10 >= leastListeningWins*row.Seeds,
		"the captions-only bot won %d of %d on Easy", row.ReadingWins, row.Seeds)
	easyWins := row.AttentiveWins[0]
	require(easyWins*10 >= leastListeningWins*row.Seeds,
		"the attentive bot won %d of %d on Easy", easyWins, row.Seeds)
	if row.Game.Name == tutorial {
		return misses
	}

	medals := row.Game.Medals
	require(row.DeafenedWins*10 <= mostDeafenedWins*row.Seeds,
		"the listening bot won %d of %d without its cues", row.DeafenedWins, row.Seeds)
	require(row.RandomScore <= mostForLuck, "random play scored %d", row.RandomScore)
	require(row.AttentiveScore >= skillOverLuck*max(row.RandomScore, 1),
		"attentive play scored %d, against %d for random play", row.AttentiveScore, row.RandomScore)
	require(row.SingleActionScore < medals.Bronze,
		"%s scored %d, and bronze is %d", row.SingleAction, row.SingleActionScore, medals.Bronze)
	require(row.AttentiveWhole >= medals.Silver,
		"attentive play scored %d, and silver is %d", row.AttentiveWhole, medals.Silver)
	return misses
}

// arcadeMisses describes each target that the games fall short of together.
func arcadeMisses(rows []Row) []string {
	if accuracy := RandomAccuracy(rows); accuracy < leastAccuracy || accuracy > mostAccuracy {
		return []string{fmt.Sprintf("random play's median accuracy is %d%%, not %d%% to %d%%", accuracy, leastAccuracy, mostAccuracy)}
	}
	return nil
}

// RandomAccuracy returns the median, across games, of random play's accuracy.
func RandomAccuracy(rows []Row) int {
	var percents []int
	for _, row := range rows {
		if row.RandomAccuracy >= 0 && row.Game.Name != tutorial {
			percents = append(percents, row.RandomAccuracy)
		}
	}
	return median(percents)
}
