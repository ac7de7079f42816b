package pages

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
)

// cue is one button of a page that teaches the sounds.
type cue struct {
	engine.CueSpec
	ID   int    // unique in its page
	Game string // a game that defines it

	Answer engine.Action // to teach with it, if any
}

// Fill is the colour of the cue's sign.
func (c cue) Fill() string { return cmp.Or(c.Color, engine.White).CSS() }

type cueGroup struct {
	role         engine.Role
	Title, About string
	Cues         []cue
}

// basics are the sounds that a page leads with.
type basics struct {
	Game    string
	Cues    []cue
	Answers []engine.Control // for the quiz, which needs more than one
}

// Basics returns the game's, or on the site's own page the first game's. It is nil if there are none.
func (p page) Basics() *basics {
	if len(p.Games) == 0 {
		return nil
	}
	def := p.Games[0]
	if p.Game != nil {
		def = p.Game.Definition
	}
	lead := &basics{Game: def.Name}
	for id, basic := range def.Taught() {
		spec, _ := def.Spec(basic.Cue)
		spec.Caption = cmp.Or(basic.Name, spec.Caption)
		lead.Cues = append(lead.Cues, cue{CueSpec: spec, ID: id, Answer: cmp.Or(basic.Answers...)})
	}
	for _, control := range def.Controls {
		if slices.ContainsFunc(lead.Cues, func(c cue) bool { return c.Answer == control.Action }) {
			lead.Answers = append(lead.Answers, control)
		}
	}
	if len(lead.Answers) < 2 {
		lead.Answers = nil
	}
	if len(lead.Cues) == 0 {
		return nil
	}
	return lead
}

// CueGroups returns the cues that this page teaches, the most urgent first.
func (p page) CueGroups() []cueGroup {
	groups := []cueGroup{
		{
			role: engine.Threat, Title: "Threats",
			About: "Answer these at once. Everything else is turned down under them.",
		},
		{role: engine.Signal, Title: "Signals", About: "These tell you how things stand."},
		{role: engine.Guide, Title: "Guides", About: "These stand in for sight. You hear them when you play by ear."},
		{role: engine.Effect, Title: "Effects", About: "The sound of what has just happened."},
		{role: engine.Music, Title: "Music", About: "Nothing here needs an answer."},
	}
	games := p.Games
	if p.Game != nil {
		games = []engine.Definition{p.Game.Definition}
	}
	for _, c := range sharedCues(games) {
		i := slices.IndexFunc(groups, func(g cueGroup) bool { return g.role == c.Role })
		groups[i].Cues = append(groups[i].Cues, c)
	}
	return slices.DeleteFunc(groups, func(g cueGroup) bool { return len(g.Cues) == 0 })
}

// sharedCues returns the cues that over a third of the games use with the
// same meaning, which for one game is all of them.
func sharedCues(games []engine.Definition) []cue {
	type sense struct {
		cue     engine.Cue
		meaning string
	}
	var cues []cue
	uses := map[sense]int{}
	for _, def := range games {
		for _, spec := range def.AllCues() {
			s := sense{cue: spec.Cue, meaning: spec.Meaning}
			if uses[s]++; uses[s] == 1 {
				cues = append(cues, cue{CueSpec: spec, ID: len(cues), Game: def.Name})
			}
		}
	}
	return slices.DeleteFunc(cues, func(c cue) bool {
		return uses[sense{cue: c.Cue, meaning: c.Meaning}]*3 <= len(games)
	})
}
