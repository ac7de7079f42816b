// Package roadwork is a dawn run: jump, duck and punch through five streets.
// It uses no kit, and shows a scrolling world whose rules are only times.
package roadwork

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Roadwork.
func Game() engine.Definition {
	return engine.Definition{
		Name: "roadwork", Title: "Roadwork", Trains: "Agility",
		Pitch:        "Five streets before sunrise, and the whole town is in your way.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Controls: []engine.Control{
			{Action: engine.GuardHigh, Label: "Jump"},
			{Action: engine.GuardLow, Label: "Duck"},
			{Action: engine.Jab, Label: "Punch"},
		},
		HUD: []engine.Field{
			{Name: "lives", Label: "Lives", Group: engine.GroupYou},
			{Name: "street-name", Label: "Running along", Group: engine.GroupThem},
			{Name: "route-meter", Label: "Route", Group: engine.GroupThem, Bar: true},
			{Name: "street", Label: "Street", Group: engine.GroupClock},
		},
		Cues:    append(cue.Specs(cue.Swing, cue.Hit, cue.TookHit, cue.Bell, cue.Mended), cues()...),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 5400, Silver: 11000, Gold: 17000},
		Basics: []engine.Basic{
			engine.Answered(Jump, engine.GuardHigh),
			engine.Answered(Duck, engine.GuardLow),
			engine.Answered(Punch, engine.Jab),
		},
		New: newGame,
	}
}

// answers says how each hazard is announced and beaten.
var answers = [...]struct {
	warning engine.Cue
	action  engine.Action
	hint    string
	muddled review.Fault // for meeting it with another move
}{
	hydrant:     {warning: Jump, action: engine.GuardHigh, hint: "Over it: {guard-high}", muddled: wrongForHydrant},
	hangingSign: {warning: Duck, action: engine.GuardLow, hint: "Under it: {guard-low}", muddled: wrongForSign},
	crateStack:  {warning: Punch, action: engine.Jab, hint: "Through it: {jab}", muddled: wrongForCrates},
}

const (
	perStreet = 12

	runUp        engine.Millis = 3400 // to a street's first obstacle
	runOut       engine.Millis = 1200 // from its last
	bannerTime   engine.Millis = 1900
	shortestGap  engine.Millis = 1150
	longestGap   engine.Millis = 1750
	usualMove    engine.Millis = 640
	stumbleTime  engine.Millis = 450
	reactionTime engine.Millis = 450 // a warning comes this long before the ideal press, on Medium

	usualPace                    = 400 // pixels a second
	rampPerStreet engine.Percent = 9

	// A move beats an obstacle that arrives within this share of its length
	// from its middle, and is perfect within the second.
	goodShare    engine.Percent = 36
	perfectShare engine.Percent = 10
	// The next move may cut this much off the end of the last.
	overlapShare engine.Percent = 20

	clearPoints   = 20
	streetPoints  = 150
	streakForLife = 4

	runnerX = 220
)

// hazard is something in a runner's way.
type hazard int

// The hazards.
const (
	hydrant     hazard = iota // to jump
	hangingSign               // to duck
	crateStack                // to punch
)

type obstacle struct {
	engine.Deadline
	hazard hazard
	due    engine.Millis // when it reaches the runner
	beaten bool
}

type game struct {
	frame.Frame // a round is one street

	obstacles [perStreet]obstacle
	passed    int
	travelled engine.Fixed

	move     hazard // what the latest move was for
	kept     bool   // it has been asked for, and has yet to begin
	moveLeft engine.Millis
	movedAt  engine.Millis
	stumble  engine.Millis

	onTheMark review.Share
}

func newGame(run *engine.Run) engine.Game {
	lives := 1 + run.Difficulty.MistakeBudget
	g := &game{Frame: frame.Frame{Run: run, Rounds: len(streets), Lives: lives, MostLives: lives}}
	g.layStreet()
	g.move, g.moveLeft = hydrant, g.moveTime()/2 // the run opens in mid-leap
	return g
}

func (g *game) street() string { return streets[g.Round-1] }

// ramp is how much quicker this street is than the first.
func (g *game) ramp() engine.Percent {
	return 100 + engine.Scale(rampPerStreet*engine.Percent(g.Round-1), g.Run.Difficulty.RampRate)
}

// pace is in pixels a second.
func (g *game) pace() int {
	return engine.Scale(engine.Scale(usualPace, g.Run.Difficulty.Speed), g.ramp())
}

func (g *game) moveTime() engine.Millis {
	return engine.Divide(engine.Scale(usualMove, g.Run.Difficulty.TimingWindow), g.ramp())
}

func (g *game) layStreet() {
	g.BeginRound()
	g.Show(g.street(), "", bannerTime)
	g.passed = 0
	due := g.Run.Now() + runUp
	for i := range g.obstacles {
		kind, gap := hazard(g.Run.Rand.Below(len(answers))), g.Run.Rand.Span(shortestGap, longestGap)
		if g.Round == 1 && i < len(answers) {
			kind, gap = hazard(i), longestGap // one of each, with room to learn it
		}
		g.obstacles[i] = obstacle{hazard: kind, due: due}
		due += engine.Divide(gap, engine.Scale(g.Run.Difficulty.SpawnRate, g.ramp()))
	}
}

