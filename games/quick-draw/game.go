// Package quickdraw is a test of reaction: a stand-off under a bell, with
// false bells and false starts. It is the shortest way into the engine with no
// kit: a Definition, then Update, Report and Draw.
package quickdraw

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Quick Draw.
func Game() engine.Definition {
	return engine.Definition{
		Name: "quick-draw", Title: "Quick Draw", Trains: "Reaction",
		Pitch:        "High noon, one bell, one punch. Be first, and never be early.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Controls:     []engine.Control{{Action: engine.Jab, Label: "Punch"}},
		TapAction:    engine.Jab,
		HUD: []engine.Field{
			{Name: "lives", Label: "Lives", Group: engine.GroupYou},
			{Name: "opponent-name", Label: "Rival", Group: engine.GroupThem},
			{Name: "to-beat", Label: "To beat, ms", Group: engine.GroupThem},
			{Name: "draws", Label: "Draws won", Group: engine.GroupClock},
		},
		Cues:    append(cue.Specs(cue.TheyGoDown, cue.TookHit), cues()...),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.FastestReaction,
		Medals:  engine.Medals{Bronze: 2400, Silver: 4800, Gold: 7600},
		Basics: []engine.Basic{
			engine.Answered(Steady),
			engine.Answered(Bell, engine.Jab),
			engine.Answered(FalseBell),
		},
		Closeup: 780,
		New:     newGame,
	}
}

const (
	drawsEach  = 2
	drawsToWin = drawsEach * len(rivals)

	restTime     engine.Millis = 2200
	resultTime   engine.Millis = 1900
	shortestWait engine.Millis = 1300
	longestWait  engine.Millis = 3400
	wordTime     engine.Millis = 700

	// A rival takes this long, plus a share of the difficulty's reaction
	// window as its timing window stretches it.
	quickestHand  engine.Millis  = 200
	firstShare    engine.Percent = 110
	sharePerRival engine.Percent = 10
	bluffPerRival engine.Percent = 13 // the chance of a false bell, before the ramp
	mostBluffs    engine.Percent = 65

	// A win scores a point for every 2 ms that it is under this, and no less than the least.
	parTime     engine.Millis = 800
	leastPoints int           = 50

	standOffGap = 460 * engine.One
	strikingGap = 135 * engine.One
	dashSpeed   = 2600 // percent of a walk: across the street within one jab
)

var rivals = [...]art.Person{art.Duke, art.Ember, art.Anvil, art.Viper, art.Jester, art.Comet}

// part is the piece of a stand-off that the game is in.
type part int

const (
	resting part = iota // presses do nothing
	waiting             // a press is a false start
	drawing             // the bell has rung
	settled             // somebody is being hit
)

type game struct {
	frame.Frame // a round is one rival
	bout        combat.Bout

	part   part
	since  engine.Millis // when the part began
	left   engine.Millis // until a bell rings, or the rival draws
	warned bool          // the first draw that is lost costs no life
	won    int
	toBeat engine.Millis

	falseCall string // the latest in this wait, if any
	calledOff bool   // this stand-off replaces one that was paused
	winner    combat.Side
	reactions review.Timing
}

func newGame(run *engine.Run) engine.Game {
	g := &game{Frame: frame.Frame{Run: run, Lives: run.Difficulty.MistakeBudget}}
	g.faceOff()
	return g
}

func (g *game) rival() art.Person { return rivals[g.Round-1] }

func (g *game) enter(next part) { g.part, g.since = next, g.Run.Now() }

func (g *game) faceOff() {
	const centre = engine.StageWidth / 2 * engine.One
	boxer := combat.NewBoxer(100)
	boxer.Footwork = dashSpeed
	g.bout = combat.NewBout(combat.Ring{Right: 2 * centre}, boxer, boxer)
	g.bout.Boxers[combat.Player].X = centre - standOffGap/2
	g.bout.Boxers[combat.Opponent].X = centre + standOffGap/2
	if g.won == g.Round*drawsEach {
		g.BeginRound()
	}
	if g.won%drawsEach == 0 {
		g.Show(g.rival().Name(), "", restTime)
	}
	g.falseCall, g.calledOff = "", false
	g.toBeat = g.Run.Allow(g.rivalsTime())
	g.enter(resting)
	g.Break(restTime, func() {
		g.Run.Emit(engine.Event{Cue: Steady})
		g.wait()
	})
}

func (g *game) wait() {
	g.enter(waiting)
	g.left = g.Run.Rand.Span(shortestWait, longestWait)
}

// rivalsTime is how long the rival takes to draw.
func (g *game) rivalsTime() engine.Millis {
	share := firstShare - sharePerRival*engine.Percent(g.Round-1)
	difficulty := g.Run.Difficulty
	return quickestHand + engine.Scale(engine.Scale(difficulty.ReactionWindow, difficulty.TimingWindow), share)
}

