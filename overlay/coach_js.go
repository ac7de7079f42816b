package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/coach"
)

// corner puts the coach's offers on the result screen.
type corner struct {
	*overlay
	session   *engine.Session
	next      *nextButton
	situation coach.Situation
	helps     []coach.Help
}

func newCorner(g *gamePage) *corner {
	c := &corner{overlay: g.overlay, session: g.session, next: g.result.next}
	c.situation.Game = g.def
	if len(findAll("#result [data-home]")) > 0 { // a build for a platform has no other page
		c.situation.Games = g.games
	}
	_, c.situation.LevelIsSet = scoreToBeat(g.page, g.def)
	for i, button := range findAll("[data-help]") {
		c.on(button, "click", func(js.Value) {
			if !g.result.locked() {
				c.playWith(c.helps[i].Level, c.helps[i].Assists)
			}
		})
	}
	return c
}

// note remembers a run that was won or lost, and offers help if that is due.
func (c *corner) note(result engine.Result) {
	s := &c.situation
	s.Result, s.Records = result, c.page.Storage.Records()
	s.Notes = coach.Read(c.page.Storage.Document(coach.Document))
	untaught := !s.Notes.LessonDone
	if s.Notes.Add(s.Game, result) {
		c.page.Storage.SaveDocument(coach.Document, s.Notes.Members())
	}
	if c.career != nil && s.Games != nil && c.step == nil {
		if untaught && s.Notes.LessonDone {
			c.countLesson(s.Game, result)
		}
		s.Career = c.careerAfterLesson()
	}

	c.helps = s.Helps(c.page.Settings().Assists)
	find("#help").show(len(c.helps) > 0)
	for i, button := range findAll("[data-help]") {
		if button.show(i < len(c.helps)); i < len(c.helps) {
			c.write(button, c.helps[i].Label)
		}
	}
}

// nextStep is for the result that was last noted. Help takes its place.
func (c *corner) nextStep(engine.Result) nextStep {
	step := c.situation.Next()
	switch {
	case step.Label == "" || len(c.helps) > 0:
		return nextStep{}
	case step.Path == "":
		return nextStep{label: step.Label, do: func() { c.playWith(step.Level, c.page.Settings().Assists) }}
	default:
		root := find("#result").GetAttribute("data-root")
		return nextStep{label: step.Label, address: root + step.Path, onStart: step.OnStart}
	}
}

// playWith makes a change, and then does what the start key would.
func (c *corner) playWith(level engine.Level, assists engine.Assists) {
	if level != c.situation.Result.Level {
		c.page.SetLevel(level)
	}
	settings := c.page.Settings()
	settings.Assists = assists
	c.page.SetSettings(settings)
	if !c.next.takeOnStart() {
		c.session.Start()
	}
}
