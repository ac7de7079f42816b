package duel

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// refereed is a match whose frames are searched for the referee.
type refereed struct {
	rig
	tags map[string]engine.Tag
}

func beginRefereed(rules Rules) *refereed {
	r := &refereed{tags: map[string]engine.Tag{}}
	def := Define(engine.Definition{}, rules)
	def.New = func(run *engine.Run) engine.Game {
		r.match = newMatch(run, rules, false)
		return engineGame{r.match}
	}
	note := func(tag engine.Tag) { r.tags[tag.Name] = tag }
	r.Player = headless.Play(def, headless.Options{Platform: engine.Platform{Tag: note}})
	r.until(fighting)
	return r
}

// refereeAfter waits, and returns where the next frame shows the referee, if it does.
func (r *refereed) refereeAfter(wait engine.Millis) (x float64, shown bool) {
	r.Wait(wait)
	clear(r.tags)
	r.Step()
	tag, shown := r.tags["referee"]
	return tag.X, shown
}

func TestTheRefereeComesForTheCountAndIsAbsentWhileBoxing(t *testing.T) {
	r := beginRefereed(twoRungs())
	if _, shown := r.refereeAfter(0); shown {
		t.Error("the referee is there at the bell")
	}
	r.floor(combat.Opponent)
	for r.Wait(firstCount); r.match.part == counting; {
		if _, shown := r.refereeAfter(0); !shown {
			t.Fatalf("no referee at the count of %d", r.match.count.number)
		}
	}
	for r.Wait(driftTime); r.match.part == fighting; {
		if _, shown := r.refereeAfter(0); shown && r.match.part == fighting {
			t.Fatalf("the referee is there with %d ms of boxing left", r.match.clock)
		}
	}
}

func TestTheRefereeWavesOffAKnockoutAndIsNotInItsReplay(t *testing.T) {
	r := beginRefereed(twoRungs())
	r.floor(combat.Player)
	r.until(decided)
	if _, shown := r.refereeAfter(0); !shown {
		t.Error("the referee left at ten")
	}
	r.until(fighting)
	if _, shown := r.refereeAfter(engine.Second); shown || !r.shows("REPLAY") {
		t.Errorf("referee %v, replay %v", shown, r.shows("REPLAY"))
	}
}

func TestTheRefereeStandsBetweenTheBoxersForADecisionAndThenLeaves(t *testing.T) {
	rules := twoRungs()
	rules.RoundTime = engine.Second
	r := beginRefereed(rules)
	r.until(decided)
	x, shown := r.refereeAfter(liftAt)
	if !shown || x <= r.match.You().X.Float() || x >= r.match.Them().X.Float() {
		t.Errorf("referee %v, at %v", shown, x)
	}
	if _, shown := r.refereeAfter(verdictTime); shown {
		t.Error("the referee stayed for the result")
	}
}

func TestTheRefereeLiftsTheWinnersArmOrBoth(t *testing.T) {
	for name, test := range map[string]struct {
		verdict verdict
		lifted  [2]bool
	}{
		"a win":  {verdict{winner: combat.Player}, [2]bool{true, false}},
		"a loss": {verdict{winner: combat.Opponent}, [2]bool{false, true}},
		"a draw": {verdict{drawn: true}, [2]bool{true, true}},
	} {
		m := begin(twoRungs(), engine.Medium).match
		var r refereeing
		r.declare(&test.verdict, verdictTime/2, [2]*art.Fighter{{Boxer: m.You()}, {Boxer: m.Them()}})
		for side, wrist := range r.wrists {
			if lifted := wrist.Y < art.HeadY; lifted != test.lifted[side] {
				t.Errorf("%s: wrist %d is at %v", name, side, wrist)
			}
		}
	}
}

func TestThereIsNoRefereeWithoutARingOrWhereAGameWantsNone(t *testing.T) {
	ringless, lesson := twoRungs(), twoRungs()
	ringless.NoRopes, lesson.NoReferee = true, true
	for _, rules := range []Rules{ringless, lesson} {
		r := beginRefereed(rules)
		r.floor(combat.Player)
		if _, shown := r.refereeAfter(firstCount); shown || r.match.part != counting {
			t.Errorf("with NoRopes %v: referee %v in part %d", rules.NoRopes, shown, r.match.part)
		}
	}
}
