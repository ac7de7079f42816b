package wording

import (
	"reflect"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

func TestResultMarksNewRecordsAndNamesTheNextMedal(t *testing.T) {
	def := engine.Definition{
		Records: engine.BestScore | engine.LongestCombo | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 100, Silver: 200, Gold: 300},
	}
	result := engine.Result{
		Outcome: engine.Won, Level: engine.Hard, Assisted: true,
		Score: 250, LongestCombo: 4, FurthestRound: 2, Attempts: 12, Successes: 8,
	}
	got := Result(def, result, store.Saved{New: engine.LongestCombo, Before: store.Bests{Score: 280}}, "")
	got.Conditions, got.Verdict, got.Tally = english(got.Conditions), english(got.Verdict), english(got.Tally)
	got.Figures = inEnglish(got.Figures)
	want := Report{
		Title: "Victory", Conditions: "This run, on Hard, assisted",
		Medal: "silver", Verdict: "Silver medal. Score 300 for gold.",
		Tally: "You scored 250. New record: longest combo.",
		Figures: []Figure{
			{Label: "Score", Value: "250"},
			{Label: "Longest combo", Value: "4", New: true},
			{Label: "Accuracy", Value: "67%"},
			{Label: "Your best", Value: "280"},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAScorelessLossStillShowsItsScore(t *testing.T) {
	got := Result(engine.Definition{}, engine.Result{Outcome: engine.Lost}, store.Saved{}, "")
	if got.Title != "Not your round" || got.Verdict != "" ||
		!reflect.DeepEqual(got.Figures, []Figure{{Label: "Score", Value: "0"}}) {
		t.Errorf("got %+v", got)
	}
}

func TestAFirstScoreIsARecordOnlyIfItWinsSomething(t *testing.T) {
	def := engine.Definition{Medals: engine.Medals{Bronze: 100, Silver: 200, Gold: 300}}
	for _, test := range []struct {
		outcome       engine.Outcome
		score, before int
		hailed        bool
	}{{engine.Lost, 99, 0, false}, {engine.Lost, 100, 0, true}, {engine.Won, 99, 0, true}, {engine.Lost, 99, 5, true}} {
		saved := store.Saved{New: engine.BestScore, Before: store.Bests{Score: test.before}}
		got := Result(def, engine.Result{Outcome: test.outcome, Score: test.score}, saved, "")
		if got.Figures[0].New != test.hailed || strings.Contains(got.Tally, "New record") != test.hailed {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestRecordsKeepAssistedOnesApart(t *testing.T) {
	records := store.Records{Bests: store.Bests{FastestReaction: 240}, Assisted: store.Bests{Score: 900}}
	got := inEnglish(Records(engine.BestScore|engine.FastestReaction, records))
	want := []Figure{{Label: "Fastest reaction", Value: "240 ms"}, {Label: "Score, assisted", Value: "900"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAMedalEarnsThoseBelowIt(t *testing.T) {
	medals := engine.Medals{Bronze: 100, Silver: 200, Gold: 300}
	if !Earned(medals, "bronze", 200) || !Earned(medals, "silver", 200) || Earned(medals, "gold", 200) || Earned(medals, "bronze", 99) {
		t.Error("200 should earn bronze and silver, and 99 nothing")
	}
}

func TestControlsAreSpokenWithTheirState(t *testing.T) {
	for want, control := range map[string]Control{
		"Mono, on. Both ears.":     {Kind: "checkbox", Name: " Mono\n", Checked: true, About: "Both ears."},
		"Mono, off.":               {Kind: "checkbox", Name: "Mono"},
		"Game speed, slider, 50%.": {Kind: "range", Name: "Game speed", Value: "50%"},
		"Game speed, 50%.":         {Kind: "range", Name: "Game speed", Value: "50%", Terse: true},
		"Mono, on.":                {Kind: "checkbox", Name: "Mono", Checked: true, Terse: true},
		"All games.":               {Kind: "a", Name: "All games", Terse: true},
		"Voice, list, Ann.":        {Kind: "select", Name: "Voice", Value: "Ann"},
		"All games, link.":         {Kind: "a", Name: "All games"},
		"Paused. One. Two!":        {Kind: "h1", Name: "Paused", About: "One\n\nTwo!\n"},
	} {
		if got := control.Spoken(&text.Door{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// english returns a message as a player reads it.
func english(message string) string { return new(text.Door).Say(message) }

func inEnglish(figures []Figure) []Figure {
	for i := range figures {
		figures[i].Label, figures[i].Value = english(figures[i].Label), english(figures[i].Value)
	}
	return figures
}