// Update runs one tick of whichever part the stand-off is in.
func (g *game) Update(in *engine.Input) {
	if inBreak := g.Tick(); inBreak {
		g.watch()
		return
	}
	switch pressed, timeUp := in.Pressed(engine.Jab), g.left.CountDown(); {
	case g.part == waiting && pressed:
		g.startFalsely()
	case g.part == waiting && timeUp:
		g.ring()
	case g.part == drawing && g.Run.PausedSince(g.since):
		g.callOff()
	case g.part == drawing && pressed:
		g.answer()
	case g.part == drawing && timeUp:
		g.lose("TOO SLOW", slow)
	}
}

// watch is a tick in which presses do nothing.
func (g *game) watch() {
	switch {
	case g.part == resting && g.Run.Now() == g.since+engine.Tick && !g.calledOff:
		g.Run.Say(text.Fill("{$name}.", g.rival().Name()))
	case g.part == settled && g.BreakLeft() > 0:
		g.strike()
	}
}

// ring sounds the real bell, or a false one that starts the wait again.
func (g *game) ring() {
	bluff := engine.Scale(bluffPerRival*engine.Percent(g.won+1)/drawsEach, g.Run.Difficulty.RampRate)
	if g.won > 0 && g.Run.Rand.Chance(min(bluff, mostBluffs)) {
		g.falseCall = falseCalls[g.Run.Rand.Below(len(falseCalls))]
		g.Run.Emit(engine.Event{Cue: FalseBell})
		g.wait()
		return
	}
	g.enter(drawing)
	g.left = g.Run.Ask(engine.Event{Cue: Bell}, g.rivalsTime())
}

// answer settles a press that came after the bell, and before the rival drew.
func (g *game) answer() {
	response := g.Run.Reaction(g.Run.Now() - g.since)
	if response.Guess {
		g.Run.Emit(engine.Event{Cue: FalseStart, At: g.head(combat.Player)})
		g.lose("A GUESS", guess)
		return
	}
	// One that could not be timed scores as the slowest that would have won.
	took, verdict := g.toBeat, "IN TIME"
	if response.Timed {
		took, verdict = response.Took, response.Real.Message()
	}
	g.won++
	g.reactions.Measure(response)
	g.Run.AddCombo(max(int(parTime-took)/2, leastPoints))
	g.settle(combat.Player, verdict, "")
}

// callOff starts the stand-off again, so that pausing to read the call gains nothing.
func (g *game) callOff() {
	g.faceOff()
	g.calledOff = true
	g.Show("AGAIN", "You paused on the call, so that draw is off.", restTime)
	g.Run.Say(g.Banner.Line)
}

func (g *game) startFalsely() {
	fault := jumpy
	if g.bluffing() {
		fault = fooled
	}
	g.Run.Emit(engine.Event{Cue: FalseStart, At: g.head(combat.Player)})
	g.lose("FALSE START", fault)
}

// bluffing reports whether a false call is still up.
func (g *game) bluffing() bool {
	return g.part == waiting && g.falseCall != "" && g.Run.Now()-g.since < wordTime
}

func (g *game) lose(why string, fault review.Fault) {
	if g.warned {
		g.LoseLife(fault)
		g.settle(combat.Opponent, why, "")
		return
	}
	g.warned = true
	g.LoseCombo(fault)
	g.settle(combat.Opponent, why, "That was your warning. The next costs a life.")
}

func (g *game) settle(winner combat.Side, verdict, note string) {
	g.winner = winner
	g.Run.Attempt(winner == combat.Player)
	g.Show(verdict, note, resultTime)
	g.Announce()
	g.enter(settled)
	g.Break(resultTime, g.moveOn)
}

// strike acts out the verdict: the winner dashes in behind a jab.
func (g *game) strike() {
	var commands [2]combat.Command
	loser := g.winner.Other()
	if g.Run.Now() == g.since+engine.Tick {
		commands[g.winner].Punch = combat.Jab
	}
	if g.bout.Boxers[loser].Phase != combat.Down && g.bout.Gap() > strikingGap {
		commands[g.winner].Move = g.bout.Boxers[g.winner].Facing
	}
	for _, event := range g.bout.Step(commands[combat.Player], commands[combat.Opponent]) {
		if event.Clean() {
			g.bout.Boxers[loser].Fall()
			g.Run.Emit(engine.Event{Cue: [...]engine.Cue{cue.TookHit, cue.TheyGoDown}[loser], At: g.head(loser)})
		}
	}
}

func (g *game) moveOn() {
	switch {
	case g.won == drawsToWin:
		g.end(true, "You outdrew all six. The fastest hands in town are yours.")
	case g.Lives == 0:
		g.end(false, text.Fill("{$name} ran you out of town. Draws won: {$draws}.", g.rival().Name(), g.won))
	default:
		g.faceOff()
	}
}

func (g *game) end(won bool, summary string) {
	g.End(won, summary, review.Attempts(g.Run, "Draws won"), g.reactions.Figure("Average draw"))
}

func (g *game) head(side combat.Side) engine.Point {
	return engine.Point{X: g.bout.Boxers[side].X.Whole(), Y: art.HeadY}
}

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) {
	hud.Number("lives", g.Lives)
	hud.Text("opponent-name", g.rival().Name())
	hud.Number("to-beat", int(g.Run.RealTime(g.toBeat)))
	hud.Count("draws", g.won, drawsToWin)
}
