package engine

import "slices"

// hold is waiting mode's wait for an answer.
type hold struct {
	on      bool
	answers [actionCount]bool
	onTap   func(Point) bool
}

// AwaitAnswer marks the moment at which the player should act, and reports
// whether the game holds there, as it does in waiting mode. The hold ends with
// a press of one of the answers, right or wrong, which the next Update sees.
// With none given, each of the game's controls is one.
func (r *Run) AwaitAnswer(answers ...Action) bool {
	if !r.assists.Waiting {
		return false
	}
	if !r.hold.on {
		r.hold.on, r.hold.answers = true, [actionCount]bool{}
		r.Emit(Event{Cue: cueWaiting})
	}
	for action := Left; action <= Special; action++ {
		answering := slices.Contains(answers, action) || len(answers) == 0 && r.uses(action)
		r.hold.answers[action] = r.hold.answers[action] || answering
	}
	return true
}

// uses reports whether an action is among the game's controls. A game that
// declares none may use any.
func (r *Run) uses(action Action) bool {
	return len(r.controls) == 0 || slices.ContainsFunc(r.controls, func(c Control) bool { return c.Action == action })
}

// AnswerByTap says where a tap on the stage is an answer, and so ends a hold.
// It is for a game that reads [Input.Tap].
func (r *Run) AnswerByTap(isAnswer func(at Point) bool) { r.hold.onTap = isAnswer }

// Remind shows a warning's sign and caption again, in silence. Call it as a
// hold begins, and they stay until it ends.
func (r *Run) Remind(warning Event) {
	warning.sounded, warning.reminder = true, true
	r.Emit(warning)
}

func (h *hold) answeredBy(in *Input) bool {
	for action, answers := range h.answers {
		if answers && (in.pressed[action] || in.second.pressed[action]) {
			return true
		}
	}
	return in.tapped && h.onTap != nil && h.onTap(in.tap)
}

// holding reports whether waiting mode has stopped the game for an answer.
func (s *Session) holding() bool { return s.run.hold.on && s.assists.Waiting && !s.state.Over() }

// drawHold frames the stage, so that a still picture is not taken for a fault.
func (s *Session) drawHold(c *Canvas) {
	const edge, tabWidth, tabHeight = 6, 250, 40
	if !s.holding() {
		return
	}
	width, height := float64(c.stage.Width), float64(c.stage.Height)
	c.RoundRect(edge/2, edge/2, width-edge, height-edge, 0, Black.Alpha(0))
	c.Stroke(Gold, edge)
	top := height - trayHeight - tabHeight/2
	c.RoundRect(width-tabWidth, top, 2*tabWidth, tabHeight, tabHeight/2, Gold)
	c.Stamp(SignPause, width-tabWidth+26, top+tabHeight/2, 0.55, White)
	c.Text("Waiting for you", width-tabWidth/2+18, top+tabHeight/2, TextStyle{Size: 25, Color: Ink, MaxWidth: tabWidth - 64})
}
