// Package speedbag is a race against the bell: the bag speeds up while you
// stay clean, and the beat speeds up with it.
package speedbag

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Game returns Speed Bag.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "speed-bag", Title: "Speed Bag", Trains: "Tempo",
		Pitch: "Stay clean and the bag speeds up. Can your hands keep up with it?",
		Instructions: []string{
			"Drive the bag to top speed before the bell, three rounds running.",
			"Punch as each ring closes on the bag: {jab} for a triangle, {cross} for a diamond.",
			"Clean hits speed it up. Misses and wild swings slow it down.",
		},
		ByEar: []string{
			"Punch on every beat: {jab} with the high tick, {cross} with the low tock.",
			"Each round repeats one pattern of four. Listen to it once, then join in as it quickens.",
		},
		HUD: []engine.Field{
			{Name: "speed-health", Label: "Bag speed", Group: engine.GroupYou, Bar: true},
			{Name: "clock", Label: "Time", Group: engine.GroupClock},
		},
		Cues:   rhythm.Specs(rhythm.Tick, rhythm.Tock, rhythm.Rebound),
		Medals: engine.Medals{Bronze: 10000, Silver: 20000, Gold: 32000},
	}
	return rhythm.Define(about, rhythm.Rules{
		Moves: []engine.Control{{Action: engine.Jab, Label: "Lead"}, {Action: engine.Cross, Label: "Rear"}},
		Unit:  "Round", Contact: rhythm.Leather, Mark: engine.Point{X: 580, Y: 455}, New: newBag,
		Rounds: []rhythm.Round{
			{Title: "Singles", Intro: "{jab}, {cross}, {jab}, {cross}"},
			{Title: "Doubles", Intro: "{jab}, {jab}, {cross}, {cross}"},
			{Title: "Three and one", Intro: "{jab}, {jab}, {jab}, {cross}"},
		},
	})
}

const (
	topSpeed, drag, secondBonus = 1000, 5, 200 // drag is lost on every hit
	roundTime                   = 50 * engine.Second
	slowBeat, fastBeat, quicker = 620, 360, 30 // ms; quicker comes off fastBeat each round
)

var (
	patterns = [...]string{"LRLR", "LLRR", "LLLR"}
	push     = [...]int{rhythm.Strayed: -15, rhythm.Missed: -30, rhythm.WasGood: 22, rhythm.WasPerfect: 30}
)

type bag struct {
	*rhythm.Play
	speed      int
	beat, bell engine.Millis
	left       engine.Millis // on the clock, which stops at top speed
}

func newBag(p *rhythm.Play) rhythm.Hooks {
	b := &bag{Play: p, left: engine.Scale(roundTime, p.Difficulty.TimingWindow)}
	return rhythm.Hooks{Compose: b.compose, Judged: b.judged, Close: b.close, Report: b.report, Draw: b.draw}
}

// compose lays one beat at a time, so that the tempo follows the player.
func (b *bag) compose(from engine.Millis) engine.Millis {
	if b.Phrase == 0 {
		b.speed, b.bell = 0, from+engine.Scale(roundTime, b.Difficulty.TimingWindow)
	}
	if b.left = max(b.bell-from, 0); b.speed == topSpeed || b.left == 0 {
		return 0
	}
	pattern := patterns[b.Round]
	hand, tick := engine.Jab, rhythm.Tick
	if pattern[b.Phrase%len(pattern)] == 'R' {
		hand, tick = engine.Cross, rhythm.Tock
	}
	b.Add(rhythm.Note{At: from, Action: hand, Demo: b.Phrase < len(pattern)})
	b.Schedule(from, engine.Event{Cue: tick})
	gained := (slowBeat - fastBeat + quicker*b.Round) * b.speed / topSpeed
	b.beat = engine.Divide(engine.Millis(slowBeat-gained), b.Difficulty.Speed)
	return b.beat
}

func (b *bag) judged(verdict rhythm.Verdict) {
	change := engine.Scale(push[verdict.Grade], b.Difficulty.DamageTaken)
	if verdict.Hit() {
		change = engine.Scale(push[verdict.Grade], b.Difficulty.DamageDealt) - engine.Scale(drag, b.Difficulty.RampRate)
		b.Emit(engine.Event{Cue: rhythm.Rebound, In: b.beat / 3})
		b.Emit(engine.Event{Cue: rhythm.Rebound, In: b.beat * 2 / 3})
	}
	if b.speed < topSpeed {
		b.speed = engine.Clamp(b.speed+change, 0, topSpeed)
	}
}

func (b *bag) close() (bool, string) {
	if b.speed < topSpeed {
		return false, "The bell rang with the bag at " + strconv.Itoa(100*b.speed/topSpeed) + "% of top speed."
	}
	spare := int(b.left / engine.Second)
	b.AddScore(spare * secondBonus)
	return true, "Top speed, with " + strconv.Itoa(spare) + " s to spare."
}

func (b *bag) report(hud *engine.HUD) {
	hud.Bar("speed-health", b.speed, topSpeed)
	hud.Clock("clock", b.left)
}

func (b *bag) draw(c *engine.Canvas) {
	_, swing := b.Between()
	art.SpeedBag{Swing: swing, Struck: b.Combo() > 0, Speed: float64(b.speed) / topSpeed}.Draw(c, b.Fighter(art.Comet.Look(), 0))
	b.DrawRings(c, art.SpeedBagX, art.SpeedBagY)
}
