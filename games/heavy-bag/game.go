// Package heavybag is a pendulum: time your blows to swing the bag higher, and
// get out of its way. It uses no kit, and shows physics in integers and sounds
// that are scheduled ahead.
package heavybag

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Heavy Bag.
func Game() engine.Definition {
	return engine.Definition{
		Name: "heavy-bag", Title: "Heavy Bag", Trains: "Timing",
		Pitch:        "Swing it up to the bell. Whatever you give it, it brings back.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Controls: []engine.Control{
			{Action: engine.Slip, Label: "Slip"},
			{Action: engine.Jab, Label: "Jab"},
			{Action: engine.Cross, Label: "Cross"},
			{Action: engine.Hook, Label: "Hook"},
		},
		HUD: []engine.Field{
			{Name: "lives", Label: "Lives", Group: engine.GroupYou},
			{Name: "bag", Label: "Bag", Group: engine.GroupThem},
			{Name: "swing-meter", Label: "Swing", Group: engine.GroupThem, Bar: true},
			{Name: "clock", Label: "Time", Group: engine.GroupClock},
		},
		Cues:    cues(),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 2800, Silver: 5500, Gold: 8800},
		Basics: []engine.Basic{
			engine.Answered(Creak),
			engine.Answered(cue.SlipNow, engine.Slip),
		},
		New: newGame,
	}
}

// Angles are in billionths of a radian, and positive away from the boxer.
const (
	radian       = 1_000_000_000
	restingSwing = 14 * radian / 100
	harmfulSwing = 26 * radian / 100 // from this high, the bag hurts
	bellSwing    = 75 * radian / 100
)

// pendulum is the bag. Keeping it in integers makes a run the same on every
// processor.
type pendulum struct {
	angle int64
	speed int64 // of the angle, in a tick
	rate  int64 // millionths of a radian of its cycle that pass in a tick
}

const million = 1_000_000

func newPendulum(period engine.Millis) pendulum {
	const fullCircle = 6_283_185
	return pendulum{angle: restingSwing, rate: fullCircle * int64(engine.Tick) / int64(period)}
}

// step moves it on by a tick, and reports whether it passed through the middle.
func (p *pendulum) step() bool {
	const drag = 12_000 // it loses one part in this many of its speed
	before := p.angle
	sine := p.angle - p.angle*p.angle/radian*p.angle/radian/6
	p.speed -= sine*p.rate/million*p.rate/million + p.speed/drag
	p.angle += p.speed
	return (before < 0) != (p.angle < 0)
}

// push adds the speed that, given in the middle, swings it this much higher.
func (p *pendulum) push(angle int) { p.speed += int64(angle) * p.rate / million }

// forecast swings a copy on to the middle, to find when that is and how high
// it goes on the way.
func (p pendulum) forecast() (due engine.Millis, peak int) {
	for due = engine.Tick; !p.step(); due += engine.Tick {
		peak = max(peak, engine.Abs(int(p.angle)))
	}
	return due, peak
}

type bagSpec struct {
	name   string
	weight engine.Percent
	period engine.Millis
	give   engine.Percent // how far every punch's window is widened towards the jab's
	color  engine.Color
}

var bags = [...]bagSpec{
	{name: "Old Red", weight: 100, period: 2800, give: 40, color: 0xe23b3b},
	{name: "Big Blue", weight: 115, period: 2600, give: 15, color: 0x3f74e8},
	{name: "The Boiler", weight: 130, period: 2400, color: 0xe0a526},
}

// blows trade how far a punch swings the bag against how early or late it may be.
var blows = [...]struct {
	push, points int
	window       engine.Millis
}{
	combat.Jab:   {push: 60 * radian / 1000, points: 15, window: 240},
	combat.Cross: {push: 100 * radian / 1000, points: 35, window: 130},
	combat.Hook:  {push: 135 * radian / 1000, points: 60, window: 60},
}

const (
	timeAllowed               = 160 * engine.Second
	clapperTime               = 10 * engine.Second
	restTime    engine.Millis = 2000
	slipMargin  engine.Millis = 180 // the bag is called this much more than the reaction window ahead
	dingTime    engine.Millis = 700 // the bag is held at the bell
	stunTime    engine.Millis = 600
	// Nothing is thrown for this long after a press with the bag out of reach.
	flailTime engine.Millis = 160

	creaks = 3 // in the count to a punch

	glancingPower engine.Percent = 65 // of a blow at the edge of its window
	rushedPower   engine.Percent = 40 // of one that follows a press with the bag out of reach
	speedKept     engine.Percent = 65 // by a bag that has hit the boxer

	slipPoints   = 10
	bagPoints    = 400
	secondPoints = 20 // for each one left
)

