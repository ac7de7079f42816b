// Package cornercoach needs no reflexes: read the other fighter, pick a plan,
// and watch your boxer fight it. It uses no kit, and shows a choice made in
// mid-run and a bout between two computer opponents.
package cornercoach

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Game returns Corner Coach.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "corner-coach", Title: "Corner Coach", Trains: "Reading a fighter",
		Pitch:        "You never throw a punch. Read their fighter, and tell yours how to win.",
		Instructions: instructions(),
		ByEar:        byEar(),
		HUD: []engine.Field{
			{Name: "player-health", Label: "{@whom you coach}Your boxer", Group: engine.GroupYou, Bar: true},
			{Name: "opponent-name", Label: "Rival", Group: engine.GroupThem},
			{Name: "opponent-health", Label: "Their health", Group: engine.GroupThem, Bar: true},
			{Name: "clock", Label: "Time", Group: engine.GroupClock},
			{Name: "round", Label: "Round", Group: engine.GroupClock},
			{Name: "bout", Label: "Bout", Group: engine.GroupYou},
		},
		Cues: cue.Specs(cue.ThreatHigh, cue.ThreatLow, cue.TheyHigh, cue.TheyLow, cue.Bell,
			cue.Hit, cue.TheyBlock, cue.TheyGoDown, cue.TookHit, cue.Block, cue.YouGoDown),
		Crowd:   true,
		Moments: append(combat.Moments(), ai.DecisionMoment),
		Records: engine.BestScore | engine.LongestCombo | engine.FurthestRound,
		Medals:  engine.Medals{Bronze: 1900, Silver: 3800, Gold: 6000},
		Basics: []engine.Basic{
			engine.Answered(cue.ThreatHigh),
			engine.Answered(cue.ThreatLow),
			engine.Answered(cue.TheyHigh),
			engine.Answered(cue.TheyLow),
		},
		New: newGame,
	}
	for _, card := range cards {
		about.Controls = append(about.Controls, engine.Control{Action: card.action, Label: card.label})
	}
	return about
}

// plan is where a boxer guards and where they aim, for one round.
type plan struct{ guard, aim combat.Height }

// counter returns the plan that guards this one's punches and finds its opening.
func (p plan) counter() plan { return plan{guard: p.aim, aim: opposite(p.guard)} }

var cards = [...]struct {
	plan
	action     engine.Action
	label, key string
}{
	{plan: plan{guard: combat.High, aim: combat.High}, action: engine.Jab, label: "High, head", key: "{jab}"},
	{plan: plan{guard: combat.High, aim: combat.Low}, action: engine.Cross, label: "High, body", key: "{cross}"},
	{plan: plan{guard: combat.Low, aim: combat.High}, action: engine.Hook, label: "Low, head", key: "{hook}"},
	{plan: plan{guard: combat.Low, aim: combat.Low}, action: engine.Uppercut, label: "Low, body", key: "{uppercut}"},
}

var rivals = [...]struct {
	person art.Person
	style  ai.Style
	health int
	power  engine.Percent
}{
	{person: art.Tank, style: ai.Slugger, health: 110, power: 185},
	{person: art.Frost, style: ai.Outboxer, health: 110, power: 200},
	{person: art.Queen, style: ai.Balanced, health: 115, power: 210},
}

func opposite(height combat.Height) combat.Height { return combat.High + combat.Low - height }

var heightNames = [...]string{combat.High: "HIGH", combat.Low: "LOW"}

// punchAt is the punch that goes to each height.
var punchAt = [...]combat.Punch{combat.High: combat.Cross, combat.Low: combat.Hook}

const (
	rounds                    = 3
	roundTime                 = 12 * engine.Second
	verdictTime engine.Millis = 3000
	warmUpBeat  engine.Millis = 950
	guardBeats                = 3 // for which the warm-up's closing guard is held
	mostDecoys                = 4
	// The true height leads the decoys by the mistake budget, up to this.
	clearestLead   = 3
	shortestWarmUp = 3

	keenness  engine.Percent = 250 // rounds are short, so both boxers are busy
	deepLungs engine.Percent = 300

	// Most of a good score comes from a long run of right plans, which guessing does not give.
	hitPoints    = 5
	halfPoints   = 60 // for a plan right on one count
	planPoints   = 30 // for a plan right on both counts, times the square of the plans right in a row
	boutPoints   = 100
	titlePoints  = 250 // for the last bout, times the plans right in a row
	healthPoints = 4   // for each point kept in it
)

