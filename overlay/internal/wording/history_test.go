package wording

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
)

func TestATrendHasThePlotsFacts(t *testing.T) {
	const best = " the best at 90% of a gold medal’s score. "
	for want, marks := range map[string][]int{
		"1 run, at 90% of a gold medal’s score.":                                                {90},
		"2 runs," + best + "Steady at 90%.":                                                     {90, 90},
		"2 runs," + best + "Up from 10% in the first to 90% in the last.":                       {10, 90},
		"4 runs," + best + "Up from an average of 15% to 80%, over the first and the last 2.":   {10, 20, 90, 70},
		"4 runs," + best + "Down from an average of 80% to 15%, over the first and the last 2.": {90, 70, 10, 20},
	} {
		var skill history.Skill
		for _, mark := range marks {
			skill.Marks = append(skill.Marks, history.Mark{OfGold: mark})
		}
		if got := new(text.Door).Say(Trend(skill)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
