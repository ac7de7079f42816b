package engine

import "slices"

// The assists that buy time are applied here and nowhere else. A game states its
// timing with [Run.Ask] or a [Deadline], and has both: warnings that come earlier
// by the audio delay, and a hold in waiting mode.

// Ask emits a warning that is to be answered at once, and returns how long the
// player has, given how long the game allows. Waiting mode holds there.
func (r *Run) Ask(warning Event, allowed Millis, answers ...Action) Millis {
	r.Emit(warning)
	r.AwaitAnswer(answers...)
	return r.Allow(allowed)
}

// Allow returns a time to answer in, lengthened by how late the player hears
// things. That buys time for anyone who can see, so the run is then assisted.
// Sounds scheduled with [Event.In] are corrected without it.
func (r *Run) Allow(span Millis) Millis {
	aids, delay := &r.result.Aids, r.assists().AudioDelay
	aids.Warning = max(aids.Warning, delay)
	r.result.Assisted = aids.BuyTime()
	return span + r.GameTime(delay)
}

// Deadline follows something that must be answered before it arrives. Make one
// for each such thing, and call Follow on every tick until it does.
type Deadline struct {
	Lead   Millis // before it, for the warning; zero if there is none
	HoldAt Millis // before it, for waiting mode
	Warned bool   // set by Follow
	Held   bool   // set by Follow, whether or not waiting mode is on
}

// Follow emits the warning when it is due. At HoldAt, if an answer is still
// needed, it holds in waiting mode with the warning shown again, and reports true.
func (d *Deadline) Follow(run *Run, left Millis, needed bool, warning Event, answers ...Action) bool {
	if d.Lead > 0 && !d.Warned && left <= run.Allow(d.Lead) {
		d.Warned = true
		run.Emit(warning)
	}
	if !needed || d.Held || left > d.HoldAt {
		return false
	}
	d.Held = true
	if !run.AwaitAnswer(answers...) {
		return false
	}
	warning.sounded, warning.reminder = true, true
	run.Emit(warning)
	return true
}

// hold is waiting mode's wait for an answer.
type hold struct {
	on      bool
	answers actionSet
	onTap   func(Point) bool
}

// AwaitAnswer marks the moment at which the player should act, and reports
// whether the game holds there, as it does in waiting mode. The hold ends with
// a press of one of the answers, right or wrong, which the next Update sees.
// With none given, each of the game's controls is one.
func (r *Run) AwaitAnswer(answers ...Action) bool {
	if !r.assists().Waiting {
		return false
	}
	if !r.hold.on {
		r.hold.on, r.hold.answers = true, 0
		r.Emit(Event{Cue: cueWaiting})
	}
	r.hold.answers |= setOf(answers...)
	for action := Left; action <= Special && len(answers) == 0; action++ {
		if r.uses(action) {
			r.hold.answers |= setOf(action)
		}
	}
	return true
}

// uses reports whether an action is among the game's controls. A game that
// declares none may use any.
func (r *Run) uses(action Action) bool {
	return len(r.def.Controls) == 0 ||
		slices.ContainsFunc(r.def.Controls, func(c Control) bool { return c.Action == action })
}

// AnswerByTap says where a tap on the stage is an answer, and so ends a hold.
// It is for a game that reads [Input.Tap].
func (r *Run) AnswerByTap(isAnswer func(at Point) bool) { r.hold.onTap = isAnswer }

func (h *hold) answeredBy(in *Input) bool {
	pressed := in.players[0].pressed | in.players[1].pressed
	return pressed&h.answers != 0 || in.tapped && h.onTap != nil && h.onTap(in.tap)
}

// drawHold frames the stage, so that a still picture is not taken for a fault.
func drawHold(c *Canvas, signsEnd int) {
	const edge, tabWidth, tabHeight = 6, 250, 40
	left, right, height := c.camera.left, c.camera.left+c.camera.width, float64(c.stage.Height)
	c.RoundRect(left+edge/2, edge/2, right-left-edge, height-edge, 0, Black.Alpha(0))
	c.Stroke(Gold, edge)
	top := float64(signsEnd) - trayHeight - tabHeight/2
	c.RoundRect(right-tabWidth, top, 2*tabWidth, tabHeight, tabHeight/2, Gold)
	c.Stamp(SignPause, right-tabWidth+26, top+tabHeight/2, 0.55, White)
	c.Text("Waiting for you", right-tabWidth/2+18, top+tabHeight/2,
		TextStyle{Size: 25, Color: Ink, MaxWidth: tabWidth - 64})
}
