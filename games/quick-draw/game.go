// Package quickdraw is a test of reaction: a stand-off under a bell, with
// false bells and false starts. It uses no kit, and is the shortest way into
// the engine: a Definition, then Update, Report and Draw.
package quickdraw

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Quick Draw.
func Game() engine.Definition {
	return engine.Definition{
		Name:   "quick-draw",
		Title:  "Quick Draw",
		Pitch:  "High noon, one bell, one punch. Be first, and never be early.",
		Trains: "Reaction",
		Instructions: []string{
			"Outdraw six rivals, twice each. Every one is faster than the last.",
			"When the big bell swings and the call is DRAW, press {jab} or tap the stage.",
			"Hold still for the tin bell and any other word. Too early or too slow costs a life, after one warning.",
		},
		ByEar: []string{
			"Spurs jingle when the stand-off begins. Keep still.",
			"On the deep bell, press {jab} at once. Ignore the thin, tinny clank.",
		},
		Controls:  []engine.Control{{Action: engine.Jab, Label: "Punch"}},
		TapAction: engine.Jab,
		HUD: []engine.Field{
			{Name: "lives", Label: "Lives", Group: engine.GroupYou},
			{Name: "opponent-name", Label: "Rival", Group: engine.GroupThem},
			{Name: "to-beat", Label: "To beat, ms", Group: engine.GroupThem},
			{Name: "draws", Label: "Draws won", Group: engine.GroupClock},
		},
		Cues:    append(cue.Specs(cue.TheyGoDown, cue.TookHit), cues()...),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.FastestReaction,
		Medals:  engine.Medals{Bronze: 2400, Silver: 4800, Gold: 7600},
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

	// A rival takes this long, plus a share of the difficulty's reaction window.
	quickestHand  engine.Millis  = 200
	firstShare    engine.Percent = 90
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

var (
	rivals     = [...]art.Person{art.Duke, art.Ember, art.Anvil, art.Viper, art.Jester, art.Comet}
	falseCalls = [...]string{"DRUM!", "DROP!", "DRAIN!", "DRAG!", "DREAM!"}
)

// What the result screen may blame.
var (
	jumpy  = review.Fault{Name: "false start", Tip: "You moved before any bell #. The wait is never the same twice, so listen for it, and do not guess."}
	fooled = review.Fault{Name: "false bell", Tip: "The tin bell fooled you #. The real one is big and deep, and its word is DRAW, in gold."}
	guess  = review.Fault{Name: "guess", Tip: "You moved with the bell #, too soon to have heard it. A guess wins nothing: wait, then go."}
	slow   = review.Fault{Name: "slow draw", Tip: "You were outdrawn #. Rest a finger on {jab}, and go on the sound: it is quicker than reading."}
)

// part is the piece of a stand-off that the game is in.
type part int

const (
	resting part = iota // presses do nothing
	waiting             // a press is a false start
	drawing             // the bell has rung
	settled             // somebody is being hit
)

type game struct {
	run  *engine.Run
	bout combat.Bout

	part   part
	since  engine.Millis // when the part began
	left   engine.Millis // of the part
	lives  int
	warned bool // the first draw that is lost costs no life
	won    int
	rival  int
	toBeat engine.Millis

	falseCall     string // the latest in this wait, if any
	winner        combat.Side
	verdict, note string

	faults    review.Faults
	reactions review.Timing
}

func newGame(run *engine.Run) engine.Game {
	g := &game{run: run, lives: run.Difficulty.MistakeBudget}
	g.faceOff()
	return g
}

func (g *game) enter(next part, length engine.Millis) {
	g.part, g.since, g.left = next, g.run.Now(), length
}

func (g *game) faceOff() {
	const centre = engine.StageWidth / 2 * engine.One
	boxer := combat.NewBoxer(100)
	boxer.Footwork = dashSpeed
	g.bout = combat.NewBout(combat.Ring{Right: 2 * centre}, boxer, boxer)
	g.bout.Boxers[combat.Player].X = centre - standOffGap/2
	g.bout.Boxers[combat.Opponent].X = centre + standOffGap/2
	g.rival, g.falseCall, g.note = g.won/drawsEach, "", ""
	g.toBeat = g.run.Allow(g.rivalsTime())
	g.run.ReachRound(g.rival + 1)
	g.enter(resting, restTime)
}

// rivalsTime is how long the rival takes to draw.
func (g *game) rivalsTime() engine.Millis {
	share := firstShare - sharePerRival*engine.Percent(g.rival)
	return quickestHand + engine.Scale(g.run.Difficulty.ReactionWindow, share)
}

// Update runs one tick of whichever part the stand-off is in.
func (g *game) Update(in *engine.Input) {
	pressed, timeUp := in.Pressed(engine.Jab), g.left.CountDown()
	switch {
	case g.part == resting && g.run.Now() == g.since+engine.Tick && g.note == "":
		g.run.Say(rivals[g.rival].Name() + ".")
	case g.part == resting && timeUp:
		g.run.Emit(engine.Event{Cue: Steady})
		g.note = ""
		g.enter(waiting, g.run.Rand.Span(shortestWait, longestWait))
	case g.part == waiting && pressed:
		g.startFalsely()
	case g.part == waiting && timeUp:
		g.ring()
	case g.part == drawing && g.run.PausedSince(g.since):
		g.callOff()
	case g.part == drawing && pressed:
		g.answer()
	case g.part == drawing && timeUp:
		g.lose("TOO SLOW", slow)
	case g.part == settled && timeUp:
		g.moveOn()
	case g.part == settled:
		g.strike()
	}
}

// ring sounds the real bell, or a false one that starts the wait again.
func (g *game) ring() {
	bluff := engine.Scale(bluffPerRival*engine.Percent(g.won+1)/drawsEach, g.run.Difficulty.RampRate)
	if g.won > 0 && g.run.Rand.Chance(min(bluff, mostBluffs)) {
		g.falseCall = falseCalls[g.run.Rand.Below(len(falseCalls))]
		g.run.Emit(engine.Event{Cue: FalseBell})
		g.enter(waiting, g.run.Rand.Span(shortestWait, longestWait))
		return
	}
	g.enter(drawing, g.run.Ask(engine.Event{Cue: Bell}, g.rivalsTime()))
}

// answer settles a press that came after the bell, and before the rival drew.
func (g *game) answer() {
	response := g.run.Reaction(g.run.Now() - g.since)
	if response.Guess {
		g.run.Emit(engine.Event{Cue: FalseStart, At: g.head(combat.Player)})
		g.lose("A GUESS", guess)
		return
	}
	// One that could not be timed scores as the slowest that would have won.
	took, verdict := g.toBeat, "IN TIME"
	if response.Timed {
		took, verdict = response.Took, response.Real.String()
	}
	g.won++
	g.reactions.Measure(response)
	g.run.AddCombo(max(int(parTime-took)/2, leastPoints))
	g.settle(combat.Player, verdict)
}

// callOff starts the stand-off again, so that pausing to read the call gains nothing.
func (g *game) callOff() {
	g.faceOff()
	g.note = "You paused on the call, so that draw is off."
	g.run.Say(g.note)
}

func (g *game) startFalsely() {
	fault := jumpy
	if g.bluffing() {
		fault = fooled
	}
	g.run.Emit(engine.Event{Cue: FalseStart, At: g.head(combat.Player)})
	g.lose("FALSE START", fault)
}

// bluffing reports whether a false call is still up.
func (g *game) bluffing() bool {
	return g.part == waiting && g.falseCall != "" && g.run.Now()-g.since < wordTime
}

func (g *game) lose(why string, fault review.Fault) {
	if g.warned {
		g.lives--
		g.faults.Note(fault, review.Life)
	} else {
		g.faults.Note(fault, review.Combo)
		g.warned, g.note = true, "That was your warning. The next costs a life."
	}
	g.run.BreakCombo()
	g.settle(combat.Opponent, why)
}

func (g *game) settle(winner combat.Side, verdict string) {
	g.winner, g.verdict = winner, verdict
	g.run.Attempt(winner == combat.Player)
	g.run.Say(verdict + ". " + g.note)
	g.enter(settled, resultTime)
}

// strike acts out the verdict: the winner dashes in behind a jab.
func (g *game) strike() {
	var commands [2]combat.Command
	loser := g.winner.Other()
	if g.run.Now() == g.since+engine.Tick {
		commands[g.winner].Punch = combat.Jab
	}
	if g.bout.Boxers[loser].Phase != combat.Down && g.bout.Gap() > strikingGap {
		commands[g.winner].Move = g.bout.Boxers[g.winner].Facing
	}
	for _, event := range g.bout.Step(commands[combat.Player], commands[combat.Opponent]) {
		if event.Clean() {
			g.bout.Boxers[loser].Fall()
			g.run.Emit(engine.Event{Cue: [...]engine.Cue{cue.TookHit, cue.TheyGoDown}[loser], At: g.head(loser)})
		}
	}
}

func (g *game) moveOn() {
	switch {
	case g.won == drawsToWin:
		g.review()
		g.run.Win("You outdrew all six. The fastest hands in town are yours.")
	case g.lives == 0:
		g.review()
		g.run.Lose(rivals[g.rival].Name() + " ran you out of town. Draws won: " + strconv.Itoa(g.won) + ".")
	default:
		g.faceOff()
	}
}

func (g *game) review() {
	g.faults.Review(g.run, review.Attempts(g.run, "Draws won"), g.reactions.Figure("Average draw"))
}

func (g *game) head(side combat.Side) engine.Point {
	return engine.Point{X: g.bout.Boxers[side].X.Whole(), Y: art.HeadY}
}

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) {
	hud.Number("lives", g.lives)
	hud.Text("opponent-name", rivals[g.rival].Name())
	hud.Number("to-beat", int(g.run.RealTime(g.toBeat)))
	hud.Count("draws", g.won, drawsToWin)
}

// Draw paints the street, the pair and the call.
func (g *game) Draw(c *engine.Canvas) {
	age := g.run.Now() - g.since
	bluffing := g.bluffing()
	rung := g.part == drawing || g.part == settled && g.winner == combat.Player
	highNoon{bigBell: rung, tinBell: bluffing, age: age}.draw(c)
	art.DrawPair(c,
		art.Fighter{Look: art.Player(c), Boxer: &g.bout.Boxers[combat.Player], Gap: g.bout.Gap()},
		art.Fighter{Look: art.Rival(c, rivals[g.rival]), Boxer: &g.bout.Boxers[combat.Opponent], Gap: g.bout.Gap()},
	)

	const centre, callY = engine.StageWidth / 2, 300
	call := engine.TextStyle{Size: 76, Color: engine.Gold, Outline: true, MaxWidth: 250}
	switch {
	case g.part == drawing:
		c.Text("DRAW!", centre, callY, call)
	case bluffing:
		call.Color = engine.White
		c.Text(g.falseCall, centre, callY, call)
	case g.part == settled:
		art.Banner(c, g.verdict, g.note, age, resultTime)
	case g.part == resting && g.note != "":
		art.Banner(c, "AGAIN", g.note, age, restTime)
	case g.part == resting && g.won%drawsEach == 0:
		art.Banner(c, rivals[g.rival].Name(), "", age, restTime)
	}
	if g.part == waiting && !bluffing {
		c.Text("Steady...", centre, callY, engine.TextStyle{Size: 36, Color: engine.White, Outline: true})
	}
	if g.won < drawsEach && g.part != settled {
		c.Text("Press {jab} on DRAW", centre, 502, engine.TextStyle{Size: 34, Color: engine.White, Outline: true})
	}
}

// The game's own cues.
const (
	Steady     engine.Cue = "quick-draw-steady"
	Bell       engine.Cue = "quick-draw-bell"
	FalseBell  engine.Cue = "quick-draw-false-bell"
	FalseStart engine.Cue = "quick-draw-false-start"
)

func cues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Steady, Role: engine.Signal, Caption: "Steady", Sign: engine.SignPause, Color: engine.White,
			Meaning: "Spurs jingle. The stand-off has begun: keep still.",
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 6200, Gain: 0.25, Decay: 90},
				{Wave: engine.Noise, Hz: 7000, Gain: 0.2, Start: 130, Decay: 220},
			},
		},
		{
			Cue: Bell, Role: engine.Threat, Caption: "Draw!", Sign: engine.SignBell, Color: engine.Gold, Trauma: 35, Rumble: 60,
			Meaning: "A deep church bell. Punch at once.",
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 196, Gain: 0.45, Decay: 1700},
				{Hz: 392, Gain: 0.3, Decay: 1400},
				{Hz: 467, Gain: 0.2, Decay: 1100},
				{Hz: 1046, Gain: 0.12, Decay: 500},
				{Wave: engine.Noise, Hz: 1500, Gain: 0.3, Decay: 30},
			},
		},
		{
			Cue: FalseBell, Role: engine.Signal, Caption: "False bell", Sign: engine.SignRing, Color: cue.Dull,
			Meaning: "A thin, tinny clank. It is a trick: keep still.",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 1175, Gain: 0.16, Decay: 190},
				{Wave: engine.Square, Hz: 1730, Gain: 0.12, Decay: 130},
			},
		},
		{
			Cue: FalseStart, Role: engine.Signal, Caption: "False start", Sign: engine.SignCross, Color: cue.Danger,
			Meaning: "A rude buzz. You moved before the bell.",
			Sound:   engine.Sound{{Wave: engine.Sawtooth, Hz: 140, ToHz: 95, Gain: 0.35, Hold: 200, Decay: 100}},
		},
	}
}
