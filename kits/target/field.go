package target

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	breakTime engine.Millis = 1600
	// A punch at nothing ties up the hands, so that mashing does not pay.
	whiffTime engine.Millis = 300
	// Every so many hits in a row win back a life.
	hitsPerLife = 5
)

// Target is one thing to hit. The zero Target is an empty lane.
type Target struct {
	Left, Life engine.Millis
	Decoy      bool // to be left alone
	Weight     int  // the game's own measure, such as hits still needed
}

// Field is one run of a target game.
type Field struct {
	*engine.Run
	Targets    [Lanes]Target
	Wave       int                  // from 1
	SincePunch [Lanes]engine.Millis // for drawing the gloves

	Latest int // the lane last punched

	hits                   int
	rules                  Rules
	lives, mostLives       int
	clock, rest, next, off engine.Millis
}

func newField(run *engine.Run, rules Rules) *Field {
	lives := 2 + 2*run.Difficulty.MistakeBudget
	return &Field{
		Run: run, Wave: 1, SincePunch: [Lanes]engine.Millis{engine.Second, engine.Second, engine.Second},
		rules: rules, lives: lives, mostLives: lives, clock: rules.WaveTime, rest: breakTime,
	}
}

// Add puts a target in a free lane, if there is one, and sounds a cue there.
func (f *Field) Add(life engine.Millis, decoy bool, sound engine.Cue) {
	first := f.Rand.Below(Lanes)
	for step := range Lanes {
		if lane := (first + step) % Lanes; f.Targets[lane].Left == 0 {
			f.Put(lane, Target{Life: life, Decoy: decoy}, sound)
			return
		}
	}
}

// Put places a target and sounds a cue. One with no time Left starts its Life.
func (f *Field) Put(lane int, target Target, sound engine.Cue) {
	if target.Left == 0 {
		target.Life += f.AudioDelay()
		target.Left = target.Life
	}
	f.Targets[lane] = target
	f.Sound(sound, lane, "")
}

// Empty reports whether no lane holds a target.
func (f *Field) Empty() bool { return f.Targets == [Lanes]Target{} }

// Pace is 100 in the first wave, and rises with each one after.
func (f *Field) Pace() engine.Percent {
	const step = 18
	return 100 + engine.Scale(engine.Percent(step*(f.Wave-1)), f.Difficulty.RampRate)
}

// Window fits a time to the difficulty and the pace.
func (f *Field) Window(span engine.Millis) engine.Millis {
	return engine.Divide(engine.Scale(span, f.Difficulty.TimingWindow), f.Pace())
}

// TieHands ignores punches for a time.
func (f *Field) TieHands(span engine.Millis) { f.off = span }

// DrawBoxer paints the player at x, following through on the latest punch.
func (f *Field) DrawBoxer(c *engine.Canvas, x engine.Fixed, punches [Lanes]combat.Punch) {
	boxer := combat.NewBoxer(1)
	boxer.X = x * engine.One
	punch := punches[f.Latest]
	if left := punch.Spec().Recovery + whiffTime/2 - f.SincePunch[f.Latest]; left > 0 {
		boxer.Phase, boxer.Punch, boxer.Timer = combat.Recovery, punch, left
		boxer.Length = left + f.SincePunch[f.Latest]
	}
	art.Fighter{Look: art.Player(c), Boxer: &boxer}.Draw(c)
}

// Sound emits a cue with a lane's place, pan and pitch.
func (f *Field) Sound(sound engine.Cue, lane int, callout string) {
	f.Emit(engine.Event{
		Cue: sound, At: f.rules.Places[lane], Pan: lanes[lane].pan, Pitch: lanes[lane].pitch, Callout: callout,
	})
}

// Reward scores a good hit.
func (f *Field) Reward(lane, points int) {
	f.Sound(cue.Hit, lane, "+"+strconv.Itoa(f.AddCombo(points)))
	if f.hits++; f.hits == f.rules.Goal {
		f.Win("You finished it off in wave " + strconv.Itoa(f.Wave) + ".")
	}
	if f.Combo()%hitsPerLife == 0 {
		f.lives = min(f.lives+1, f.mostLives)
	}
}

