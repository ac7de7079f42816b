package engine_test

import (
	"reflect"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func TestDifficultyIsExactlyElevenValues(t *testing.T) {
	table := map[string][4]int64{ // Easy, Medium, Hard, Expert
		"ReactionWindow":  {750, 500, 360, 260},
		"TimingWindow":    {140, 100, 80, 62},
		"Speed":           {80, 100, 115, 130},
		"Aggression":      {60, 100, 125, 150},
		"GuardRate":       {20, 40, 58, 75},
		"DamageDealt":     {125, 100, 90, 80},
		"DamageTaken":     {60, 100, 120, 145},
		"SpawnRate":       {80, 100, 120, 145},
		"ScoreMultiplier": {75, 100, 140, 200},
		"RampRate":        {60, 100, 130, 160},
		"MistakeBudget":   {5, 3, 2, 1},
	}
	for column, name := range []string{"easy", "medium", "hard", "expert"} {
		level, known := engine.ParseLevel(name)
		equal(t, name+" is known", known, true)
		values := reflect.ValueOf(newRig().open(headless.Options{Level: level}).run.Difficulty)
		equal(t, "values", values.NumField(), 11)
		for field, row := range table {
			equal(t, name+" "+field, values.FieldByName(field).Int(), row[column])
		}
	}
}

func TestScoreIsScaledByDifficultyAndNeverNegative(t *testing.T) {
	run := newRig().open(headless.Options{Level: engine.Hard}).run
	equal(t, "added", run.AddScore(100), 140)
	equal(t, "taken", run.AddScore(-500), -140)
	equal(t, "score", run.Score(), 0)
}

func TestAComboMultipliesPointsUntilItIsBroken(t *testing.T) {
	r := playing()
	var added []int
	for range 7 {
		added = append(added, r.run.AddCombo(10))
	}
	equalList(t, "points", added, 10, 10, 10, 20, 20, 20, 30)
	r.run.BreakCombo()
	equal(t, "points after a break", r.run.AddCombo(10), 10)
	equal(t, "longest combo", r.Result().LongestCombo, 7)
}

func TestAComboDecaysInGameTimeBeforeTheGameUpdates(t *testing.T) {
	r := playing()
	seen := 0
	r.update = func(*engine.Input) { seen = r.run.Combo() }
	r.run.AddCombo(1)
	r.pass(900)
	r.run.KeepCombo()
	r.Pause()
	r.pass(5000)
	r.Resume()
	r.frame(0)
	r.pass(998)
	equal(t, "combo just inside its window", seen, 1)
	r.pass(2)
	equal(t, "combo at its end", seen, 0)
}

func TestAccuracyNeedsEnoughAttempts(t *testing.T) {
	r := playing()
	r.run.Attempt(true)
	_, counts := r.Result().Accuracy()
	equal(t, "one attempt counts", counts, false)
	for attempt := range 39 {
		r.run.Attempt(attempt < 29)
	}
	accuracy, _ := r.Result().Accuracy()
	equal(t, "accuracy", accuracy, 0.75)
}

func TestEffectsDoNotDrawOnTheRulesRandomness(t *testing.T) {
	draw := func(seed uint64, sparks bool) int {
		r := newRig().open(headless.Options{Seed: seed}).begin()
		if sparks {
			r.emit(engine.Event{Cue: cueThud, At: engine.Point{X: 400, Y: 300}})
		}
		return r.run.Rand.Below(1 << 30)
	}
	equal(t, "a draw after sparks", draw(1, true), draw(1, false))
	equal(t, "another seed gives the same", draw(2, false) == draw(1, false), false)
}
