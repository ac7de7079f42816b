package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/internal/ringside"
)

// The replay slows as the last punch is thrown, and again hurries a little for the fall.
const (
	slowFrom  engine.Millis = -260
	slowUntil engine.Millis = 340

	approachPace engine.Percent = 65
	blowPace     engine.Percent = 25
	fallPace     engine.Percent = 50
)

// replay plays the tape of a knockout in the match's own Bout, so that a
// twist's drawing follows it.
type replay struct {
	match   *Match
	playing bool
	head    playhead
	began   int         // the tick that it was rewound to
	ending  combat.Bout // as the run left it
	blow    blow
	caption string
	still   bool // whether the player wants a camera that does not move
}

var blowNames = [...]string{
	combat.Jab: "JAB", combat.Cross: "CROSS", combat.Hook: "HOOK", combat.Uppercut: "UPPERCUT", combat.Surge: "SURGE",
}

// offer gives the result a replay, if the run has ended with the loser down.
func (r *replay) offer(m *Match) {
	loser := m.verdict.winner.Other()
	if !isDown(&m.Bout, loser) {
		return
	}
	*r = replay{match: m, ending: m.Bout, blow: m.tape.knockout(loser)}
	r.caption = cmp.Or(blowNames[r.blow.Punch], m.frame.Banner.Title)
	if r.blow.Kind == combat.Countered {
		r.caption = text.Fill("COUNTER {$punch}", r.caption)
	}
	m.Run.SetReplay(r)
}

// Rewind implements [engine.Replay], as do Step, Pace and Stop.
func (r *replay) Rewind(still bool) {
	r.playing, r.still = true, still
	r.head = r.match.tape.seek(&r.match.Bout, r.blow.tick-leadIn)
	r.began = r.head.tick
}

func (r *replay) Step() bool {
	m := r.match
	if r.head.tick == r.began {
		m.Run.Emit(engine.Event{Cue: cue.Rewind})
	}
	if r.head.tick == r.blow.tick && r.blow.struck() {
		m.Run.Emit(engine.Event{Cue: cue.LastBlow, At: r.shot().OnScreen()})
	}
	for _, event := range m.tape.play(&m.Bout, &r.head) {
		m.Run.Emit(ringside.Replayed(&m.Bout, event))
	}
	return r.head.tick < m.tape.length
}

func (r *replay) Pace() engine.Percent {
	switch since := r.sinceBlow(); {
	case since < slowFrom:
		return approachPace
	case since < slowUntil:
		return blowPace
	default:
		return fallPace
	}
}

func (r *replay) Stop() { r.playing, r.match.Bout = false, r.ending }

func (r *replay) sinceBlow() engine.Millis {
	return engine.Millis(r.head.tick-r.blow.tick) * engine.Tick
}

// shot describes this moment to the camera.
func (r *replay) shot() art.Shot {
	m := r.match
	shot := art.Shot{
		Since:   r.sinceBlow(),
		Age:     engine.Millis(r.head.tick-r.began) * engine.Tick,
		Left:    engine.Millis(m.tape.length-r.head.tick) * engine.Tick,
		Blow:    engine.Point{X: r.blow.x.Whole() - 20*m.Bout.Boxers[r.blow.By].Facing, Y: art.HeadY},
		Between: (m.You().X + m.Bout.Gap()/2).Float(),
		Still:   r.still,
	}
	if r.blow.Punch.Spec().Height == combat.Low {
		shot.Blow.Y = art.BodyY
	}
	return shot
}

func (r *replay) draw(c *engine.Canvas) {
	m, shot := picture{r.match}, r.shot()
	c.Save()
	shot.Aim(c)
	m.drawBack(c)
	you, them := m.fighters(c)
	colors := [...]engine.Color{combat.Player: you.Look.Gloves, combat.Opponent: them.Look.Gloves}
	subject := r.blow.By.Other()
	if r.blow.struck() {
		subject = r.blow.By
		shot.DrawImpact(c, colors[subject])
	}
	art.DrawPair(c, you, them)
	c.Restore()
	shot.DrawBars(c, m.nameShown(c, subject), r.caption)
}
