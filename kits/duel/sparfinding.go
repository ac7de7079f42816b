package duel

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The cues for what can be wrong with a press, in sparring or a [Rules.Lesson].
const (
	Early engine.Cue = "spar-early"
	Late  engine.Cue = "spar-late"
	Wrong engine.Cue = "spar-wrong"
)

// grade is the sort of thing that a finding has to say.
type grade int

const (
	neutral grade = iota
	inTime
	early
	late
	wrong // in some way that is not timing
	gradeCount
)

// finding is the coach's verdict on one thing that the player did.
type finding struct {
	grade     grade
	words     string
	press, by int           // the tick of the key, and the shift that would have mended it
	off       engine.Millis // the size of that shift, in real time
}

// findings are those on the latest exchange: the defence, and then the answer.
type findings [2]finding

// realTime returns how long some ticks last for a player, who may have slowed the game.
func realTime(run *engine.Run, ticks int) engine.Millis {
	return run.RealTime(engine.Millis(ticks) * engine.Tick)
}

var gradeLooks = [gradeCount]struct {
	cue   engine.Cue
	sign  engine.Shape
	color engine.Color
}{
	neutral: {"spar-note", engine.SignDot, engine.White},
	inTime:  {"spar-in-time", engine.SignCheck, cue.Good},
	early:   {Early, engine.SignLeft, cue.Safe},
	late:    {Late, engine.SignRight, cue.Warning},
	wrong:   {Wrong, engine.SignCross, 0xff8a96},
}

// findingCues wait a moment, so that the blow and the chime of an opening are heard first.
func findingCues() []engine.CueSpec {
	const wait, between = 160, 90
	tones := func(pitches ...float64) (sound engine.Sound) {
		for i, hz := range pitches {
			start := wait + between*engine.Millis(i)
			sound = append(sound, engine.Voice{Wave: engine.Triangle, Hz: hz, Gain: 0.14, Start: start, Decay: 80})
		}
		return sound
	}
	specs := []engine.CueSpec{
		neutral: {Caption: "A remark", Meaning: "One low, soft note. The coach has a remark.", Sound: tones(330)},
		inTime:  {Caption: "In time", Meaning: "One high pip. Your timing was good.", Sound: tones(1976)},
		early:   {Caption: "Early", Meaning: "A falling pair of notes. You pressed too soon.", Sound: tones(784, 523)},
		late:    {Caption: "Late", Meaning: "A rising pair of notes. You pressed too late.", Sound: tones(523, 784)},
		wrong:   {Caption: "Wrong", Meaning: "Three low notes. No timing would help.", Sound: tones(247, 247, 247)},
	}
	for grade, look := range gradeLooks {
		spec := &specs[grade]
		spec.Cue, spec.Role, spec.Sign, spec.Color = look.cue, engine.Signal, look.sign, look.color
	}
	return specs
}
