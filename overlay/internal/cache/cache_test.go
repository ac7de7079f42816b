package cache

import "testing"

func TestSteadyValuesOutliveAStreamOfOthers(t *testing.T) {
	const size = 8
	made := map[int]int{}
	c := New(size, func(key int) int {
		made[key]++
		return -key
	})
	for passing := 2; passing < 500; passing++ {
		if c.Get(1) != -1 || c.Get(passing) != -passing {
			t.Fatal("wrong value")
		}
	}
	if kept := len(c.recent) + len(c.past); made[1] != 1 || kept > 2*size {
		t.Errorf("made the steady value %d times, and kept %d", made[1], kept)
	}
}
