package challenge

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

func TestOnlyTheDaysOwnRunBeatsTheDaily(t *testing.T) {
	const seed = 20270131
	daily := address.Challenge{Score: 100, Level: engine.Medium, Seed: seed, Daily: "2027-01-31"}
	better := engine.Result{Score: 101, Level: engine.Medium, Seed: seed}
	if !BeatsDaily(daily, better) {
		t.Error("a better score did not beat it")
	}
	for name, result := range map[string]engine.Result{
		"a tie":              {Score: 100, Level: engine.Medium, Seed: seed},
		"another seed":       {Score: 101, Level: engine.Medium, Seed: 1},
		"another difficulty": {Score: 101, Level: engine.Easy, Seed: seed},
		"an inspected run":   {Score: 101, Level: engine.Medium, Seed: seed, Inspected: true},
	} {
		if BeatsDaily(daily, result) {
			t.Errorf("%s beat it", name)
		}
	}
	if daily.Daily = ""; BeatsDaily(daily, better) {
		t.Error("a friend's challenge counted as a daily")
	}
}
