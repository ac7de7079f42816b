package defence

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
)

func (d *Drill) beginRound(afterFlawless bool) {
	d.frame.BeginRound()
	round := d.frame.Round
	d.stream = stream{pace: d.rules.paceOf(round, d.Run.Difficulty), attacksLeft: d.rules.Attacks}
	d.Wait, d.hurt = firstWait, false
	title := frame.RoundTitle(round)
	if afterFlawless {
		title = text.Join("Untouched!", title)
	}
	d.frame.Show(title, d.rules.Rounds[round-1], introTime)
	d.frame.Break(introTime, func() { d.Run.Emit(engine.Event{Cue: cue.Bell}) })
}

func (d *Drill) endRound() {
	if !d.hurt {
		d.Run.AddScore(flawlessPoints)
	}
	d.Run.Emit(engine.Event{Cue: cue.Bell})
	switch {
	case d.frame.Round < d.frame.Rounds:
		d.beginRound(!d.hurt)
		d.frame.Announce()
	case d.rules.Health > 0:
		d.decide(engine.Lost, "OUT OF TIME")
	default:
		d.decide(engine.Won, "STILL STANDING!")
	}
}

func (d *Drill) decide(verdict engine.Outcome, title string) {
	line, end := d.rules.Won, d.Run.Win
	if d.verdict = verdict; verdict == engine.Lost {
		line, end = d.rules.Lost, d.Run.Lose
		d.playTune()
	} else {
		d.Run.AddScore(healthPoints*d.You.Health.Whole() + roundPoints*(d.frame.Rounds-d.frame.Round))
	}
	d.frame.Show(title, line, verdictTime)
	if d.fallen() != nil { // the banner waits for the fall, and a line would lie across them
		d.frame.Banner.Line, d.frame.Banner.Life = "", verdictTime-art.FallPause
	}
	d.frame.Break(verdictTime, func() {
		d.review()
		end(text.Join(line, text.Fill("You reached round {$round} of {$rounds}.", d.frame.Round, d.frame.Rounds)))
	})
}
