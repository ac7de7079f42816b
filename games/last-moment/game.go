// Package lastmoment allows one guard a punch, and pays more the later it comes.
package lastmoment

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

const (
	// A guard raised this close to the impact is perfect, or sharp, on Medium.
	perfectWindow, sharpWindow engine.Millis = 90, 220
	perfectPoints, sharpPoints               = 40, 15
	perfectSting, sharpSting                 = 5 * engine.One, 3 * engine.One
	stagger                    engine.Millis = 450
	beats                                    = 4 // three ticks, then the moment

	tick, late engine.Cue = "last-moment-tick", "last-moment-late"
)

// Game returns Last Moment.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "last-moment", Title: "Last Moment", Trains: "Timing",
		Pitch: "Anyone can block. A gentleman leaves it until the glove arrives.",
		Instructions: []string{
			"Break Duke Dapper's poise within five rounds, by blocking late.",
			"Press {guard-high} or {guard-low} just as the ring closes on its mark.",
			"You get one guard a punch. Early is safe, but earns nothing. Too late hurts.",
		},
		ByEar: []string{
			"A high chirp calls for {guard-high}, and a low buzz for {guard-low}, but not yet.",
			"Three even ticks follow. Press where the fourth would fall.",
		},
		Cues: []engine.CueSpec{{
			Cue: tick, Role: engine.Signal, Caption: "Tick", Meaning: "Three rising ticks. Guard on the fourth beat.",
			Sign: engine.SignDot, Color: engine.White,
			Sound: engine.Sound{{Hz: 880, Gain: 0.4, Decay: 70}, {Wave: engine.Noise, Hz: 3200, Gain: 0.25, Decay: 20}},
		}, {
			Cue: late, Role: engine.Signal, Caption: "Late block", Meaning: "A ringing glass, higher if perfect. That stung him.",
			Sign: engine.SignStar, Color: engine.Gold, Sparks: 18, Trauma: 25, Cheer: 25,
			Sound: engine.Sound{{Hz: 1319, Gain: 0.3, Decay: 500}, {Wave: engine.Triangle, Hz: 1976, Gain: 0.16, Decay: 350}},
		}},
		Crowd:  true,
		Medals: engine.Medals{Bronze: 2000, Silver: 4100, Gold: 6400},
	}
	return defence.Define(about, defence.Rules{
		Person: art.Duke, Power: 140, Health: 130, TheirLife: "His poise",
		Rounds:  []string{"After you.", "A little brisker.", "He varies the tempo.", "No more manners.", "Last orders."},
		Attacks: 8,
		Punches: []combat.Punch{combat.Cross, combat.Hook},
		First:   defence.Pace{Warning: 1700, Burst: 1, Rest: 500},
		Last:    defence.Pace{Warning: 800, Spread: 900, Burst: 1, Rest: 300},
		Scene:   defence.Scene{Back: art.DrawMusicHall, Zoom: 150},
		Hints:   []string{"As the ring closes:", "high {guard-high}", "low {guard-low}"},
		Won:     "Duke Dapper has lost his poise.", Lost: "Duke Dapper kept his poise.",
		Twist: dare,
	})
}

// dare holds the player to their first guard, and grades it by its lateness.
func dare(d *defence.Drill) defence.Twist {
	var guard combat.Height
	var spare, warning engine.Millis // before the impact, at the guard and at the tell
	perfect := engine.Scale(perfectWindow, d.Run.Difficulty.TimingWindow)
	sharp := engine.Scale(sharpWindow, d.Run.Difficulty.TimingWindow)
	sting := func(callout string, pitch, points int, poise engine.Fixed) {
		d.Run.AddCombo(points)
		d.Them.Heal(-engine.Scale(poise, d.You.Power))
		d.Run.Emit(engine.Event{Cue: late, At: engine.Point{X: 480, Y: 150}, Pitch: pitch, Callout: callout, Caption: callout})
	}
	return defence.Twist{
		Steer: func(in *engine.Input, _ combat.Command) combat.Command {
			impactIn, coming := d.Them.ImpactIn()
			switch {
			case !coming && d.Them.Phase != combat.Active && d.You.SinceStruck > stagger/2:
				guard = combat.NoHeight
			case !coming || guard != combat.NoHeight:
			case in.Pressed(engine.GuardHigh):
				guard, spare = combat.High, impactIn
			case in.Pressed(engine.GuardLow):
				guard, spare = combat.Low, impactIn
			}
			return combat.Command{Guard: guard}
		},
		After: func(event combat.Event) {
			switch {
			case event.Kind == combat.Told:
				warning, _ = d.Them.ImpactIn()
				for beat := 1; beat < beats; beat++ {
					d.Run.Emit(engine.Event{Cue: tick, In: (warning - perfect/2) * engine.Millis(beat) / beats, Pitch: 2 * beat})
				}
			case event.Kind != combat.Blocked:
			case spare <= perfect:
				sting("PERFECT!", 7, perfectPoints, perfectSting)
				d.Them.Stun(stagger)
			case spare <= sharp:
				sting("SHARP", 0, sharpPoints, sharpSting)
			default:
				d.Run.BreakCombo()
				d.Emit(cue.GuardDown, combat.Player, "TOO EARLY")
			}
		},
		Draw: func(c *engine.Canvas) {
			impactIn, coming := d.Them.ImpactIn()
			if guard != combat.NoHeight {
				impactIn = spare // the ring stops where the player stopped it
			}
			if x, y := d.Target(); coming || d.Run.Now() == 0 {
				short := (impactIn - perfect/2).Seconds() * 110
				art.DrawClosingRing(c, x, y, short, cue.Safe)
				c.Tag("ring", x, y, int(short))
			}
		},
	}
}
