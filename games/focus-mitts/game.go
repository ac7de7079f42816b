// Package focusmitts is Focus Mitts. Each mitt wants one punch, and no other.
package focusmitts

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// Game returns Focus Mitts.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "focus-mitts", Title: "Focus Mitts", Trains: "Punch choice",
		Pitch: "Each mitt wants one punch, and no other.",
		Instructions: []string{
			"Last five waves with the coach. Throw the punch that the lit mitt names.",
			"Tap the mitt, or jab {jab}, cross {cross} and hook {hook}.",
			"A late or wrong punch costs a life. Five hits in a row win one back.",
		},
		ByEar: []string{
			"On a ping, punch: low is {jab}, middle is {cross} and high is {hook}.",
		},
		Medals: engine.Medals{Bronze: 5100, Silver: 10200, Gold: 16150},
	}
	return target.Define(about, target.Rules{
		Places: places, Radius: 40, Waves: 5, WaveTime: 16 * engine.Second,
		Labels: [target.Lanes]string{"Jab", "Cross", "Hook"},
		Miss:   miss,
		Spawn:  spawn, Hit: hit, Expire: expire, Draw: draw,
	})
}

var places = [target.Lanes]engine.Point{{X: 500, Y: 200}, {X: 580, Y: 235}, {X: 510, Y: 330}}

const mittTime engine.Millis = 1300

func spawn(f *target.Field) engine.Millis {
	if f.Empty() {
		f.Add(f.Window(mittTime), false, target.Appears)
	}
	return engine.Divide(f.Rand.Span(400, 900), f.Difficulty.SpawnRate)
}

// miss takes the mitt away, so that one mistake costs one life.
func miss(f *target.Field, lane int) {
	f.Targets = [target.Lanes]target.Target{}
	f.Punish(lane, "WRONG PUNCH")
}

// hit pays more for a bigger punch.
func hit(f *target.Field, lane int, _ target.Target) { f.Reward(lane, 15+5*lane) }

func expire(f *target.Field, lane int, _ target.Target) { f.Punish(lane, "TOO SLOW") }

func draw(f *target.Field, c *engine.Canvas) {
	art.Gym.DrawBack(c)
	coach := combat.NewBoxer(1)
	coach.X, coach.Facing = 660*engine.One, -1
	art.Fighter{Look: art.Coach.Look(), Boxer: &coach}.Draw(c)
	for lane, name := range [...]string{"JAB", "CROSS", "HOOK"} {
		art.DrawNamedMitt(c, float64(places[lane].X), float64(places[lane].Y), name, f.Targets[lane].Left > 0)
	}
	f.DrawBoxer(c, 370, [...]combat.Punch{combat.Jab, combat.Cross, combat.Hook})
	art.Gym.DrawFront(c)
}
