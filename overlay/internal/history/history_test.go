package history

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

const sampleLine = "2027-01-31T18:04:09 haymaker hard speed-50.steps won 5200 4 0 82 0"

func TestALineIsReadBackOrRefused(t *testing.T) {
	if run, valid := Parse(sampleLine); !valid || run.Line() != sampleLine || run.Ended != "2027-01-31T18:04:09" {
		t.Errorf("read %+v, %v", run, valid)
	}
	for old, next := range map[string]string{
		"T": " ", "hard": "soft", "won": "drew", "steps": "stilts", "5200": "-1", "82": "0.82", "82 0": "82",
	} {
		if run, valid := Parse(strings.Replace(sampleLine, old, next, 1)); valid {
			t.Errorf("with %q, read %+v", next, run)
		}
	}
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	run, _ := Parse(sampleLine)
	for name, cell := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "＝A1": "'＝A1", "007": "'007",
		"1/2": "'1/2", `Al "Jab", Jr`: `Al "Jab", Jr`, "2Pac": "2Pac", "Zoë-Ann": "Zoë-Ann",
	} {
		rows, err := csv.NewReader(strings.NewReader(CSVHeader + CSV(name, []Run{run}))).ReadAll()
		want := []string{
			cell, "2027-01-31 18:04:09", "haymaker", "hard", "speed-50.steps", "true", "won", "5200", "4", "", "82", "",
			"false",
		}
		if err != nil || !slices.Equal(rows[1], want) {
			t.Errorf("%s gave %q, %v", name, rows, err)
		}
	}
}

func TestASkillPutsItsGamesOnOneScale(t *testing.T) {
	games := map[string]engine.Definition{
		"bag":  {Trains: "Timing", Medals: engine.Medals{Gold: 100}},
		"rope": {Trains: "Timing", Medals: engine.Medals{Gold: 1000}},
		"draw": {Trains: "Reaction", Medals: engine.Medals{Gold: 10}},
	}
	runs := append(slices.Repeat([]Run{{Game: "draw", Score: 1, Outcome: engine.Lost}}, Plotted+1),
		Run{Game: "bag", Score: 50, Outcome: engine.Lost},
		Run{Game: "bag", Score: 1},
		Run{Game: "bag", Score: 1, Outcome: engine.Won, Career: true},
		Run{Game: "stranger", Score: 1, Outcome: engine.Won},
		Run{Game: "rope", Score: 2000, Outcome: engine.Won, Aids: engine.Aids{Waiting: true}})
	skills := Skills(runs, games)
	if len(skills) != 2 || skills[0].Name != "Timing" || len(skills[1].Marks) != Plotted {
		t.Fatalf("the skills are %+v", skills)
	}
	if count, first, last := skills[0].Trend(); count != 1 || first != 50 || last != 200 {
		t.Errorf("the trend of %d is from %d to %d", count, first, last)
	}
	want := Plot{Line: "M75 75L225 0", Gold: "M0 50h300", Dots: "M75 75h0M225 0h0", Assisted: "M225 0h0"}
	if got := skills[0].Plot(); got != want {
		t.Errorf("the plot is %+v", got)
	}
}
