// Package haymaker is the fairground's high striker: three sweeps make one
// punch, and every ring of the bell can be banked or put at risk.
package haymaker

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Game returns Haymaker.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "haymaker", Title: "Haymaker", Trains: "Nerve",
		Pitch: "Feet, hips, fist: ring the bell, then bank the pot or swing again.",
		Instructions: []string{
			"Bank the target with four tickets.",
			"Stop each of three sweeps on the gold with {jab}. Three good ones ring the bell.",
			"Then bank the pot with {left}, or risk it with {right} on a harder swing. Fall short and it is gone.",
		},
		ByEar: []string{
			"Each sweep is five even notes that climb. Press {jab} with the fifth.",
			"After the bell, take your time: {left} banks the pot, and {right} risks it.",
		},
		TapAction: engine.Jab, Crowd: true,
		HUD:    []engine.Field{{Name: "banked", Label: "Banked", Group: engine.GroupYou}, {Name: "pot", Label: "Pot", Group: engine.GroupThem}},
		Cues:   rhythm.Specs(rhythm.Climb, rhythm.Question, rhythm.Launch, rhythm.Ding, rhythm.Short, rhythm.Coins),
		Medals: engine.Medals{Bronze: 7500, Silver: 15000, Gold: 23500},
	}
	return rhythm.Define(about, rhythm.Rules{
		Moves: []engine.Control{{Action: engine.Left, Label: "Bank"}, {Action: engine.Right, Label: "Risk"}, {Action: engine.Jab, Label: "Stop"}},
		Unit:  "Ticket", Contact: rhythm.Latch, Mark: engine.Point{X: 440, Y: 150}, New: newStall,
		Rounds: []rhythm.Round{
			{Title: "Step right up", Intro: "Stop each sweep with {jab}."}, {Title: "Second ticket", Intro: "Feet, hips, fist."},
			{Title: "Third ticket", Intro: "How is your nerve?"}, {Title: "Last ticket", Intro: "Make it count."},
		},
	})
}

const (
	lastTicket, usualTarget = 3, 7500
	bellPower               = 75            // one missed sweep cannot reach it
	narrowing, quickening   = 14, 6         // percent, for each bell in a row
	feet, hips, fist        = 380, 320, 260 // ms for each step of a sweep
	rest                    = 1700          // ms, while the puck flies
)

var pots = [...]int{0, 500, 1500, 3000, 5000, 8000} // by bells in a row

type stall struct {
	*rhythm.Play
	bells, banked, target int
	undecided, spent      bool
	tower                 art.HighStriker
}

func newStall(p *rhythm.Play) rhythm.Hooks {
	s := &stall{Play: p, target: engine.Scale(usualTarget, p.Difficulty.Aggression), tower: art.NewHighStriker(pots[1:])}
	return rhythm.Hooks{Compose: s.compose, Judged: s.judged, Answered: s.answered, Close: s.close, Report: s.report, Draw: s.draw}
}

func (s *stall) compose(from engine.Millis) engine.Millis {
	switch {
	case s.undecided && s.bells == len(pots)-1:
		s.answered(engine.Left)
	case s.undecided:
		s.Ask("Pot " + strconv.Itoa(pots[s.bells]) + ". Bank with {left}, or risk it for " + strconv.Itoa(pots[s.bells+1]) + " with {right}.")
	case !s.spent:
		sweep := func(step engine.Millis) rhythm.Sweep {
			step = engine.Divide(step, s.Difficulty.Speed+engine.Percent(quickening*s.bells))
			return rhythm.Sweep{Step: step, Window: engine.Percent(100 - narrowing*s.bells)}
		}
		return s.Sweeps(from, engine.Jab, sweep(feet), sweep(hips), sweep(fist)) + rest
	}
	return 0
}

func (s *stall) judged(rhythm.Verdict) {
	power, settled := s.Power()
	if !settled {
		return
	}
	s.Throw(combat.Cross)
	s.tower.StruckAt, s.tower.Height = s.Now(), min(100*power/bellPower, 100)
	s.Emit(engine.Event{Cue: rhythm.Launch, At: engine.Point{X: art.StrikerPadX, Y: art.HeadY}})
	outcome := engine.Event{Cue: rhythm.Ding, In: art.StrikerFlight, At: engine.Point{X: art.StrikerX, Y: art.StrikerBellY}, CalloutAt: engine.Point{X: 530, Y: 130}}
	s.bells++
	if s.undecided = power >= bellPower; !s.undecided {
		outcome.Cue, s.bells, s.spent = rhythm.Short, 0, true
	}
	s.Emit(outcome)
}

func (s *stall) answered(action engine.Action) {
	if s.undecided, s.spent = false, action == engine.Left; s.spent {
		s.banked += pots[s.bells]
		s.AddScore(pots[s.bells])
		s.bells = 0
		s.Emit(engine.Event{Cue: rhythm.Coins, At: engine.Point{X: 830, Y: 170}})
	}
}

func (s *stall) close() (bool, string) {
	s.spent = false
	return s.Round < lastTicket || s.banked >= s.target, "You have banked " + strconv.Itoa(s.banked) + ". The target is " + strconv.Itoa(s.target) + "."
}

func (s *stall) report(hud *engine.HUD) {
	hud.Count("banked", s.banked, s.target)
	hud.Number("pot", pots[s.bells])
}

func (s *stall) draw(c *engine.Canvas) {
	s.tower.Draw(c, s.Now(), s.Fighter(art.Anvil.Look(), art.StrikerStand), s.bells)
	s.DrawGauges(c, 50, engine.Jab, "FEET", "HIPS", "FIST")
	s.DrawQuestion(c, "{left}  BANK IT", "RISK IT  {right}")
}
