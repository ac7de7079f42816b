package duel

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const inTimeField = "in-time"

// defineSparring returns a game's practice: the plain rules in its venue, with
// no twist, no clock and no knockout, and a coach who times the player.
func defineSparring(name string, game Rules) engine.Definition {
	contenders := sparringContenders(game.Ladder)
	rules := Rules{
		Venue: game.Venue, NoRopes: game.NoRopes, Surge: game.Surge, CallSlips: game.CallSlips,
		NoHealth: true, Unscored: true, NoReferee: true,
	}
	return engine.Definition{
		Name: name, Title: "Sparring", Kit: "duel",
		Pitch: "No knockouts and no records.",
		Instructions: []string{
			"Guard or slip their punch, then counter it. You are told how early or late you were.",
			"On the timeline, a square is 100 ms. A diamond is your press, and a bar is where it would have worked.",
			"To finish, pause with {pause}.",
		},
		ByEar: []string{
			"On a high chirp press {guard-high}. On a low buzz press {guard-low}. On the chime or the cuckoo, punch.",
			"A falling pair of notes means that you were early, a rising pair late, and a pip in time.",
			"The figure is then spoken. {status-score} counts how often you have been in time.",
		},
		Controls: controls(rules),
		Moments:  moments(rules),
		Options:  []engine.Option{partnerOption(), contenderOption(contenders)},
		Stage:    engine.Size{Width: engine.StageWidth, Height: panelBottom},
		Foot:     panelBottom - engine.StageHeight,
		HUD:      append(fields(rules), engine.Field{Name: inTimeField, Label: "In time", Group: engine.GroupScore}),
		Cues:     slices.Concat(cue.Fight(), characterCues(contenders), findingCues()),
		New: func(run *engine.Run) engine.Game {
			contender := contenders[run.Chosen(contenderParameter)]
			return newSparring(run, rules, contender, partner(run.Chosen(partnerParameter)))
		},
	}
}

// sparring is a Match that never ends, and those who watch it.
type sparring struct {
	engineGame
	partner  partner
	coach    coach
	timeline timeline
}

func newSparring(run *engine.Run, rules Rules, contender Contender, chosen partner) *sparring {
	s := &sparring{partner: chosen}
	rules.Ladder, rules.Scripted = []Contender{contender}, chosen != fights
	rules.Twist = func(m *Match) Hooks {
		s.coach = coach{match: m, rerun: rerun{tape: &m.tape}, attacked: chosen.attacks()}
		return Hooks{
			Command: func(decided combat.Command) combat.Command { return chosen.command(m, decided) },
			Event:   s.coach.see,
			Tick: func() {
				s.timeline.note(&m.Bout, s.coach.now(), s.coach.stage > incoming)
				s.coach.tick()
			},
			Report: func(hud *engine.HUD) { s.coach.notes.report(hud) },
		}
	}
	s.Match = newMatch(run, rules, false)
	s.rival.mind.SignatureOnly = chosen == throwsSignature
	s.coach.review()
	return s
}

// Update is the match's, with the coach listening to the player's keys.
func (s *sparring) Update(in *engine.Input) {
	if s.Run.Now() == engine.Tick {
		s.begin()
		return
	}
	s.coach.listen(combat.CommandFrom(in))
	s.engineGame.Update(in)
}

// begin takes the place of the first tick, and so of the contender's entrance.
func (s *sparring) begin() {
	s.Run.Emit(engine.Event{Cue: cue.Bell, Say: text.Fill("Sparring with {$name}.", s.rival.person.Name())})
	s.resume("SPAR!")
}

// Draw paints the match, and the coach's panel under it.
func (s *sparring) Draw(c *engine.Canvas) {
	s.engineGame.Draw(c)
	c.Rect(-engine.Bleed, panelTop, engine.StageWidth+2*engine.Bleed, panelBottom-panelTop+engine.Bleed, engine.Ink)
	if s.Run.Now() > 0 {
		drawPanel(c, &s.timeline, &s.coach.findings)
	}
}
