package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestThePlayerTakesOverWhereARecordingEnds(t *testing.T) {
	live := playing()
	for range 3 {
		live.pass(100)
		live.Hit(engine.Jab)
	}
	live.pass(100)
	recording := live.Recording()
	recording.Length = 250

	r := ready()
	seen := r.pressTimes(engine.Jab)
	equal(t, "started", r.PlayBack(recording, 150), true)
	equalList(t, "presses before joining", *seen, 100+engine.Tick)
	for r.run.Now() < 400 {
		if r.frame(2); r.run.Now() == 160 || r.run.Now() == 350 {
			r.Hit(engine.Jab)
		}
	}
	equalList(t, "the recording's presses, then the player's", *seen, 102, 202, 352)
	equal(t, "sets no record", r.Result().Inspected, true)

	recording.Game = "another"
	equal(t, "another game's recording started", ready().PlayBack(recording, 0), false)
}