// onBag is where punches land.
var onBag = engine.Point{X: basementHook - 40, Y: 290}

type game struct {
	frame.Frame            // a round is one bag
	boxer       art.Puppet // the bag's timing is the only rule
	bag         pendulum

	clock engine.Millis

	height    int             // of this swing
	due       engine.Millis   // when the bag next passes the middle
	beat      engine.Millis   // when a punch is, or was, due
	punched   bool            // a swing allows one try
	swingBack engine.Deadline // for a slip
	slipped   bool

	flailUntil engine.Millis
	rushed     bool // this swing has had a press too soon

	dodged review.Share
	timing review.Timing
}

func newGame(run *engine.Run) engine.Game {
	g := &game{Frame: frame.Frame{Run: run}, boxer: art.NewPuppet()}
	g.clock = engine.Divide(timeAllowed, run.Difficulty.Speed)
	g.hang()
	g.footwork()
	return g
}

func (g *game) spec() bagSpec { return bags[g.Round-1] }

// hang puts up the next bag, which restores the lives.
func (g *game) hang() {
	g.BeginRound()
	g.Lives = 1 + g.Run.Difficulty.MistakeBudget
	g.bag, g.height = newPendulum(engine.Divide(g.spec().period, g.Run.Difficulty.Speed)), restingSwing
	g.punched, g.swingBack, g.slipped = true, g.slipDeadline(), false
	g.Show(g.spec().name, "Swing it up to the bell", restTime)
	g.Break(restTime, nil)
}

// Update swings the bag, then answers the player.
func (g *game) Update(in *engine.Input) {
	g.boxer.Recover()
	if resting := g.Tick(); resting {
		return
	}
	g.swing()
	g.footwork()
	switch pressed := in.FirstPressed(engine.Slip, engine.Jab, engine.Cross, engine.Hook); {
	case pressed == engine.Slip:
		g.slip()
	case pressed == engine.NoAction || g.boxer.Phase == combat.Stunned:
	case g.punched || g.Run.Now() < g.flailUntil:
		g.LoseCombo(mashed)
		g.flailUntil = g.Run.Now() + flailTime
	case g.beat-g.Run.Now() > g.window(combat.Jab):
		g.LoseCombo(early)
		g.flailUntil, g.rushed = g.Run.Now()+flailTime, true
		g.Run.Emit(engine.Event{
			Cue: cue.Whiff, At: g.onBoxer(art.TopY + 20), Caption: "Not yet",
			Callout: "WAIT...", CalloutAt: engine.Point{X: 200, Y: 250},
		})
	default:
		g.punch(combat.CommandFrom(in).Punch)
	}

	switch timeUp := g.clock.CountDown(); {
	case g.bag.angle >= bellSwing:
		g.ringBell()
	case g.Lives == 0:
		g.end(false, text.Fill("{$bag} came back once too often.", g.spec().name))
	case timeUp:
		g.Faults.Note(unfinished, review.Points)
		g.end(false, text.Fill("Time ran out with {$bag} short of the bell.", g.spec().name))
	case g.clock.Passing(clapperTime):
		g.Run.Emit(engine.Event{Cue: cue.Clapper})
	}
}

func (g *game) swing() {
	if g.bag.step() {
		if g.bag.speed < 0 {
			g.comeBack()
		} else {
			g.look()
		}
	}
	now := g.Run.Now()
	harmful := g.bag.angle > 0 && g.height >= harmfulSwing && g.height < bellSwing
	if harmful || g.swingBack.Warned {
		warning := engine.Event{Cue: cue.SlipNow, At: g.onBoxer(art.TopY + 20)}
		g.swingBack.Follow(g.Run, g.due-now, !g.slipped, warning, engine.Slip)
	}
	if !g.punched && now == g.beat-engine.Tick && g.Run.AwaitAnswer(engine.Jab, engine.Cross, engine.Hook) {
		g.flailUntil, g.rushed = 0, false // an early press must not cost the right one
	}
}

func (g *game) slipDeadline() engine.Deadline {
	return engine.Deadline{Lead: g.Run.Difficulty.ReactionWindow + slipMargin, HoldAt: 2 * engine.Tick}
}

// look works out the half swing that lies ahead.
func (g *game) look() {
	due, peak := g.bag.forecast()
	g.due, g.height = g.Run.Now()+due, peak
}