// Punish takes a life and the combo.
func (f *Field) Punish(lane int, callout string) {
	f.BreakCombo()
	f.Sound(cue.TookHit, lane, callout)
	if f.lives = max(f.lives-1, 0); f.lives == 0 {
		f.Lose("You ran out of lives in wave " + strconv.Itoa(f.Wave) + ".")
	}
}

// Update runs the rules for one tick.
func (f *Field) Update(in *engine.Input) {
	for lane := range Lanes {
		f.SincePunch[lane] += engine.Tick
	}
	f.off.CountDown()
	if f.rest > 0 {
		if f.rest.CountDown() {
			f.ReachRound(f.Wave)
			f.Emit(engine.Event{Cue: cue.Bell})
			f.next = engine.Second / 2
		}
		return
	}
	for lane := range Lanes {
		if f.off == 0 && f.aimsAt(in, lanes[lane].action, f.rules.Places[lane]) {
			f.punch(lane)
		}
		f.burn(lane)
	}
	if f.rules.Heavy != nil && f.off == 0 && f.aimsAt(in, engine.Uppercut, f.rules.HeavyAt) {
		f.SincePunch[f.Latest] = 0
		f.rules.Heavy(f)
	}
	f.clock.CountDown()
	if f.clock > 0 && f.next.CountDown() {
		f.next = f.rules.Spawn(f)
	}
	if f.clock == 0 && f.Empty() {
		f.endWave()
	}
}

func (f *Field) aimsAt(in *engine.Input, action engine.Action, place engine.Point) bool {
	tap, tapped := in.Tap()
	x, y := tap.X-place.X, tap.Y-place.Y
	return in.Pressed(action) || tapped && x*x+y*y <= f.rules.Radius*f.rules.Radius
}

func (f *Field) punch(lane int) {
	target := f.Targets[lane]
	f.Targets[lane], f.SincePunch[lane] = Target{}, 0
	f.Latest = lane
	f.Attempt(target.Left > 0 && !target.Decoy)
	if target.Left == 0 {
		f.off = whiffTime
		f.BreakCombo()
		f.Sound(cue.Whiff, lane, "")
		if f.rules.Miss != nil {
			f.rules.Miss(f, lane)
		}
		return
	}
	if !target.Decoy {
		f.Reaction(target.Life - target.Left)
	}
	f.rules.Hit(f, lane, target)
}

func (f *Field) burn(lane int) {
	target := f.Targets[lane]
	if f.Targets[lane].Left.CountDown() {
		f.Targets[lane] = Target{}
		f.rules.Expire(f, lane, target)
	} else if f.Targets[lane].Left > 0 && !target.Decoy && target.Left <= target.Life/2 && f.off == 0 {
		f.AwaitAnswer()
	}
}

func (f *Field) endWave() {
	if f.Wave == f.rules.Waves && f.rules.Goal > 0 {
		f.Lose("Time ran out, " + strconv.Itoa(f.rules.Goal-f.hits) + " hits short.")
		return
	}
	if f.Wave == f.rules.Waves {
		f.Win("You outlasted all " + strconv.Itoa(f.Wave) + " waves.")
		return
	}
	f.Wave++
	f.clock, f.rest = f.rules.WaveTime, breakTime
	f.Say("Wave " + strconv.Itoa(f.Wave) + ".")
}

// Report fills in the HUD.
func (f *Field) Report(hud *engine.HUD) {
	hud.Count("lives", f.lives, f.mostLives)
	if goal := f.rules.Goal; goal > 0 {
		hud.Bar("opponent-health", goal-f.hits, goal)
	}
	hud.Clock("clock", f.clock)
	hud.Count("round", f.Wave, f.rules.Waves)
}

// Draw paints the game's scene, then each lane's key and the banner.
func (f *Field) Draw(c *engine.Canvas) {
	f.rules.Draw(f, c)
	for lane, place := range f.rules.Places {
		x, y := float64(place.X), float64(place.Y)
		style := engine.TextStyle{Size: 30, Color: engine.White, Outline: true, MaxWidth: 160}
		c.Text(c.WithKeys(lanes[lane].key), x, y+float64(f.rules.Radius)+14, style)
		if target := f.Targets[lane]; target.Left > 0 && !target.Decoy {
			c.Tag("target", x, y, lane)
		}
	}
	art.Banner(c, "GET SET", "", breakTime-f.rest, breakTime)
}
