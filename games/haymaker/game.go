// Package haymaker is the fairground's high striker: three sweeps make one
// punch, and every ring of the bell can be banked or put at risk.
package haymaker

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Game returns Haymaker.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "haymaker", Title: "Haymaker", Trains: "Nerve",
		Pitch:        "Feet, hips, fist: ring the bell, then bank the pot or swing again.",
		Instructions: instructions(),
		ByEar:        byEar(),
		TapAction:    engine.Jab,
		Crowd:        true,
		HUD: []engine.Field{
			{Name: "banked", Label: "Banked", Group: engine.GroupYou},
			{Name: "spare", Label: "Spare swings", Group: engine.GroupYou},
		},
		Cues:   append(rhythm.Specs(rhythm.Climb, rhythm.Ding), cues()...),
		Medals: engine.Medals{Bronze: 8000, Silver: 16000, Gold: 25300},
		Basics: []engine.Basic{
			engine.Answered(rhythm.Climb, engine.Jab),
			engine.Answered(rhythm.Question),
		},
	}
	return rhythm.Define(about, rhythm.Rules{
		Moves:   []engine.Control{{Action: engine.Jab, Label: "Stop"}},
		Unit:    "Ticket",
		Rounds:  tickets[:],
		Prizes:  prizes[:],
		WarmUp:  12,
		Contact: latch,
		Mark:    engine.Point{X: 470, Y: 150},
		New:     newStall,
	})
}

var prizes = [...]int{500, 1500, 3000, 5000, 8000} // by bells in a row

const (
	usualTarget           = 6000
	firstBellWindow       = 135           // percent, so that a newcomer gets a pot to be greedy with
	narrowing, quickening = 14, 6         // percent, for each bell in a row
	feet, hips, fist      = 380, 320, 260 // ms for each step of a sweep
	rest                  = 1700          // ms, while the puck flies
)

type stall struct {
	*rhythm.Play
	target int
	spare  int // swings that may fall short and be taken again
	tower  highStriker
}

func newStall(p *rhythm.Play) rhythm.Hooks {
	s := &stall{Play: p, target: engine.Scale(usualTarget, p.Difficulty.Aggression), tower: newHighStriker(prizes[:])}
	s.spare = p.Difficulty.MistakeBudget
	p.Par = s.target / len(tickets)
	return rhythm.Hooks{Compose: s.compose, Judged: s.judged, Close: s.close, Report: s.report, Draw: s.draw}
}

// compose lays one swing. Every bell in a row makes it quicker and tighter.
func (s *stall) compose(from engine.Millis) engine.Millis {
	speed := s.Difficulty.Speed + engine.Percent(quickening*s.Wins())
	window := engine.Percent(100 - narrowing*s.Wins())
	if s.Wins() == 0 {
		window = firstBellWindow
	}
	sweep := func(step engine.Millis) rhythm.Sweep {
		return rhythm.Sweep{Step: engine.Divide(step, speed), Window: window}
	}
	return s.Sweeps(from, engine.Jab, sweep(feet), sweep(hips), sweep(fist)) + rest
}

// judged throws the punch after the third sweep. Even a short one scores its height.
func (s *stall) judged(rhythm.Verdict) {
	power, settled := s.Power()
	if !settled {
		return
	}
	s.Throw(combat.Cross)
	s.tower.struckAt, s.tower.height = s.Now(), min(100*power/rhythm.LeastGood, 100)
	s.AddScore(int(s.tower.height))

	outcome := fellShort
	if power >= rhythm.LeastGood {
		outcome = rhythm.Ding
	}
	s.Emit(engine.Event{Cue: launch, At: s.tower.pad()})
	landing := s.tower.atTheTop(outcome)
	if outcome == fellShort && s.spare > 0 {
		s.spare--
		landing.Callout, landing.Caption = "SWING AGAIN", "Short: swing again"
		landing.Say = text.Fill("Swing again. Spare swings left: {$spare}.", s.spare)
	} else {
		s.Gamble(outcome == rhythm.Ding, landing.In)
	}
	s.Emit(landing)
}

func (s *stall) close() (passed bool, summary string) {
	passed = s.Round < len(tickets)-1 || s.Banked() >= s.target
	return passed, text.Fill("You have banked {$banked}. The target is {$target}.", s.Banked(), s.target)
}

func (s *stall) report(hud *engine.HUD) {
	hud.Count("banked", s.Banked(), s.target)
	hud.Number("spare", s.spare)
}
