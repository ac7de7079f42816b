package balance

import (
	"fmt"
	"strings"
)

// Table writes the rows as Markdown.
func Table(rows []Row) string {
	var table strings.Builder
	table.WriteString("| game | random | its accuracy | attentive | best single action | attentive, whole run " +
		"| bronze, silver, gold | attentive wins, Easy to Expert | listening wins | without cues | by captions |\n")
	table.WriteString("|---" + strings.Repeat("|---:", 10) + "|\n")
	for _, row := range rows {
		medals, wins := row.Game.Medals, row.AttentiveWins
		accuracy, single, deafened := "none", "not run", "not run"
		if row.RandomAccuracy >= 0 {
			accuracy = fmt.Sprintf("%d%%", row.RandomAccuracy)
		}
		if row.Game.Name != tutorial {
			single = strings.TrimSpace(fmt.Sprintf("%s %d", row.SingleAction, row.SingleActionScore))
			deafened = fmt.Sprint(row.DeafenedWins)
		}
		fmt.Fprintf(&table, "| %s | %d | %s | %d | %s | %d | %d, %d, %d | %d, %d, %d, %d | %d | %s | %d |\n",
			row.Game.Name, row.RandomScore, accuracy, row.AttentiveScore, single, row.AttentiveWhole,
			medals.Bronze, medals.Silver, medals.Gold, wins[0], wins[1], wins[2], wins[3],
			row.ListeningWins, deafened, row.ReadingWins)
	}
	return table.String()
}