// comeBack is the bag reaching the boxer, which starts the count to the next punch.
func (g *game) comeBack() {
	if !g.punched {
		g.Faults.Note(unthrown, review.Combo)
	}
	if g.swingBack.Warned {
		g.dodged.Note(g.slipped)
	}
	if g.swingBack.Warned && !g.slipped {
		g.LoseLife(struck)
		g.Run.Emit(engine.Event{Cue: cue.TookHit, At: g.onBoxer(art.HeadY), Callout: "OOF!"})
		g.boxer.Stun(stunTime)
		g.bag.speed = g.bag.speed * int64(speedKept) / 100
	}
	g.look()
	g.beat, g.punched, g.swingBack, g.slipped = g.due, false, g.slipDeadline(), false
	g.rushed = false
	gap := (g.beat - g.Run.Now()) / (creaks + 1)
	g.Run.KeepTime(g.beat, gap)
	for i, count := range [creaks]string{"Creak one", "Creak two", "Creak three"} {
		g.Run.Emit(engine.Event{Cue: Creak, Pitch: 4 * i, In: gap * engine.Millis(i+1), Caption: count})
	}
}

func (g *game) slip() {
	if g.swingBack.Warned && !g.slipped {
		g.slipped = true
		g.Run.AddScore(slipPoints)
		g.Run.Emit(engine.Event{Cue: cue.Duck})
		g.boxer.Pose(combat.Slipping, g.due-g.Run.Now()+combat.SlipTime)
	}
}

// window is how early or late a punch may be. The jab's is the widest.
func (g *game) window(punch combat.Punch) engine.Millis {
	own := blows[punch].window
	own += engine.Scale(blows[combat.Jab].window-own, g.spec().give)
	return engine.Scale(own, g.Run.Difficulty.TimingWindow)
}

func (g *game) punch(punch combat.Punch) {
	blow, off := blows[punch], g.Run.Now()-g.beat
	window := g.window(punch)
	g.punched = true
	g.boxer.Throw(punch, 2*punch.Spec().Active)
	g.Run.Attempt(engine.Abs(off) <= window)
	g.timing.Measure(g.Run.Offset(off))

	event := engine.Event{Cue: cue.Whiff, At: onBag}
	switch {
	case off < -window:
		event.Callout = "EARLY"
		g.LoseCombo(early)
	case off > window:
		event.Callout, event.Pitch = "LATE", -7
		g.LoseCombo(late)
	default:
		if punch == combat.Jab {
			g.Faults.Note(weak, review.Points)
		} else if engine.Abs(off) > window/3 {
			g.Faults.Note(glancing, review.Points)
		}
		power := 100 - (100-glancingPower)*engine.Percent(engine.Abs(off))/engine.Percent(window)
		if g.rushed {
			power = engine.Scale(power, rushedPower)
		}
		g.Run.AddCombo(engine.Scale(blow.points, power))
		push := engine.Scale(engine.Scale(blow.push, power), g.Run.Difficulty.DamageDealt)
		g.bag.push(engine.Divide(push, g.spec().weight))
		g.look()
		event.Cue, event.Pitch = cue.Hit, 12*g.height/bellSwing-4
		if g.rushed {
			event.Callout = "RUSHED"
		} else if engine.Abs(off) <= window/3 {
			event.Callout = "PERFECT!"
		}
	}
	g.Run.Emit(event)
}

func (g *game) ringBell() {
	g.Run.AddScore(bagPoints * g.Round)
	g.Run.Emit(engine.Event{Cue: cue.Bell, At: engine.Point{X: 820, Y: 250}, Callout: "DING!"})
	if g.Round < len(bags) {
		g.Break(dingTime, func() {
			g.hang()
			g.Run.Say(text.Fill("Next bag: {$bag}.", g.spec().name))
		})
		return
	}
	spare := int(g.clock / engine.Second)
	g.Run.AddScore(secondPoints * spare)
	g.end(true, text.Fill("All three bags rang the bell. Seconds to spare: {$seconds}.", spare))
}

func (g *game) end(won bool, summary string) {
	g.End(won, summary, review.Attempts(g.Run, "Punches landed"), g.timing.Lean(), g.dodged.Figure("Swings slipped"))
}

// footwork keeps the boxer a step ahead of the bag, on its way back.
func (g *game) footwork() {
	const standOff, giveWay = 165, 400 // pixels, and pixels for each radian
	retreat := int(min(g.bag.angle, 0) * giveWay / radian)
	g.boxer.X, g.boxer.Moving = engine.Fixed(basementHook-standOff+retreat)*engine.One, max(retreat, -1)
}

func (g *game) onBoxer(y int) engine.Point { return engine.Point{X: g.boxer.X.Whole(), Y: y} }

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) {
	hud.Number("lives", g.Lives)
	hud.Count("bag", g.Round, len(bags))
	hud.Bar("swing-meter", g.height, bellSwing)
	hud.Clock("clock", g.clock)
}
