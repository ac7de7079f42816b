// Package speedbag is a race against the bell, on a beat that quickens while you stay clean.
package speedbag

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Game returns Speed Bag.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "speed-bag", Title: "Speed Bag", Trains: "Tempo",
		Pitch:        "Stay clean and the bag speeds up. Can your hands keep up with it?",
		Instructions: instructions(),
		ByEar:        byEar(),
		HUD:          []engine.Field{{Name: "speed-meter", Label: "Bag speed", Group: engine.GroupYou, Bar: true}},
		Cues:         append(rhythm.Specs(rhythm.Tick, rhythm.Tock), cues()...),
		Medals:       engine.Medals{Bronze: 10000, Silver: 20000, Gold: 32000},
		Basics: []engine.Basic{
			engine.Answered(rhythm.Tick, engine.Jab),
			engine.Answered(rhythm.Tock, engine.Cross),
		},
	}
	return rhythm.Define(about, rhythm.Rules{
		Moves: []engine.Control{{Action: engine.Jab, Label: "Lead"}, {Action: engine.Cross, Label: "Rear"}},
		Unit:  "Round",
		Rounds: []rhythm.Round{
			{Title: "Singles", Intro: "{jab}, {cross}, {jab}, {cross}"},
			{Title: "Doubles", Intro: "{jab}, {jab}, {cross}, {cross}"},
			{Title: "Three and one", Intro: "{jab}, {jab}, {jab}, {cross}"},
		},
		Clock:   50 * engine.Second,
		WarmUp:  80,
		Contact: rhythm.Leather,
		Mark:    engine.Point{X: 560, Y: 470},
		New:     newBag,
	})
}

const (
	topSpeed    = 1000
	drag        = 3   // speed lost on every hit
	secondBonus = 200 // points for each one left
	slowBeat    = 620 // ms, at rest
)

var (
	patterns  = [...]string{"LRLR", "LLRR", "LLLR"}
	fastBeats = [...]int{360, 330, 300} // ms, at top speed
	push      = [...]int{rhythm.Strayed: -15, rhythm.Missed: -30, rhythm.WasGood: 22, rhythm.WasPerfect: 30}
)

type bag struct {
	*rhythm.Play
	speed int
	beat  engine.Millis
}

func newBag(p *rhythm.Play) rhythm.Hooks {
	b := &bag{Play: p}
	return rhythm.Hooks{Compose: b.compose, Judged: b.judged, Close: b.close, Report: b.report, Draw: b.draw}
}

// compose lays one beat at a time, so that the tempo follows the player.
func (b *bag) compose(from engine.Millis) engine.Millis {
	if b.Phrase == 0 {
		b.speed = 0
	} else if b.speed == topSpeed {
		return 0
	}
	pattern := patterns[b.Round]
	note := rhythm.Note{At: from, Action: engine.Jab, Sound: rhythm.Tick, Demo: b.Phrase < len(pattern)}
	if pattern[b.Phrase%len(pattern)] == 'R' {
		note.Action, note.Sound = engine.Cross, rhythm.Tock
	}
	b.Add(note)
	gained := (slowBeat - fastBeats[b.Round]) * b.speed / topSpeed
	b.beat = engine.Divide(engine.Millis(slowBeat-gained), b.Difficulty.Speed)
	return b.beat
}

func (b *bag) judged(verdict rhythm.Verdict) {
	change := engine.Scale(push[verdict.Grade], b.Difficulty.DamageTaken)
	if verdict.Hit() {
		change = engine.Scale(push[verdict.Grade], b.Difficulty.DamageDealt) - engine.Scale(drag, b.Difficulty.RampRate)
		b.Emit(engine.Event{Cue: rebound, In: b.beat / 3})
		b.Emit(engine.Event{Cue: rebound, In: b.beat * 2 / 3})
	}
	if b.speed < topSpeed {
		b.speed = engine.Clamp(b.speed+change, 0, topSpeed)
	}
}

func (b *bag) close() (passed bool, summary string) {
	if b.speed < topSpeed {
		return false, text.Fill("The bell rang with the bag at {$percent}% of top speed.", 100*b.speed/topSpeed)
	}
	spare := int(b.TimeLeft() / engine.Second)
	b.AddScore(spare * secondBonus)
	return true, text.Fill("Top speed, with {$seconds} s to spare.", spare)
}

func (b *bag) report(hud *engine.HUD) { hud.Bar("speed-meter", b.speed, topSpeed) }