type part int

const (
	choosing part = iota
	fighting
	judging
)

type game struct {
	frame.Frame // its rounds are those of one bout
	bout        combat.Bout
	minds       [2]*ai.Opponent
	plans       [2]plan

	rival     int // from 0
	part      part
	age       engine.Millis // of the part
	streak    int
	misread   bool // some round of this bout was, and it counted
	spare     int  // misreads that will yet be forgiven
	knockouts int
	repeated  bool // the same card was played twice running
	verdict   string

	warmUp  [2*mostDecoys + clearestLead]combat.Height
	punches int // of the warm-up that are in use

	guards, aims, landed review.Share
	foreseen             bool // the rival's plan was made to beat this very card
}

func newGame(run *engine.Run) engine.Game {
	g := &game{Frame: frame.Frame{Run: run, Rounds: rounds}, spare: run.Difficulty.MistakeBudget / 2}
	g.beginBout()
	return g
}

func (g *game) beginBout() {
	rival, difficulty := rivals[g.rival], g.Run.Difficulty
	you, them := combat.NewBoxer(100), combat.NewBoxer(rival.health)
	you.Power = softened(difficulty.DamageDealt)
	them.Power = engine.Scale(rival.power, softened(difficulty.DamageTaken))
	you.Wind, them.Wind = deepLungs, deepLungs
	g.bout = combat.NewBout(combat.Ring{Left: 150 * engine.One, Right: 810 * engine.One}, you, them)
	g.Round, g.misread = 1, false
	g.Run.ReachRound(g.rival + 1) // the record is of bouts
	g.beginBreak()
}

// softened keeps a third of a difficulty's edge, so that no level wins or
// loses a bout for you.
func softened(damage engine.Percent) engine.Percent { return 100 + (damage-100)/3 }

// beginBreak gives the rival a new plan, and a warm-up that gives it away.
// Later warm-ups hide it among decoys.
func (g *game) beginBreak() {
	rand := g.Run.Rand
	theirs := cards[rand.Below(len(cards))].plan
	if yours := g.plans[combat.Player]; g.repeated {
		theirs = yours.counter() // they have caught on
	}
	g.plans[combat.Opponent] = theirs
	decoys := min(engine.Scale(2*g.rival+g.Round, g.Run.Difficulty.RampRate)/2, mostDecoys)
	g.punches = max(2*decoys+min(g.Run.Difficulty.MistakeBudget, clearestLead), shortestWarmUp)
	for i := range g.punches {
		g.warmUp[i] = theirs.aim
		if rand.Below(g.punches-i) < decoys {
			g.warmUp[i], decoys = opposite(theirs.aim), decoys-1
		}
	}
	g.bout.ToMarks()
	g.part, g.age = choosing, 0
}

// read reports whether your plan guards their punches, and finds their opening.
func (g *game) read() (guarded, aimed bool) {
	yours, theirs := g.plans[combat.Player], g.plans[combat.Opponent]
	return yours.guard == theirs.aim, yours.aim != theirs.guard
}

// Update runs one tick of the break, the round or the verdict.
func (g *game) Update(in *engine.Input) {
	g.age += engine.Tick
	switch g.part {
	case choosing:
		g.showWarmUp()
		g.choose(in)
	case fighting:
		g.fight()
	case judging:
		g.bout.Step(combat.Command{}, combat.Command{})
		g.Tick()
	}
}

func (g *game) showWarmUp() {
	if g.age == engine.Tick {
		g.Run.Say(text.Join(text.Fill("{$name}, round {$number}.", rivals[g.rival].person.Name(), g.Round), menu))
	}
	length := engine.Divide(warmUpBeat, g.Run.Difficulty.Speed)
	beat := (int(g.age/length) + g.punches + guardBeats - 1) % (g.punches + guardBeats) // it opens with a pause
	them, fresh := &g.bout.Boxers[combat.Opponent], g.age%length < engine.Tick
	them.Stamina = combat.FullStamina

	var command combat.Command
	if beat == g.punches || beat == g.punches+1 {
		command.Guard = g.plans[combat.Opponent].guard
	}
	switch {
	case fresh && beat < g.punches:
		them.Stand()
		command.Punch = punchAt[g.warmUp[beat]]
		g.signal(g.warmUp[beat], cue.ThreatHigh, cue.ThreatLow, heightNames[g.warmUp[beat]])
	case fresh && beat == g.punches:
		g.signal(command.Guard, cue.TheyHigh, cue.TheyLow, "")
	}
	g.bout.Step(combat.Command{}, command)
}

