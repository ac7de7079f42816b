// Package counterpuncher is a duel in which only counters hurt.
package counterpuncher

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Counter Puncher.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "counter-puncher",
		Title:  "Counter Puncher",
		Pitch:  "Nothing hurts them but a counter. Draw the punch, make it miss, make them pay.",
		Trains: "Countering",
		Instructions: []string{
			"Beat two boxers whom only counters can hurt.",
			"Tap their guard with {jab} to draw a punch, then make it miss with {slip} or {left}.",
			"A miss leaves them stumbling: answer with {cross}, or dare a slower {hook}. A block gives no such gift.",
		},
		ByEar: []string{
			"Tap {right} until the pulse turns reedy, then press {jab} to draw a punch.",
			"On the double tick, press {slip}. On the chime, wait a beat and press {cross}.",
		},
		Cues: []engine.CueSpec{{
			Cue: cueHarmless, Role: engine.Effect, Caption: "No harm",
			Meaning: "A chink of stone. That was no counter, so it did nothing.",
			Sign:    engine.SignBar, Color: cue.Dull, Callout: "NO HARM",
			Sound: engine.Sound{{Wave: engine.Triangle, Hz: 1560, Gain: 0.2, Decay: 50}, {Hz: 2230, Gain: 0.12, Start: 45, Decay: 90}},
		}},
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 3500, Silver: 7500, Gold: 12500},
	}
	return duel.Define(about, duel.Rules{
		Venue: art.Gym,
		Ladder: []duel.Contender{
			{Person: art.Frost, Style: ai.Counter, Health: 100, Power: 90, Intro: "Slow to lead. Tempt her."},
			{Person: art.Anvil, Style: ai.Slugger, Health: 120, Power: 100, Intro: "He needs no tempting."},
		},
		RoundTime: 75 * engine.Second, CallSlips: true, NoRopes: true, Twist: countersOnly,
	})
}

const (
	// A miss adds this to their recovery: time enough to hear it and answer.
	stumble      engine.Millis = 1000
	counterBonus int           = 50
	fairToDraw                 = 2 // punches, to draw each of theirs

	cueHarmless engine.Cue = "no-harm"
)

func countersOnly(m *duel.Match) duel.Hooks {
	var health engine.Fixed // theirs, as counters alone have left it
	drawing := 0            // punches since theirs was last drawn
	return duel.Hooks{
		BoutBegins: func() { health = m.Them().Health },
		Command: func(decided combat.Command) combat.Command {
			decided.Guard = max(decided.Guard, combat.High)
			if decided.Punch == combat.Jab { // too slight to overreach with
				decided.Punch = combat.Cross
			}
			return decided
		},
		Event: func(event combat.Event) {
			missed := event.Kind == combat.Slipped || event.Kind == combat.Whiffed
			switch {
			case event.By == combat.Opponent && event.Kind == combat.Told:
				drawing = 0
			case event.By == combat.Opponent && missed:
				m.Them().Overreach(engine.Scale(stumble, m.Run.Difficulty.TimingWindow))
			case event.By == combat.Player && event.Kind == combat.Countered:
				health = m.Them().Health
				m.Run.AddCombo(counterBonus)
			case event.By == combat.Player && event.Touched():
				if drawing++; drawing > fairToDraw {
					m.Waste(harmless, 2*engine.One)
				}
				m.Run.Emit(cue.Over(&m.Bout, combat.Opponent, cueHarmless))
			}
			m.Them().Health = health
		},
		Reword: reword,
		// The gym is dark but for one lamp, which turns gold for an opening.
		Behind: func(c *engine.Canvas) {
			light, x := engine.Color(0x9fd8ff), m.Them().X.Float()
			if m.Them().Phase == combat.Recovery {
				light = engine.Gold
			}
			c.Cover(engine.Color(0x060a24).Alpha(0.7))
			art.Spotlight(c, x, light)
		},
		// Until then they are grey as stone.
		Pose: func(side combat.Side, fighter art.Fighter) art.Fighter {
			if side == combat.Opponent && fighter.Boxer.Phase != combat.Recovery && fighter.Boxer.Phase < combat.Stunned {
				fighter.Look.Skin = fighter.Look.Skin.Mix(0x9aa7bd, 0.85)
			}
			return fighter
		},
	}
}

var (
	harmless = review.Fault{
		Name: "harmless punch",
		Tip:  "You threw a punch that could do no harm #. One {jab} draws theirs: make it miss with {slip}, and only then throw {cross}.",
	}
	uncountered = review.Fault{
		Name: "unused opening",
		Tip:  "You foiled an attack and landed no counter #. Make it miss with {slip}, then answer with {cross}.",
	}
	unslipped = review.Fault{
		Name: "unslipped punch",
		Tip:  "You stood in the way of a punch #. Press {slip} on the double tick: only a miss leaves them stumbling.",
	}
)

// reword keeps the advice to what works here, where a guard earns nothing and
// a blocked jab is bait.
func reword(fault review.Fault) review.Fault {
	switch fault {
	case review.HitGuard:
		return review.Fault{}
	case review.Unanswered:
		return uncountered
	case review.OpenHigh, review.OpenLow, review.OverGuard, review.UnderGuard, review.LateGuard, review.Chipped:
		return unslipped
	default:
		return fault
	}
}
