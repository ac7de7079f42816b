// Package roadwork is a dawn run: jump, duck and punch through five streets.
// It uses no kit, and shows a scrolling world whose rules are only times.
package roadwork

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Roadwork.
func Game() engine.Definition {
	return engine.Definition{
		Name:   "roadwork",
		Title:  "Roadwork",
		Pitch:  "Five streets before sunrise, and the whole town is in your way.",
		Trains: "Agility",
		Instructions: []string{
			"Run five streets and reach the gym by sunrise.",
			"Press {guard-high} for a hydrant, {guard-low} for a hanging sign and {jab} for crates.",
			"Move as each one crosses the chalk mark for double points.",
			"After the first street, a stumble costs a life. Clear four in a row to win one back.",
		},
		ByEar: []string{
			"A rising whistle is a hydrant: {guard-high}. A low, falling horn is a sign: {guard-low}.",
			"A wooden rattle is crates: {jab}. Answer each sound as soon as you know it.",
		},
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
		New:     newGame,
	}
}

var streets = [...]string{"Dock Road", "Fish Market", "Mill Lane", "Station Hill", "Gym Street"}

// answers says how each hazard is announced and beaten.
var answers = [...]struct {
	warning engine.Cue
	action  engine.Action
	hint    string
	muddled review.Fault // for meeting it with another move
}{
	hydrant: {
		warning: Jump, action: engine.GuardHigh, hint: "Over it: {guard-high}",
		muddled: review.Fault{Name: "hydrant", Tip: "You met a hydrant with the wrong move #. A rising whistle means go up: {guard-high}."},
	},
	hangingSign: {
		warning: Duck, action: engine.GuardLow, hint: "Under it: {guard-low}",
		muddled: review.Fault{Name: "sign", Tip: "You met a sign with the wrong move #. A falling horn means go down: {guard-low}."},
	},
	crateStack: {
		warning: Punch, action: engine.Jab, hint: "Through it: {jab}",
		muddled: review.Fault{Name: "crate stack", Tip: "You met crates with the wrong move #. They are too tall to jump: on the rattle, press {jab}."},
	},
}

// What else the result screen may blame.
var (
	frozen  = review.Fault{Name: "missing move", Tip: "You ran into something without a move #. Each sounds its warning first: answer as soon as you know it."}
	early   = review.Fault{Name: "early move", Tip: "You moved too early #, and were done before it arrived. Wait until it reaches the chalk mark."}
	late    = review.Fault{Name: "late move", Tip: "You moved too late #. Go as it crosses the chalk mark, not when it is at your feet."}
	offMark = review.Fault{Name: "loose move", Tip: "You got past off the mark #. Move just as it crosses the chalk, for double points."}
)