// Update moves the runner, then deals with the nearest obstacle.
func (g *game) Update(in *engine.Input) {
	now := g.Run.Now()
	g.Tick()
	g.stride()
	g.moveLeft.CountDown()
	g.stumble.CountDown()
	g.takeMove(in)
	if g.passed == perStreet {
		if now >= g.obstacles[perStreet-1].due+runOut {
			g.turnCorner()
		}
		return
	}

	ideal := g.moveTime() / 2
	for i := g.passed; i < perStreet; i++ {
		o := &g.obstacles[i]
		o.Lead, o.HoldAt = ideal+g.Run.GameTime(engine.Scale(reactionTime, g.Run.Difficulty.TimingWindow)), ideal
		needed := i == g.passed && (o.due - now).Passing(ideal) && !g.beats(o)
		if o.Follow(g.Run, o.due-now, needed, engine.Event{Cue: answers[o.hazard].warning}) {
			g.moveLeft = 0 // an early move must not cost the right one
		}
	}
	if next := &g.obstacles[g.passed]; now >= next.due {
		g.meet(next)
	}
}

// takeMove begins the move that is asked for. One that answers a warning is
// kept until it will last, so that no ear is too quick.
func (g *game) takeMove(in *engine.Input) {
	for kind, answer := range answers {
		if in.Pressed(answer.action) && !g.kept && g.moveLeft <= engine.Scale(g.moveTime(), overlapShare) {
			g.move, g.moveLeft, g.kept = hazard(kind), 0, true
		}
	}
	if g.kept && !g.tooSoon() {
		g.kept, g.moveLeft, g.movedAt = false, g.moveTime(), g.Run.Now()
		g.Run.Emit(engine.Event{Cue: cue.Swing, Pitch: -4 * int(g.move), Caption: "You move"})
	}
}

// tooSoon reports whether the next obstacle has been heard, but is further off than a move would last.
func (g *game) tooSoon() bool {
	if g.passed == perStreet {
		return false
	}
	next := &g.obstacles[g.passed]
	return next.Warned && next.due-g.Run.Now() >= g.moveTime()/2+engine.Scale(g.moveTime(), goodShare)
}

// off is how far from its middle the runner's move will be as an obstacle arrives.
func (g *game) off(o *obstacle) engine.Millis {
	return engine.Abs(max(g.moveLeft-max(o.due-g.Run.Now(), 0), 0) - g.moveTime()/2)
}

func (g *game) beats(o *obstacle) bool {
	return g.move == o.hazard && g.off(o) <= engine.Scale(g.moveTime(), goodShare)
}

// stride carries the runner on, and sounds each foot that lands.
func (g *game) stride() {
	before := g.travelled.Whole() / joggerStep
	g.travelled += (engine.Fixed(g.pace()) * engine.One).PerTick()
	if step := g.travelled.Whole() / joggerStep; step != before && g.moveLeft == 0 {
		g.Run.Emit(engine.Event{Cue: footfall, Pitch: 2 * (step % 2)})
	}
}

// meet judges the runner's move as an obstacle arrives.
func (g *game) meet(o *obstacle) {
	o.beaten = g.beats(o)
	g.passed++
	g.Run.Attempt(o.beaten)

	event := engine.Event{Cue: cleared, At: engine.Point{X: runnerX + 130, Y: 300}}
	if !o.beaten {
		if g.Round == 1 { // the first street is a warm-up
			g.LoseCombo(g.diagnose(o))
		} else {
			g.LoseLife(g.diagnose(o))
		}
		g.moveLeft, g.stumble = 0, stumbleTime
		event.Cue, event.Callout = cue.TookHit, "OUCH!"
		g.Run.Emit(event)
		if g.Lives == 0 {
			const limped = "You limped home from {$street}, street {$number} of {$streets}."
			g.end(false, text.Fill(limped, g.street(), g.Round, g.Rounds))
		}
		return
	}

	points, perfect := clearPoints, g.off(o) <= engine.Scale(g.moveTime(), perfectShare)
	g.onTheMark.Note(perfect)
	if perfect {
		points, event.Callout, event.Pitch = 2*clearPoints, "PERFECT!", 5
	} else {
		g.Faults.Note(offMark, review.Points)
	}
	if o.hazard == crateStack {
		event.Cue = cue.Hit
	}
	g.Run.AddCombo(points)
	g.Run.Emit(event)
	if g.Run.Combo()%streakForLife == 0 {
		g.Mend(engine.Event{Cue: cue.Mended, Callout: "+1 LIFE", At: engine.Point{X: runnerX, Y: 180}})
	}
}

// diagnose finds why the runner has hit an obstacle.
func (g *game) diagnose(o *obstacle) review.Fault {
	switch ago := g.Run.Now() - g.movedAt; {
	case ago > 2*g.moveTime():
		return frozen
	case g.move != o.hazard:
		return answers[o.hazard].muddled
	case ago > g.moveTime()/2:
		return early
	default:
		return late
	}
}

func (g *game) end(won bool, summary string) {
	g.End(won, summary, review.Attempts(g.Run, "Obstacles cleared"), g.onTheMark.Figure("On the mark"))
}

func (g *game) turnCorner() {
	g.Run.AddScore(streetPoints * g.Round)
	g.Run.Emit(engine.Event{Cue: cue.Bell})
	if g.Round == g.Rounds {
		g.end(true, "You ran all five streets, and reached the gym with the sun.")
		return
	}
	g.layStreet()
	g.Run.Say(text.Fill("{$name}.", g.street()))
}

func (g *game) route() (done, of int) {
	return (g.Round-1)*perStreet + g.passed, g.Rounds * perStreet
}

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) {
	done, of := g.route()
	hud.Number("lives", g.Lives)
	hud.Text("street-name", g.street())
	hud.Bar("route-meter", done, of)
	hud.Count("street", g.Round, g.Rounds)
}