// signal emits the cue for one of the two heights.
func (g *game) signal(height combat.Height, high, low engine.Cue, callout string) {
	const x = engine.StageWidth / 2
	event := engine.Event{Cue: high, At: inSmallHall(x, art.HeadY), CalloutAt: inSmallHall(x, art.TopY+100)}
	if height == combat.Low {
		event = engine.Event{Cue: low, At: inSmallHall(x, art.BodyY+30), CalloutAt: inSmallHall(x, art.Floor-20)}
	}
	event.Callout = callout
	g.Run.Emit(event)
}

func (g *game) choose(in *engine.Input) {
	tap, tapped := in.Tap()
	for i, card := range cards {
		if !in.Pressed(card.action) && (!tapped || !(planCard{place: i}).holds(tap)) {
			continue
		}
		again := card.plan == g.plans[combat.Player]
		g.repeated, g.foreseen = again, again && g.repeated
		g.plans[combat.Player] = card.plan
		keen := engine.Medium.Difficulty()
		keen.Aggression = keenness
		g.minds[combat.Player] = ai.New(ai.Pressure, combat.Player, keen, g.Run.Rand.Split())
		g.minds[combat.Opponent] = ai.New(rivals[g.rival].style, combat.Opponent, keen, g.Run.Rand.Split())
		g.bout.ToMarks()
		g.part, g.age = fighting, 0
		g.Run.Emit(engine.Event{Cue: cue.Bell, Say: text.Fill("{$name}.", card.label)})
		return
	}
}

// command holds one mind to its plan. The mind picks the steps and the
// moments; the plan picks the heights.
func (g *game) command(side combat.Side) combat.Command {
	command, plan, other := g.minds[side].Think(g.bout), g.plans[side], &g.bout.Boxers[side.Other()]
	command.Guard, command.Slip = plan.guard, false
	thrown := other.Phase == combat.Startup || other.Phase == combat.Active
	if thrown && other.Punch.Spec().Height != plan.guard {
		command.Guard = combat.NoHeight // caught looking the wrong way
	}
	if thrown {
		command.Punch = combat.NoPunch // neither walks on to a punch
	}
	if command.Punch != combat.NoPunch {
		command.Punch, command.Tell = punchAt[plan.aim], 0
	}
	if g.bout.Gap() > punchAt[combat.Low].Spec().Reach-10*engine.One {
		command.Move = -other.Facing
	}
	return command
}

func (g *game) fight() {
	events := g.bout.Step(g.command(combat.Player), g.command(combat.Opponent))
	combat.Mark(g.Run, events)
	g.minds[combat.Opponent].Mark(g.Run)
	for _, event := range events {
		if event.By == combat.Player && event.Resolved() {
			g.landed.Note(event.Clean())
		}
		if !event.Touched() {
			continue
		}
		sound, y := [...]engine.Cue{cue.TheyBlock, cue.Block}[event.By], art.HeadY
		if event.Clean() {
			sound = [...]engine.Cue{cue.Hit, cue.TookHit}[event.By]
		}
		if event.Punch.Spec().Height == combat.Low {
			y = art.BodyY
		}
		g.Run.Emit(engine.Event{Cue: sound, At: inSmallHall(g.bout.Boxers[event.By.Other()].X.Whole(), y)})
		if sound == cue.Hit {
			g.Run.AddCombo(hitPoints)
		} else if sound == cue.TookHit {
			g.Run.BreakCombo()
		}
	}
	// The right guard keeps your boxer up, however the punches fall, and so does
	// a misread to spare. Only a plan that is right on both counts floors the rival.
	guarded, aimed := g.read()
	if (guarded || g.spare > 0) && g.down(combat.Player) {
		g.bout.Boxers[combat.Player].Heal(engine.One)
	}
	if !(guarded && aimed) && g.down(combat.Opponent) {
		g.bout.Boxers[combat.Opponent].Heal(engine.One)
	}
	if g.age >= roundTime || g.down(combat.Player) || g.down(combat.Opponent) {
		g.endRound()
	}
}