const (
	perStreet = 12

	runUp        engine.Millis = 3400 // to a street's first obstacle
	runOut       engine.Millis = 1200 // from its last
	bannerTime   engine.Millis = 1900
	shortestGap  engine.Millis = 1150
	longestGap   engine.Millis = 1750
	usualMove    engine.Millis = 640
	stumbleTime  engine.Millis = 450
	reactionTime engine.Millis = 400 // a warning comes this long before the ideal press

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

type obstacle struct {
	engine.Deadline
	hazard hazard
	due    engine.Millis // when it reaches the runner
	beaten bool
}

type game struct {
	run   *engine.Run
	lives int

	street    int
	began     engine.Millis // the street
	obstacles [perStreet]obstacle
	passed    int
	travelled engine.Fixed

	move     hazard // what the latest move was for
	moveLeft engine.Millis
	movedAt  engine.Millis
	stumble  engine.Millis

	faults    review.Faults
	onTheMark review.Share
}

func newGame(run *engine.Run) engine.Game {
	g := &game{run: run, lives: run.Difficulty.MistakeBudget}
	g.move, g.moveLeft = hydrant, g.moveTime()/2 // the run opens in mid-leap
	g.layStreet()
	return g
}

// ramp is how much quicker this street is than the first.
func (g *game) ramp() engine.Percent {
	return 100 + engine.Scale(rampPerStreet*engine.Percent(g.street), g.run.Difficulty.RampRate)
}

// pace is in pixels a second.
func (g *game) pace() int {
	return engine.Scale(engine.Scale(usualPace, g.run.Difficulty.Speed), g.ramp())
}

func (g *game) moveTime() engine.Millis {
	return engine.Divide(engine.Scale(usualMove, g.run.Difficulty.TimingWindow), g.ramp())
}

func (g *game) layStreet() {
	g.began, g.passed = g.run.Now(), 0
	due := g.began + runUp
	for i := range g.obstacles {
		kind, gap := hazard(g.run.Rand.Below(len(answers))), g.run.Rand.Span(shortestGap, longestGap)
		if g.street == 0 && i < len(answers) {
			kind, gap = hazard(i), longestGap // one of each, with room to learn it
		}
		g.obstacles[i] = obstacle{hazard: kind, due: due}
		due += engine.Divide(gap, engine.Scale(g.run.Difficulty.SpawnRate, g.ramp()))
	}
	g.run.ReachRound(g.street + 1)
}

// Update moves the runner, then deals with the nearest obstacle.
func (g *game) Update(in *engine.Input) {
	now := g.run.Now()
	g.stride()
	g.moveLeft.CountDown()
	g.stumble.CountDown()
	for kind, answer := range answers {
		if in.Pressed(answer.action) && g.moveLeft <= engine.Scale(g.moveTime(), overlapShare) {
			g.move, g.moveLeft, g.movedAt = hazard(kind), g.moveTime(), now
			g.run.Emit(engine.Event{Cue: cue.Swing, Pitch: -4 * kind, Caption: "You move"})
		}
	}
	if g.passed == perStreet {
		if now >= g.obstacles[perStreet-1].due+runOut {
			g.turnCorner()
		}
		return
	}

	ideal := g.moveTime() / 2
	for i := g.passed; i < perStreet; i++ {
		o := &g.obstacles[i]
		o.Lead, o.HoldAt = ideal+g.run.GameTime(reactionTime), ideal
		needed := i == g.passed && (o.due - now).Passing(ideal) && !g.beats(o)
		if o.Follow(g.run, o.due-now, needed, engine.Event{Cue: answers[o.hazard].warning}) {
			g.moveLeft = 0 // an early move must not cost the right one
		}
	}
	if next := &g.obstacles[g.passed]; now >= next.due {
		g.meet(next)
	}
}

// off is how far from its middle the runner's move will be as an obstacle arrives.
func (g *game) off(o *obstacle) engine.Millis {
	return engine.Abs(max(g.moveLeft-max(o.due-g.run.Now(), 0), 0) - g.moveTime()/2)
}

func (g *game) beats(o *obstacle) bool {
	return g.move == o.hazard && g.off(o) <= engine.Scale(g.moveTime(), goodShare)
}

// stride carries the runner on, and sounds each foot that lands.
func (g *game) stride() {
	before := g.travelled.Whole() / joggerStep
	g.travelled += (engine.Fixed(g.pace()) * engine.One).PerTick()
	if step := g.travelled.Whole() / joggerStep; step != before && g.moveLeft == 0 {
		g.run.Emit(engine.Event{Cue: footfall, Pitch: 2 * (step % 2)})
	}
}

// meet judges the runner's move as an obstacle arrives.
func (g *game) meet(o *obstacle) {
	o.beaten = g.beats(o)
	g.passed++
	g.run.Attempt(o.beaten)

	event := engine.Event{Cue: cleared, At: engine.Point{X: runnerX + 130, Y: 300}}
	if !o.beaten {
		cost := review.Combo
		if g.street > 0 { // the first is a warm-up
			g.lives, cost = g.lives-1, review.Life
		}
		g.faults.Note(g.diagnose(o), cost)
		g.moveLeft, g.stumble = 0, stumbleTime
		g.run.BreakCombo()
		event.Cue, event.Callout = cue.TookHit, "OUCH!"
		g.run.Emit(event)
		if g.lives == 0 {
			g.review()
			g.run.Lose("You limped home from " + streets[g.street] + ", street " + strconv.Itoa(g.street+1) + " of 5.")
		}
		return
	}

	points, perfect := clearPoints, g.off(o) <= engine.Scale(g.moveTime(), perfectShare)
	g.onTheMark.Note(perfect)
	if perfect {
		points, event.Callout, event.Pitch = 2*clearPoints, "PERFECT!", 5
	} else {
		g.faults.Note(offMark, review.Points)
	}
	if o.hazard == crateStack {
		event.Cue = cue.Hit
	}
	g.run.AddCombo(points)
	g.run.Emit(event)
	if g.run.Combo()%streakForLife == 0 && g.lives < g.run.Difficulty.MistakeBudget {
		g.lives++
		g.run.Emit(engine.Event{Cue: cue.Mended, Callout: "+1 LIFE", At: engine.Point{X: runnerX, Y: 180}})
	}
}

// diagnose finds why the runner has hit an obstacle.
func (g *game) diagnose(o *obstacle) review.Fault {
	switch ago := g.run.Now() - g.movedAt; {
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

func (g *game) review() {
	g.faults.Review(g.run, review.Attempts(g.run, "Obstacles cleared"), g.onTheMark.Figure("On the mark"))
}

func (g *game) turnCorner() {
	g.run.AddScore(streetPoints * (g.street + 1))
	g.run.Emit(engine.Event{Cue: cue.Bell})
	if g.street == len(streets)-1 {
		g.review()
		g.run.Win("You ran all five streets, and reached the gym with the sun.")
		return
	}
	g.street++
	g.layStreet()
	g.run.Say(streets[g.street] + ".")
}

func (g *game) route() (done, of int) {
	return g.street*perStreet + g.passed, len(streets) * perStreet
}

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) {
	done, of := g.route()
	hud.Number("lives", g.lives)
	hud.Text("street-name", streets[g.street])
	hud.Bar("route-meter", done, of)
	hud.Count("street", g.street+1, len(streets))
}

// Draw turns the obstacles' times into places along the street.
func (g *game) Draw(c *engine.Canvas) {
	done, of := g.route()
	dawnStreet{travelled: g.travelled.Float(), sunrise: float64(done) / float64(of)}.draw(c)

	// An obstacle is due when it is this far ahead: under the runner's lead foot.
	const contactX, margin = runnerX + 60, 200
	pace := float64(g.pace())
	markX := contactX + pace*g.moveTime().Seconds()/2
	if g.street == len(streets)-1 {
		toGo := g.obstacles[perStreet-1].due + runOut - g.run.Now()
		drawGymFront(c, contactX+pace*toGo.Seconds())
	}
	drawChalkMark(c, markX)
	c.Tag("mark", markX, art.Floor, 0)

	for i, o := range g.obstacles {
		ahead := o.due - g.run.Now()
		x := contactX + pace*ahead.Seconds()
		if x < -margin || x > engine.StageWidth+margin {
			continue
		}
		o.hazard.draw(c, x, o.beaten, -ahead)
		if i >= g.passed && x < engine.StageWidth {
			c.Tag("obstacle", x, art.Floor, int(o.hazard))
		}
		if i == g.passed && g.street == 0 && g.run.Now() > bannerTime {
			hint := engine.TextStyle{Size: 38, Color: engine.White, Outline: true, MaxWidth: 360}
			c.Text(answers[o.hazard].hint, min(x, engine.StageWidth-margin), 112, hint)
		}
	}

	// The opening leap is in the middle of the stage, until the view catches up.
	const openingX = 440
	if x := openingX - g.travelled.Float(); x > -margin {
		hydrant.draw(c, x, true, 0)
	}
	x := max(openingX-g.travelled.Float()/2, runnerX)
	runner := jogger{look: art.Player(c), x: x, travelled: g.travelled.Float(), beating: g.move}
	runner.look.Top = 0xe9e6f2
	runner.move = g.moveLeft.Seconds() / g.moveTime().Seconds()
	runner.stumble = g.stumble.Seconds() / stumbleTime.Seconds()
	runner.draw(c)
	art.Banner(c, streets[g.street], "", g.run.Now()-g.began, bannerTime)
}

// The game's own cues.
const (
	Jump     engine.Cue = "roadwork-jump"
	Duck     engine.Cue = "roadwork-duck"
	Punch    engine.Cue = "roadwork-punch"
	footfall engine.Cue = "roadwork-footfall"
	cleared  engine.Cue = "roadwork-cleared"
)

func cues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Jump, Role: engine.Threat, Caption: "Hydrant: jump", Sign: engine.SignUp, Color: cue.Danger,
			Meaning: "A rising whistle. Jump the hydrant.",
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 1050, ToHz: 2100, Gain: 0.4, Hold: 90, Decay: 70},
				{Wave: engine.Noise, Hz: 3000, ToHz: 5000, Gain: 0.1, Decay: 120},
			},
		},
		{
			Cue: Duck, Role: engine.Threat, Caption: "Sign: duck", Sign: engine.SignDown, Color: cue.Safe,
			Meaning: "A low, falling horn. Duck the sign.",
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 196, ToHz: 130, Gain: 0.36, Hold: 130, Decay: 80},
				{Wave: engine.Square, Hz: 247, ToHz: 164, Gain: 0.14, Hold: 130, Decay: 80},
			},
		},
		{
			Cue: Punch, Role: engine.Threat, Caption: "Crates: punch", Sign: engine.SignBurst, Color: cue.Warning,
			Meaning: "A wooden rattle. Punch the crates.",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 560, Gain: 0.3, Hold: 8, Decay: 35},
				{Wave: engine.Square, Hz: 620, Gain: 0.3, Start: 55, Hold: 8, Decay: 35},
				{Wave: engine.Square, Hz: 560, Gain: 0.3, Start: 110, Hold: 8, Decay: 35},
			},
		},
		{
			Cue: footfall, Role: engine.Music, Caption: "Footfall",
			Meaning: "Soft steps on the road. They quicken with each street.",
			Sound:   engine.Sound{{Hz: 110, ToHz: 60, Gain: 0.16, Decay: 60}, {Wave: engine.Noise, Hz: 900, Gain: 0.05, Decay: 40}},
		},
		{
			Cue: cleared, Role: engine.Effect, Caption: "Cleared", Sign: engine.SignCheck, Color: cue.Good, Sparks: 8,
			Meaning: "A soft ping, higher if your timing was perfect. You are past it.",
			Sound:   engine.Sound{{Hz: 784, Gain: 0.22, Decay: 200}, {Hz: 1568, Gain: 0.08, Decay: 120}},
		},
	}
}
