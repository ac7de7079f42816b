package duel

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// remark is one piece of news about the contender's mind.
type remark struct {
	short  string // for the caption, the callout and the HUD
	spoken string // with a slot for their name
}

var readRemarks = [ai.Reads]remark{
	ai.InterruptsHigh: {"Baiting you high", "{$name} is baiting your punch with high feints. Guard, and wait."},
	ai.InterruptsLow:  {"Baiting you low", "{$name} is baiting your punch with low feints. Guard, and wait."},
	ai.Turtles:        {"Wearing down your guard", "{$name} is wearing down your guard. Lower it between attacks."},
	ai.Slips:          {"Waiting for your slip", "{$name} is waiting for your slip."},
	ai.Runs:           {"Cutting off the ring", "{$name} is cutting off the ring."},
	ai.WalksIn:        {"Waiting with the uppercut", "{$name} is waiting with the uppercut. Stop walking in."},
	ai.Leads:          {"Expecting you to lead", "{$name} expects you to lead, and is covering up."},
	ai.Jabs:           {"Timing your jab", "{$name} is timing your jab."},
	ai.Crosses:        {"Timing your cross", "{$name} is timing your cross."},
	ai.Hooks:          {"Timing your hook", "{$name} is timing your hook."},
	ai.Uppercuts:      {"Timing your uppercut", "{$name} is timing your uppercut."},
}

var planRemarks = [...]remark{
	ai.Swarm:  {"Coming for you", "{$name} is in trouble, and coming for you."},
	ai.Swing:  {"Swinging for a knockout", "{$name} is in trouble, and swinging for a knockout."},
	ai.Hide:   {"Covering up", "{$name} is in trouble, and covering up."},
	ai.Run:    {"On the run", "{$name} is in trouble, and on the run."},
	ai.Repeat: {"Falling back on the signature", "{$name} is in trouble, and falling back on that signature."},
}

const (
	// Remarks are this far apart, so that each can be taken in.
	remarkGap engine.Millis = 2500
	// A read that comes and goes is not remarked on again for this long.
	repeatGap = 20 * engine.Second
)

// commentary tells the player what the contender has noticed, and what they have turned to.
type commentary struct {
	latest   ai.Read
	told     [ai.Reads]bool
	freshAt  [ai.Reads]engine.Millis
	toldPlan bool
	quiet    engine.Millis // left before the next remark
}

// follow runs on each tick of boxing. It holds its tongue while an attack is coming.
func (c *commentary) follow(run *engine.Run, bout *combat.Bout, r *rival) {
	c.quiet.CountDown()
	them := &bout.Boxers[combat.Opponent]
	if _, coming := them.ImpactIn(); coming || them.Signature || c.quiet > 0 {
		return
	}
	if r.mind.Hurt() && !c.toldPlan {
		c.toldPlan = true
		c.say(run, bout, cue.TheyChange, planRemarks[r.person.WhenHurt()], r.person.Name())
		return
	}
	for read := range ai.Reads {
		switch held := r.mind.Believes(read); {
		case !held:
			c.told[read] = false
		case !c.told[read] && run.Now() >= c.freshAt[read]:
			c.told[read], c.freshAt[read], c.latest = true, run.Now()+repeatGap, read
			c.say(run, bout, cue.TheyRead, readRemarks[read], r.person.Name())
			return
		}
	}
}

func (c *commentary) say(run *engine.Run, bout *combat.Bout, sound engine.Cue, news remark, name string) {
	event := cue.Over(bout, combat.Opponent, sound)
	event.Caption, event.Callout, event.Say = news.short, news.short, text.Fill(news.spoken, name)
	event.Terse = news.short
	run.Emit(event)
	c.quiet = remarkGap
}

// standing returns the latest read that still holds, for the HUD.
func (c *commentary) standing(mind *ai.Opponent) string {
	for i := range ai.Reads {
		if read := (c.latest + i) % ai.Reads; mind.Believes(read) {
			return readRemarks[read].short
		}
	}
	return "Nothing"
}