func (g *game) down(side combat.Side) bool { return g.bout.Boxers[side].Health == 0 }

func (g *game) endRound() {
	guarded, aimed := g.read()
	g.noteRead(guarded, aimed)
	streak := 0
	switch {
	case guarded && aimed:
		g.verdict, streak = "You read it perfectly.", g.streak+1
	case guarded:
		g.verdict = "Right guard, but you aimed at their gloves."
	case aimed:
		g.verdict = "Right target, but the wrong guard."
	default:
		g.verdict = "Wrong guard, and the wrong target."
	}
	switch g.streak = streak; {
	case streak > 0:
	case g.spare > 0:
		g.spare--
	default:
		g.misread = true
	}
	if g.outpointed() {
		g.verdict = "You read them well enough: it is yours on points."
	}
	g.Run.AddScore(planPoints * streak * streak)
	if guarded != aimed {
		g.Run.AddScore(halfPoints)
	}
	g.Run.Emit(engine.Event{Cue: cue.Bell, Say: g.verdict})
	for side, sound := range [...]engine.Cue{cue.YouGoDown, cue.TheyGoDown} {
		if boxer := &g.bout.Boxers[side]; boxer.Health == 0 {
			boxer.Fall()
			g.Run.Emit(engine.Event{Cue: sound, At: inSmallHall(boxer.X.Whole(), art.HeadY)})
		} else if !g.down(combat.Side(side).Other()) {
			boxer.Stand() // nothing lands after the bell
		}
	}
	title := "END OF ROUND"
	if g.down(combat.Player) || g.down(combat.Opponent) {
		title = "KNOCKOUT!"
	}
	g.part = judging
	g.Show(title, "", verdictTime)
	g.Break(verdictTime, g.moveOn)
}

func (g *game) noteRead(guarded, aimed bool) {
	g.Run.Attempt(guarded)
	g.Run.Attempt(aimed)
	g.guards.Note(guarded)
	g.aims.Note(aimed)
	if g.foreseen {
		g.Faults.Note(stale, 3*review.Life) // it loses on both counts, and goes on losing
		return
	}
	if !guarded {
		g.Faults.Note(wrongGuard, review.Life)
	}
	if !aimed {
		g.Faults.Note(wrongAim, review.Life)
	}
}

func (g *game) moveOn() {
	name := rivals[g.rival].person.Name()
	switch {
	case g.down(combat.Player):
		g.end(false, text.Join(text.Fill("{$name} stopped your boxer.", name), g.verdict))
	case g.down(combat.Opponent):
		g.knockouts++
		g.winBout()
	case g.outpointed():
		g.winBout()
	case g.Round == g.Rounds:
		g.end(false, text.Fill("{$name} lasted three rounds, and the home judges made you pay for misreading.", name))
	default:
		g.Round++
		g.beginBreak()
	}
}

// outpointed reports whether both boxers have lasted the distance, and the rival was read well enough.
func (g *game) outpointed() bool {
	return g.Round == g.Rounds && !g.misread && !g.down(combat.Opponent) && !g.down(combat.Player)
}

func (g *game) winBout() {
	g.Run.AddScore(boutPoints)
	if g.rival < len(rivals)-1 {
		g.rival++
		g.beginBout()
		return
	}
	g.Run.AddScore(titlePoints*g.streak + healthPoints*g.bout.Boxers[combat.Player].Health.Whole())
	g.end(true, text.Fill("Three bouts won, {$knockouts} by knockout, and you never threw a punch.", g.knockouts))
}

func (g *game) end(won bool, summary string) {
	g.End(won, summary,
		g.guards.Figure("Right guard"), g.aims.Figure("Right target"), g.landed.Figure("Punches landed"))
}

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) {
	you, them := &g.bout.Boxers[combat.Player], &g.bout.Boxers[combat.Opponent]
	hud.Bar("player-health", int(you.Health), int(you.MaxHealth))
	hud.Text("opponent-name", rivals[g.rival].person.Name())
	hud.Bar("opponent-health", int(them.Health), int(them.MaxHealth))
	hud.Clock("clock", [...]engine.Millis{choosing: roundTime, fighting: roundTime - g.age, judging: 0}[g.part])
	g.ReportRound(hud)
	hud.Count("bout", g.rival+1, len(rivals))
}
