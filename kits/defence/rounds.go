package defence

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func (d *Drill) beginRound() {
	d.round++
	d.Run.ReachRound(d.round)
	d.stream = stream{pace: d.rules.paceOf(d.round, d.Run.Difficulty), attacksLeft: d.rules.Attacks}
	d.Wait, d.hurt = firstWait, false
	d.breakLeft, d.title, d.subtitle = introTime, "Round "+strconv.Itoa(d.round), d.rules.Rounds[d.round-1]
}

func (d *Drill) announce() { d.Run.Say(d.title + ". " + d.subtitle) }

func (d *Drill) endRound() {
	if !d.hurt {
		d.Run.AddScore(flawlessPoints)
	}
	d.Run.Emit(engine.Event{Cue: cue.Bell})
	switch {
	case d.round < len(d.rules.Rounds):
		flawless := !d.hurt
		d.beginRound()
		if flawless {
			d.title = "Untouched! " + d.title
		}
		d.announce()
	case d.rules.Health > 0:
		d.decide(engine.Lost, "OUT OF TIME")
	default:
		d.decide(engine.Won, "STILL STANDING!")
	}
}

func (d *Drill) decide(verdict engine.Outcome, title string) {
	d.verdict, d.breakLeft, d.title, d.subtitle = verdict, verdictTime, title, d.rules.Lost
	if verdict == engine.Lost {
		d.playTune()
	} else {
		d.subtitle = d.rules.Won
		d.Run.AddScore(healthPoints*d.You.Health.Whole() + roundPoints*(len(d.rules.Rounds)-d.round))
	}
}
