package balance

import (
	"fmt"
	"slices"
	"strings"
)

// markdown writes a table, with words to the left and figures to the right.
func markdown(heads []string, wordColumns int, rows [][]string) string {
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	table := line(heads) + strings.Repeat("|---", wordColumns) + strings.Repeat("|---:", len(heads)-wordColumns) + "|\n"
	for _, cells := range rows {
		table += line(cells)
	}
	return table
}

// winsTable has a column for each match, with the wins by sight and by ear.
func winsTable(rows []Row) string {
	heads := []string{"game"}
	for _, match := range matches {
		heads = append(heads, fmt.Sprintf("%v on %v", match.skill, match.level))
	}
	heads = append(heads, "by captions", "without cues")

	var lines [][]string
	for _, row := range rows {
		cells, paired := []string{row.Game.Name}, len(matches)*len(senses)
		for pair := range slices.Chunk(row.Tallies[:paired], len(senses)) {
			cells = append(cells, fmt.Sprintf("%d, %d", pair[0].Wins, pair[1].Wins))
		}
		for _, tally := range row.Tallies[paired:] {
			cells = append(cells, fmt.Sprint(tally.Wins))
		}
		if row.Game.Name == tutorial {
			cells = append(cells, "not run")
		}
		lines = append(lines, cells)
	}
	return markdown(heads, 1, lines)
}

func scoresTable(rows []Row) string {
	var lines [][]string
	for _, row := range rows {
		medals, accuracy, single := row.Game.Medals, "none", "not run"
		if row.RandomAccuracy >= 0 {
			accuracy = fmt.Sprintf("%d%%", row.RandomAccuracy)
		}
		if row.Game.Name != tutorial {
			single = strings.TrimSpace(fmt.Sprintf("%s %d", row.SingleAction, row.SingleActionScore))
		}
		lines = append(lines, []string{
			row.Game.Name, fmt.Sprint(row.RandomScore), accuracy, fmt.Sprint(row.ExpertScore), single,
			fmt.Sprint(row.expertOnMedium().MedianScore),
			fmt.Sprintf("%d, %d, %d", medals.Bronze, medals.Silver, medals.Gold),
		})
	}
	return markdown([]string{
		"game", "random", "its accuracy", "expert", "best single action", "expert, whole run", "bronze, silver, gold",
	}, 1, lines)
}

func exploitsTable(exploits []Exploit) string {
	var lines [][]string
	for _, exploit := range exploits {
		lines = append(lines, []string{
			exploit.Game.Name, exploit.Strategy.Describe(exploit.Game),
			fmt.Sprint(exploit.Wins[0]), fmt.Sprint(exploit.Wins[1]),
			fmt.Sprint(exploit.BestScore), fmt.Sprint(exploit.Game.Medals.Silver),
		})
	}
	return markdown([]string{"game", "strategy", "wins on medium", "on expert", "best score", "silver"}, 2, lines)
}
