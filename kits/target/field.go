package target

import (
	"strconv"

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
}

// Field is one run of a target game.
type Field struct {
	*engine.Run
	Targets    [Lanes]Target
	Wave       int                  // from 1
	SincePunch [Lanes]engine.Millis // for drawing the gloves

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
			life += f.AudioDelay()
			f.Targets[lane] = Target{Left: life, Life: life, Decoy: decoy}
			f.Sound(sound, lane, "")
			return
		}
	}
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
		if f.off == 0 && f.aimsAt(in, lane) {
			f.punch(lane)
		}
		f.burn(lane)
	}
	f.clock.CountDown()
	if f.clock > 0 && f.next.CountDown() {
		f.next = f.rules.Spawn(f)
	}
	if f.clock == 0 && f.Targets == [Lanes]Target{} {
		f.endWave()
	}
}

func (f *Field) aimsAt(in *engine.Input, lane int) bool {
	tap, tapped := in.Tap()
	x, y := tap.X-f.rules.Places[lane].X, tap.Y-f.rules.Places[lane].Y
	return in.Pressed(lanes[lane].action) || tapped && x*x+y*y <= f.rules.Radius*f.rules.Radius
}

func (f *Field) punch(lane int) {
	target := f.Targets[lane]
	f.Targets[lane], f.SincePunch[lane] = Target{}, 0
	f.Attempt(target.Left > 0 && !target.Decoy)
	if target.Left == 0 {
		f.off = whiffTime
		f.BreakCombo()
		f.Sound(cue.Whiff, lane, "")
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
