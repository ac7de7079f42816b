// Package lastmoment allows one guard a punch, and pays more the later it comes.
package lastmoment

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	earlyPoints = 10
	beats       = 4 // three ticks, then the moment
)

// grades are the two kinds of late block, the better first. Windows are Medium's.
var grades = [...]struct {
	callout       string
	window        engine.Millis
	points, pitch int
	sting         engine.Fixed
	stun          engine.Millis
}{
	{callout: "PERFECT!", window: 90, points: 40, pitch: 7, sting: 5 * engine.One, stun: 450},
	{callout: "SHARP", window: 220, points: 15, sting: 3 * engine.One},
}

// Game returns Last Moment.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "last-moment", Title: "Last Moment", Trains: "Timing",
		Pitch:        "Anyone can block. A gentleman leaves it until the glove arrives.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Cues:         cues(),
		Crowd:        true,
		Medals:       engine.Medals{Bronze: 2000, Silver: 4100, Gold: 6400},
		Closeup:      640,
	}
	return defence.Define(about, defence.Rules{
		Person: art.Duke, Power: 140, Health: 130, TheirLife: "His poise", OneGuard: true,
		Rounds: []string{
			"After you.", "A little brisker.", "He varies the tempo.", "No more manners.", "Last orders.",
		},
		Attacks: 8,
		Punches: []combat.Punch{combat.Cross, combat.Hook},
		First:   defence.Pace{Warning: 1700, Burst: 1, Rest: 500},
		Last:    defence.Pace{Warning: 800, Spread: 900, Burst: 1, Rest: 300},
		Scene:   defence.Scene{Back: drawMusicHall, Zoom: 150},
		Hints:   []string{"As the ring closes:", "high {guard-high}", "low {guard-low}"},
		Won:     "Duke Dapper has lost his poise.",
		Lost:    "Duke Dapper kept his poise.",
		Twist:   dare,
	})
}

// dare counts each punch in, and grades the block by its lateness.
func dare(d *defence.Drill) defence.Twist {
	// The player aims for the middle of the best window.
	aim := engine.Scale(grades[0].window, d.Run.Difficulty.TimingWindow) / 2
	return defence.Twist{
		After: func(event combat.Event) {
			switch event.Kind {
			case combat.Told:
				d.Run.KeepTime(d.Run.Now()+d.Spare()-aim, (d.Spare()-aim)/beats)
				for beat := 1; beat < beats; beat++ {
					wait := (d.Spare() - aim) * engine.Millis(beat) / beats
					d.Run.Emit(engine.Event{Cue: defence.CountIn, In: wait, Pitch: 2 * beat})
				}
			case combat.Blocked:
				grade(d)
			}
		},
		Reword: func(fault review.Fault) review.Fault {
			if fault == review.LateGuard {
				return late
			}
			return fault
		},
		Draw: func(c *engine.Canvas) { drawRing(c, d, aim) },
	}
}

func grade(d *defence.Drill) {
	for _, g := range grades {
		if d.Spare() > engine.Scale(g.window, d.Run.Difficulty.TimingWindow) {
			continue
		}
		d.Run.AddCombo(g.points)
		d.Them.Heal(-engine.Scale(g.sting, d.You.Power))
		if g.stun > 0 {
			d.Them.Stun(g.stun)
		} else {
			d.Waste(shadeEarly, grades[0].sting-g.sting)
		}
		d.Run.Emit(engine.Event{
			Cue: lateBlock, At: engine.Point{X: 480, Y: 150},
			Pitch: g.pitch, Callout: g.callout, Caption: g.callout,
		})
		return
	}
	d.Run.BreakCombo()
	d.Waste(early, grades[0].sting)
	d.Run.AddScore(earlyPoints)
	d.Emit(cue.GuardDown, combat.Player, "TOO EARLY")
}
