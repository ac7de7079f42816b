// Package focusmitts is pad work: each mitt wants one punch, in the order called.
package focusmitts

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	mittTime   engine.Millis = 1300
	callGap    engine.Millis = 320 // long enough to hear each call out
	restTime   engine.Millis = 650 // between combinations
	circleTime engine.Millis = 5000

	circleReach  = 90 // pixels to each side
	mittRadius   = 62
	mittPoints   = 45
	finishPoints = 90 // for the last mitt of a combination
)

// Where the coach holds the jab, cross, hook and uppercut.
var holds = [...]engine.Point{{X: 335, Y: 225}, {X: 625, Y: 225}, {X: 250, Y: 320}, {X: 590, Y: 360}}

// Each round's calls, by the gym's numbers: 1 is the jab. Hands always alternate.
var drills = [...][]string{
	{"1", "2", "3", "4"}, {"3", "4", "12", "23", "14", "32"},
	{"12", "34", "41", "123", "232", "143", "432"}, {"321", "214", "1232", "1234", "3412", "4321"},
}

// Game returns Focus Mitts.
func Game() engine.Definition {
	calls := sequence.Calls(sequence.Jab, sequence.Cross, sequence.Hook, sequence.Uppercut)
	return target.Define(engine.Definition{
		Name: "focus-mitts", Title: "Focus Mitts", Trains: "Punch choice",
		Pitch:        "Each mitt wants one punch, and no other.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Cues:         calls, Records: engine.FastestReaction,
		Medals: engine.Medals{Bronze: 11400, Silver: 22800, Gold: 36000},
		Basics: sequence.Basics(sequence.Jab, sequence.Cross, sequence.Hook, sequence.Uppercut),
	}, target.Rules{
		Unit: "Mitts", Won: "The coach has nothing left to call.",
		Rounds: []target.Round{
			{Goal: 12, Brief: "One mitt at a time."}, {Goal: 20, Brief: "Two-punch combinations."},
			{Goal: 26, Brief: "Threes. Keep the order."}, {Goal: 32, Brief: "Fours, at full speed."},
		},
		Punches: true, Recovery: 160, Cues: []engine.Cue{target.Perfect},
		Expiry: cuffed, Blunder: muddled,
		Begin: func(f *target.Field) target.Script {
			s := &session{Field: f, calls: calls}
			return target.Script{Deal: s.deal, Move: s.move, Hit: s.hit, Expire: s.expire, Scene: s.scene}
		},
	})
}

type session struct {
	*target.Field
	calls       []engine.CueSpec
	toCall      string // what is left of the drill
	combination bool
}

func (s *session) nextPunch() int { return int(s.toCall[0] - '1') }

func (s *session) deal() engine.Millis {
	for mitt := range s.Live {
		if s.toCall == "" || mitt.Lane%2 == s.nextPunch()%2 {
			return engine.Tick // until the last mitt is hit, or the next one's hand is free
		}
	}
	if s.toCall == "" {
		s.toCall = drills[s.Round-1][s.Rand.Below(len(drills[s.Round-1]))]
		s.combination = len(s.toCall) > 1
		return s.Gap(restTime)
	}
	punch := s.nextPunch()
	s.toCall = s.toCall[1:]
	mitt := target.Target{Lane: punch, Home: holds[punch], Radius: mittRadius, Life: s.Window(mittTime)}
	s.Add(mitt, s.calls[punch].Cue)
	return callGap
}

func (s *session) footwork() int { return target.Sway(s.Now(), circleTime, circleReach) }

func (s *session) move(mitt *target.Target) { mitt.At.X = mitt.Home.X + s.footwork() }

func (s *session) hit(mitt *target.Target) {
	if mitt != s.Oldest() {
		s.spoil(mitt, "OUT OF ORDER")
		return
	}
	s.Break(mitt)
	s.Advance(1)
	if s.combination && s.toCall == "" && s.Oldest() == nil {
		s.Reward(mitt, finishPoints, target.Perfect, "COMBINATION!")
	} else {
		s.Reward(mitt, mittPoints, cue.Hit, "")
	}
}

func (s *session) expire(mitt *target.Target) { s.spoil(mitt, "TOO SLOW") }

// spoil drops the whole combination, so that one mistake costs one life.
func (s *session) spoil(at *target.Target, callout string) {
	s.Punish(at, callout)
	s.toCall = ""
	for mitt := range s.Live {
		s.Remove(mitt)
	}
}
