package history

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

// CSVHeader is the first row of a file of [CSV] rows. It is the same in every language.
const CSVHeader = "player,date,game,difficulty,assists,assisted,outcome," +
	"score,longest_combo,furthest_round,accuracy_percent,fastest_reaction_ms,career\r\n"

// CSV returns a row for each of a player's runs. Any figure but the score is
// left empty if it is zero, which means that there was none.
func CSV(player string, runs []Run) string {
	var rows strings.Builder
	for _, run := range runs {
		cells := []string{
			textCell(player), strings.Replace(run.Ended, "T", " ", 1), textCell(run.Game), run.Level.String(),
			address.WriteAids(run.Aids), strconv.FormatBool(run.Aids.BuyTime()), outcomeNames[run.Outcome],
		}
		for _, figure := range run.figures() {
			cell := ""
			if *figure > 0 || figure == &run.Score {
				cell = strconv.Itoa(*figure)
			}
			cells = append(cells, cell)
		}
		rows.WriteString(strings.Join(cells, ",") + "," + strconv.FormatBool(run.Career) + "\r\n")
	}
	return rows.String()
}

// textCell quotes a text. A spreadsheet reads even a quoted cell as a formula,
// a number or a date if it can, so one that it might gets an apostrophe first.
func textCell(text string) string {
	const formulaStarts = "=+-@\t\r＝＋－＠"
	formula := strings.IndexAny(text, formulaStarts) == 0
	number := strings.ContainsAny(text, "0123456789") && !strings.ContainsFunc(text, unicode.IsLetter)
	if formula || number {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}
