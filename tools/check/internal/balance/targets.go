package balance

import "fmt"

const (
	mostForLuck   = 600
	skillOverLuck = 10
	// The median, across all the games, of random play's accuracy in percent.
	leastAccuracy, mostAccuracy = 40, 70
)

// checklist gathers the targets that something misses.
type checklist struct {
	subject string
	misses  []string
}

func (c *checklist) require(met bool, format string, args ...any) {
	if !met {
		c.misses = append(c.misses, c.subject+": "+fmt.Sprintf(format, args...))
	}
}

// Misses describes each target that the game falls short of.
func (row Row) Misses() []string {
	check := checklist{subject: row.Game.Name}
	for _, tally := range row.Tallies {
		check.require(tally.within(0), "%s", tally.shortfall())
	}
	return append(check.misses, row.scoreMisses()...)
}

func (row Row) scoreMisses() []string {
	if row.Game.Name == tutorial {
		return nil
	}
	check, medals, whole := checklist{subject: row.Game.Name}, row.Game.Medals, row.expertOnMedium().MedianScore
	check.require(row.RandomScore <= mostForLuck, "random play scored %d", row.RandomScore)
	check.require(row.ExpertScore >= skillOverLuck*max(row.RandomScore, 1),
		"the expert scored %d, against %d for random play", row.ExpertScore, row.RandomScore)
	check.require(row.SingleActionScore < medals.Bronze,
		"%s scored %d, and bronze is %d", row.SingleAction, row.SingleActionScore, medals.Bronze)
	check.require(whole >= medals.Silver, "the expert scored %d, and silver is %d", whole, medals.Silver)
	return check.misses
}

// arcadeMisses describes each target that the games fall short of together.
func arcadeMisses(rows []Row) []string {
	if accuracy := RandomAccuracy(rows); accuracy < leastAccuracy || accuracy > mostAccuracy {
		return []string{
			fmt.Sprintf("random play's median accuracy is %d%%, not %d%% to %d%%",
				accuracy, leastAccuracy, mostAccuracy),
		}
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
