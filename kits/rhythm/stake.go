package rhythm

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// stake is a pot that climbs [Rules.Prizes] with each try that is won. A round
// lasts until it is banked or lost.
type stake struct {
	wins, banked int
	won          bool          // the latest try
	suspense     engine.Millis // until that shows
	undecided    bool          // a try has been won, and the player has yet to choose
	asking       bool
	spent        bool
}

// Wins returns how many tries in a row the pot has survived.
func (p *Play) Wins() int { return p.stake.wins }

// Banked returns the sum of the pots that the player has kept.
func (p *Play) Banked() int { return p.stake.banked }

// Gamble settles one try for the pot, after a suspense that ends before the
// next phrase is composed. After a win the kit asks whether to bank the pot,
// with Left, or risk it on that phrase, with Right. A loss ends the round.
func (p *Play) Gamble(won bool, suspense engine.Millis) {
	p.stake.won, p.stake.suspense = won, max(suspense, engine.Tick)
}

func (p *Play) resolveGamble() {
	switch s := &p.stake; {
	case !s.suspense.CountDown():
	case s.won:
		s.wins, s.undecided = s.wins+1, true
	default:
		if s.wins > 0 {
			p.frame.Faults.Note(lostPot, review.Cost(s.wins)*review.Life)
		}
		s.wins, s.spent = 0, true
	}
}

func (p *Play) pot() int {
	if p.stake.wins == 0 {
		return 0
	}
	return p.rules.Prizes[p.stake.wins-1]
}

// offer asks the player to choose. The top prize banks itself.
func (p *Play) offer() {
	if p.stake.wins == len(p.rules.Prizes) {
		p.decide(engine.Left)
		return
	}
	p.stake.asking = true
	question := text.Fill("Pot {$pot}. Press {left} to keep it, or {right} to try for {$next}.",
		p.pot(), p.rules.Prizes[p.stake.wins])
	p.Emit(engine.Event{Cue: Question, At: p.rules.Mark, Say: question})
}

func (p *Play) decide(action engine.Action) {
	p.stake.undecided, p.stake.asking = false, false
	p.cursor = p.Now() + p.rules.Lead
	if action == engine.Left {
		if p.stake.wins < len(p.rules.Prizes) && p.pot() < max(p.Par, p.rules.Prizes[0]+1) {
			p.frame.Faults.Note(smallPot, review.Life)
		}
		p.AddScore(p.pot())
		p.stake = stake{banked: p.stake.banked + p.pot(), spent: true}
		p.Emit(engine.Event{Cue: coins, At: p.rules.Mark})
	}
}

func (p *Play) drawOffer(c *engine.Canvas) {
	const centre, width, y = engine.StageWidth/2 + 30, 230, 450
	for i, answer := range [...]struct {
		text, key string
		action    engine.Action
		color     engine.Color
	}{{"KEEP IT", "{left}", engine.Left, cue.Good}, {"GO AGAIN", "{right}", engine.Right, cue.Warning}} {
		x := centre + (float64(i)-0.5)*(width+20)
		c.RoundRect(x-width/2, y-48, width, 96, 20, engine.Ink)
		c.Stroke(answer.color, 5)
		c.Button(answer.action, x, y, width, 96)
		c.Text(answer.text, x, y-17, lettering(36, answer.color, width-30))
		c.Text(answer.key, x, y+23, lettering(30, engine.White, width-30))
	}
	c.Tag("question", centre, y, 0)
}
